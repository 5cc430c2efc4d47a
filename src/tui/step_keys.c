// What each key does at a step. data/help.txt tells the learner.
#include "base/mem.h"
#include "terminal/terminal.h"
#include "tui/panes.h"
#include "tui/step.h"
#include "tutor/export.h"
#include "tutor/source.h"

#include <stdlib.h>

// Each action gets the place of the key in its row's list; this reads it as back or forward.
static int way(int which)
{
    return which % 2 ? 1 : -1;
}

static void choose(struct app *app, int which)
{
    tutor_choose(&app->tutor, way(which));
}

static void nudge(struct app *app, int which)
{
    tutor_nudge(&app->tutor, way(which));
}

static void keep_or_undo(struct app *app, int which)
{
    void (*const actions[])(struct tutor *) = {tutor_keep, tutor_keep, tutor_undo,
                                               tutor_reset_step};
    actions[which](&app->tutor);
}

static void turn_page(struct app *app, int which)
{
    struct tutor *tutor = &app->tutor;
    int step = tutor->index + way(which);
    if (step < 0) {
        tutor_say(tutor, "This is the first step. m goes to the menu.");
    } else if (step == tutor->lesson->step_count) {
        app_finish_lesson(app);
    } else {
        tutor_go(tutor, step);
        app_enter_step(app);
    }
}

static void open_view(struct app *app, int which)
{
    const struct view *const views[] = {&view_prompt, &view_contents, &view_confirm};
    buf_clear(&app->typed);
    app->step = app->tutor.index;
    app->view = views[which];
}

static void leave(struct app *app, int which)
{
    (which ? app_show_help : app_show_menu)(app);
}

static void answer(struct app *app, int which)
{
    exercise_view_close(&app->exercise);
    tutor_answer(&app->tutor, which);
}

static void hint(struct app *app, int which)
{
    (void)which;
    if (app->exercise.session)
        exercise_view_hint(&app->exercise);
    else
        tutor_hint(&app->tutor);
}

static void play(struct app *app, int which)
{
    if (which == 1 || (!app->player.paused && !app_moving(app)))
        player_rewind(&app->player);
    else
        app->player.paused = !app->player.paused;
}

static void travel(struct app *app, int which)
{
    if (which < 2)
        player_change_speed(&app->player, way(which));
    else
        (which < 4 ? player_step : player_scrub)(&app->player, app_runs(app), way(which));
}

static void push(struct app *app, int which)
{
    double time = tutor_push_time(&app->tutor, app->player.time);
    if (tutor_push(&app->tutor, (struct timed_push){time, (enum push)which}))
        app->resume_time = time;
}

static void next_graph(struct app *app, int which)
{
    const struct step *step = app->tutor.step;
    if (app->sweeping)
        app->metric = app_swept_metric(app);
    int *shown = app->sweeping ? &app->metric : &app->graph;
    int count = app->sweeping ? step->setup.scene->metric_count : pane_graph_count(step);
    *shown = (*shown + way(which) + count) % count;
    if (app->sweeping)
        tutor_say(&app->tutor, "%s: %s", step->setup.scene->metrics[*shown].name,
                  step->setup.scene->metrics[*shown].about);
}

static void sweep_or_zoom(struct app *app, int which)
{
    if (which == 0)
        app->sweeping = !app->sweeping;
    if (which == 0 && app->zoom != ZOOM_GRAPH)
        app->zoom = ZOOM_NONE;
    if (which == 1 && app->sweeping)
        app->zoom = app->zoom == ZOOM_GRAPH ? ZOOM_NONE : ZOOM_GRAPH;
    else if (which == 1)
        app->zoom = (app->zoom + 1) % ZOOM_COUNT;
    if (which == 2) {
        app->zoom = ZOOM_NONE;
        app->sweeping = false;
        exercise_view_close(&app->exercise);
    }
}

static void show_code(struct app *app, int which)
{
    (void)which;
    char *source = app->tutor.step->law ? source_of_law(app->tutor.step->law) : NULL;
    if (app->exercise.session || source)
        app_show_source(
            app, app->exercise.session ? exercise_session_solution(app->exercise.session) : source);
    else
        tutor_say(&app->tutor, "No one function stands behind this step.");
    free(source);
}

static void practise(struct app *app, int which)
{
    app->text = (struct scroller){0};
    if (which == 1 && app->exercise.session)
        exercise_view_close(&app->exercise);
    else if (!exercise_view_open(&app->exercise, &app->tutor, &app->options))
        return;
    else if (which == 0)
        app->command = exercise_view_editor(&app->exercise);
    else
        exercise_view_check(&app->exercise, &app->tutor);
}

static void save_run(struct app *app, int which)
{
    (void)which;
    export_run(&app->tutor, app->options.restricted);
}

static void switch_alphabet(struct app *app, int which)
{
    bool *on = which ? &app->unicode : &app->braille;
    if (!app->options.utf8) {
        tutor_say(&app->tutor, "That needs a UTF-8 locale, and no --ascii.");
        return;
    }
    *on = !*on;
    progress_set(app->progress, "", "", which ? FACT_LETTERS : FACT_GLYPHS,
                 !*on    ? "ascii"
                 : which ? "unicode"
                         : "braille");
    tutor_say(&app->tutor, "%s. The same key switches back.",
              which ? (*on ? "Equations use Greek letters" : "Equations are spelled in ASCII")
                    : (*on ? "Pictures use Braille dots" : "Pictures are in ASCII"));
}

static const struct binding {
    uint32_t keys[10];
    void (*act)(struct app *app, int which);
} bindings[] = {
    {{PRESS_UP, PRESS_DOWN, 'k', 'j'}, choose},
    {{PRESS_LEFT, PRESS_RIGHT, 'h', 'l', '-', '+'}, nudge},
    {{PRESS_ENTER, 'y', 'u', 'U'}, keep_or_undo},
    {{'p', 'n'}, turn_page},
    {{'=', 't', 'R'}, open_view},
    {{'m', '?'}, leave},
    {{'1', '2', '3', '4', '5', '6', '7', '8', '9'}, answer},
    {{'i'}, hint},
    {{' ', 'r'}, play},
    {{'<', '>', ',', '.', '[', ']'}, travel},
    {{'a', 'd', 'w', 's', 'x'}, push},
    {{'G', 'g'}, next_graph},
    {{'v', 'z', PRESS_ESCAPE}, sweep_or_zoom},
    {{'c'}, show_code},
    {{'e', 'E'}, practise},
    {{'o'}, save_run},
    {{'b', 'A'}, switch_alphabet},
};

void step_key(struct app *app, uint32_t key)
{
    if (key == 0 || scroller_key(&app->text, key))
        return;
    for (int i = 0; i < COUNT(bindings); i++)
        for (int which = 0; which < COUNT(bindings[i].keys); which++)
            if (bindings[i].keys[which] == key)
                bindings[i].act(app, which);
}
