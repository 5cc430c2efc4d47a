// Which keys matter at a step, most urgent first.
#include "base/mem.h"
#include "tui/key_line.h"
#include "tui/step.h"

bool step_awaits_answer(const struct app *app)
{
    return app->tutor.step->prediction && app->tutor.verdict.answer == NONE &&
           !app->exercise.session;
}

void step_draw_key_line(struct app *app, struct grid screen)
{
    const struct tutor *tutor = &app->tutor;
    const struct step *step = tutor->step;
    const struct scene *scene = step->setup.scene;
    bool exercise = app->exercise.session != NULL, paused = app->player.paused;
    bool puzzle = step->challenge && !tutor->met && !exercise && !tutor_solution_shown(tutor);
    bool last_hint = puzzle && tutor->hints >= step->challenge->hint_count;
    bool free_play = step->vary_count == scene->param_count;
    bool up = scene->pushes >> PUSH_UP & 1, across = scene->pushes >> PUSH_LEFT & 1;
    char answers[] = {'1', '-',
                      (char)('0' + (step->prediction ? step->prediction->choice_count : 0)), '\0'};
    struct key_hint hints[] = {
        {scroller_has_more(&app->text) && app->text.rows > 0, .actions = {ACTION_PAGE}},
        {step_awaits_answer(app), {ACTION_ANSWER}, .keys = answers},
        {exercise, {ACTION_EXERCISE}, .label = "edit"},
        {exercise, .actions = {ACTION_HINT}},
        {exercise, {ACTION_CHECK}, .label = "leave"},
        {puzzle, {ACTION_HINT}, .label = last_hint ? "solution" : NULL},
        {app->sweeping, {ACTION_SWEEP}, .label = "close"},
        {app->sweeping, {ACTION_GRAPH}, .label = "metric"},
        {app->zoom != ZOOM_NONE, {ACTION_ZOOM}, .label = "next zoom"},
        {!exercise, {ACTION_LESS}, step->vary_count > 1 ? "choose/change" : NULL, "arrows"},
        {true, .actions = {ACTION_NEXT, ACTION_PREVIOUS}},
        {quiz_unanswered(tutor) > 0 && !exercise, .actions = {ACTION_QUESTIONS}},
        {step->why && !exercise, .actions = {ACTION_WHY}},
        {paused, {ACTION_PAUSE}, .label = "play"},
        {paused, .actions = {ACTION_TICK_BACK, ACTION_TICK}},
        {paused, .actions = {ACTION_SCRUB_BACK, ACTION_SCRUB}},
        {step->exercise && !exercise, .actions = {ACTION_EXERCISE}},
        {step->law || step->program, {ACTION_CODE}, .label = exercise ? "solution" : NULL},
        {free_play && up && across,
         {ACTION_PUSH_UP, ACTION_PUSH_LEFT, ACTION_PUSH_DOWN, ACTION_PUSH_RIGHT},
         .label = scene->hands},
        {free_play && up && !across, {ACTION_PUSH_UP, ACTION_PUSH_DOWN}, .label = scene->hands},
        {free_play && !up && across, {ACTION_PUSH_LEFT, ACTION_PUSH_RIGHT}, .label = scene->hands},
        {true, .actions = {ACTION_TYPE}},
        {!paused, .actions = {ACTION_PAUSE}},
        {!app->sweeping, .actions = {ACTION_SWEEP}},
        {app->zoom == ZOOM_NONE, .actions = {ACTION_ZOOM}},
        {true, .actions = {ACTION_GRAPH}},
        {true, .actions = {ACTION_MENU}},
        {true, .actions = {ACTION_SETTINGS}},
        {true, .actions = {ACTION_SYMBOLS}},
        {true, .actions = {ACTION_SEARCH}},
    };
    for (int i = 0; i < COUNT(hints) && !step_has_scene(step); i++)
        hints[i].shown &= action_table[hints[i].actions[0]].in_text;
    key_line_draw(app, screen, hints, COUNT(hints));
}
