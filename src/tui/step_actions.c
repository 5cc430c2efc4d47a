// What the actions do at a step, where the screen has its own way.
#include "classroom/session/exercise_actions.h"
#include "tui/panes.h"
#include "tui/step.h"
#include "tutor/export.h"

#include <stdlib.h>

static void turn_page(struct app *app, struct request request)
{
    int from = app->tutor.index;
    exercise_act(&app->exercise, &app->tutor, request);
    if (app->tutor.index != from)
        app_enter_step(app);
    else if (request.value > 0)
        app_finish_lesson(app);
}

static void open_view(struct app *app, struct request request)
{
    buf_clear(&app->typed);
    app->step = app->tutor.index;
    app->view = request.id == ACTION_TYPE       ? &view_prompt
                : request.id == ACTION_CONTENTS ? &view_contents
                                                : &view_confirm;
}

static void show_menu(struct app *app, struct request request)
{
    (void)request;
    app_show_menu(app);
}

static void scroll(struct app *app, struct request request)
{
    scroller_act(&app->text, request);
}

static void play(struct app *app, struct request request)
{
    if (request.id == ACTION_REPLAY || (!app->player.paused && !app_moving(app)))
        player_rewind(&app->player);
    else
        app->player.paused = !app->player.paused;
}

static void change_speed(struct app *app, struct request request)
{
    player_change_speed(&app->player, request.value);
}

static void tick(struct app *app, struct request request)
{
    player_step(&app->player, app_runs(app), request.value);
}

static void scrub(struct app *app, struct request request)
{
    player_scrub(&app->player, app_runs(app), request.value);
}

static void push(struct app *app, struct request request)
{
    double time = tutor_push_time(&app->tutor, app->player.time);
    if (tutor_push(&app->tutor, (struct timed_push){time, (enum push)request.value}))
        app->resume_time = time;
}

static void next_graph(struct app *app, struct request request)
{
    const struct step *step = app->tutor.step;
    if (app->sweeping)
        app->metric = app_swept_metric(app);
    int *shown = app->sweeping ? &app->metric : &app->graph;
    int count = app->sweeping ? step->setup.scene->metric_count : pane_graph_count(step);
    *shown = (*shown + request.value + count) % count;
    if (app->sweeping)
        tutor_say(&app->tutor, "%s%s%s", step->setup.scene->metrics[*shown].name,
                  *step->setup.scene->metrics[*shown].about ? ": " : "",
                  step->setup.scene->metrics[*shown].about);
}

static void sweep(struct app *app, struct request request)
{
    (void)request;
    app->sweeping = !app->sweeping;
    if (app->sweeping)
        exercise_note_sweep(&app->exercise, &app->tutor);
    if (app->zoom != ZOOM_GRAPH)
        app->zoom = ZOOM_NONE;
}

static void zoom(struct app *app, struct request request)
{
    (void)request;
    if (app->sweeping)
        app->zoom = app->zoom == ZOOM_GRAPH ? ZOOM_NONE : ZOOM_GRAPH;
    else
        app->zoom = (app->zoom + 1) % ZOOM_COUNT;
}

static void close_all(struct app *app, struct request request)
{
    (void)request;
    app->zoom = ZOOM_NONE;
    app->sweeping = false;
    exercise_view_close(&app->exercise);
}

static void save(struct app *app, struct request request)
{
    (void)request;
    struct graph graph = pane_graph_shown(app);
    struct export_view view = {.graph = &graph};
    if (app->sweeping && app->sweeps.now.count > 0)
        view = (struct export_view){.sweeps = &app->sweeps, .metric = app_swept_metric(app)};
    export_run(&app->tutor, view);
}

static void show_why(struct app *app, struct request request)
{
    (void)request;
    app_show_why(app);
}

static void show_code(struct app *app, struct request request)
{
    (void)request;
    char *source = exercise_code(&app->exercise, &app->tutor);
    if (source)
        app_show_source(app, source);
    free(source);
}

static void exercise(struct app *app, struct request request)
{
    app->text = (struct scroller){0};
    if (request.id == ACTION_CHECK && app->exercise.session)
        exercise_view_close(&app->exercise);
    else if (!exercise_view_open(&app->exercise, &app->tutor))
        return;
    else if (request.id == ACTION_EXERCISE)
        app->command = exercise_view_editor(&app->exercise);
    else
        exercise_view_check(&app->exercise, &app->tutor);
}

static void switch_alphabet(struct app *app, struct request request)
{
    setting_switch(request.id == ACTION_LETTERS ? SETTING_LETTERS : SETTING_PICTURES, &app->options,
                   &app->tutor);
    app_follow_settings(app);
}

static void (*const handlers[ACTION_COUNT])(struct app *app, struct request request) = {
    [ACTION_TYPE] = open_view,
    [ACTION_RESET_LESSON] = open_view,
    [ACTION_GRAPH] = next_graph,
    [ACTION_GRAPH_BACK] = next_graph,
    [ACTION_SWEEP] = sweep,
    [ACTION_SAVE] = save,
    [ACTION_WHY] = show_why,
    [ACTION_CODE] = show_code,
    [ACTION_PUSH_UP] = push,
    [ACTION_PUSH_LEFT] = push,
    [ACTION_PUSH_DOWN] = push,
    [ACTION_PUSH_RIGHT] = push,
    [ACTION_SHOVE] = push,
    [ACTION_EXERCISE] = exercise,
    [ACTION_CHECK] = exercise,
    [ACTION_NEXT] = turn_page,
    [ACTION_PREVIOUS] = turn_page,
    [ACTION_CONTENTS] = open_view,
    [ACTION_MENU] = show_menu,
    [ACTION_PAGE] = scroll,
    [ACTION_PAGE_BACK] = scroll,
    [ACTION_PAGE_DOWN] = scroll,
    [ACTION_LINE] = scroll,
    [ACTION_LINE_BACK] = scroll,
    [ACTION_TOP] = scroll,
    [ACTION_BOTTOM] = scroll,
    [ACTION_ZOOM] = zoom,
    [ACTION_CLOSE] = close_all,
    [ACTION_PAUSE] = play,
    [ACTION_REPLAY] = play,
    [ACTION_SLOWER] = change_speed,
    [ACTION_FASTER] = change_speed,
    [ACTION_TICK_BACK] = tick,
    [ACTION_TICK] = tick,
    [ACTION_SCRUB_BACK] = scrub,
    [ACTION_SCRUB] = scrub,
    [ACTION_GLYPHS] = switch_alphabet,
    [ACTION_LETTERS] = switch_alphabet,
};

bool step_act(struct app *app, struct request request)
{
    if (handlers[request.id])
        handlers[request.id](app, request);
    else
        exercise_act(&app->exercise, &app->tutor, request);
    return handlers[request.id] || action_table[request.id].run;
}
