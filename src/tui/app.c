#include "tui/app.h"

#include "base/mem.h"
#include "classroom/session/credit.h"
#include "sim/picture.h"
#include "tui/bindings.h"
#include "tui/chrome.h"
#include "tui/step.h"

#include <stdlib.h>

enum { LEAST_WIDTH = 40, LEAST_HEIGHT = 12, SHELL_NOT_FOUND = 127 };

// Numbers that change at every frame cannot be read, and would fill a slow link.
static const double NUMBERS_INTERVAL = 0.2; // s

void app_follow_settings(struct app *app)
{
    struct settings settings = settings_in_force(&app->options, app->progress);
    app->unicode = settings.unicode;
    app->braille = settings.braille;
    app->plot_braille = settings.plot_braille;
    app->mouse = settings.mouse;
    app->colours = settings.colours;
    app->fps = settings.fps;
}

void app_open(struct app *app, struct visit visit)
{
    struct lesson *lesson = visit.lesson;
    *app = (struct app){.options = visit.options, .progress = visit.progress};
    app_follow_settings(app);
    if (lesson) {
        tutor_open(&app->tutor, app->progress, lesson, visit.step);
        app_enter_step(app);
    } else {
        app_show_menu(app);
        if (app->course.warning_count > 0)
            tutor_say(&app->tutor, "Left out: %s", app->course.warnings[0]);
    }
}

void app_close(struct app *app)
{
    app_close_over(app);
    exercise_view_close(&app->exercise);
    tutor_close(&app->tutor);
    course_free(&app->course);
    recording_free(&app->preview);
    sweeps_free(&app->sweeps);
    buf_free(&app->typed);
    free(app->source);
    free(app->command);
}

struct comparison app_runs(const struct app *app)
{
    return tutor_comparison(&app->tutor);
}

int app_swept_metric(const struct app *app)
{
    return app->metric == NONE ? sweep_telling_metric(&app->sweeps.now) : app->metric;
}

void app_enter_step(struct app *app)
{
    course_free(&app->course);
    exercise_view_close(&app->exercise);
    recording_free(&app->preview);
    app->text = (struct scroller){0};
    mem_give_back();
    app->number = course_number(app->tutor.lesson->path);
    app->view = &view_step;
    app->held = (struct click){0};
    app->player = (struct player){0};
    app->played_run = app->tutor.runs;
    app->numbers_time = 0;
    app->graph = 0;
    app->metric = app->tutor.step->sweep;
    app->sweeping = false;
    sweeps_free(&app->sweeps);
    if (app->zoom != ZOOM_TEXT)
        app->zoom = ZOOM_NONE;
    int open = quiz_unanswered(&app->tutor);
    if (open > 0 && app->tutor.message.length == 0)
        tutor_say(&app->tutor, "When you have read this, T asks %d question%s on it.", open,
                  open == 1 ? "" : "s");
}

static void follow_with_sweep(struct app *app)
{
    const struct setup *setup = &app->tutor.current;
    struct error error;
    if (!app->sweeping) {
        sweeps_pause(&app->sweeps);
    } else if (!sweeps_follow(&app->sweeps, setup, sweep_teaching(setup, tutor_param(&app->tutor)),
                              &error)) {
        tutor_say(&app->tutor, "No sweep: %s.", error.text);
        app->sweeping = false;
    } else {
        tutor_note_tried(&app->tutor, tutor_param(&app->tutor));
    }
}

void app_follow_tutor(struct app *app)
{
    if (!app->tutor.lesson)
        return;
    if (app->played_run != app->tutor.runs) {
        app->played_run = app->tutor.runs;
        player_rewind(&app->player);
        app->player.time = app->resume_time;
        app->resume_time = 0;
        if (app->exercise.session)
            exercise_view_check(&app->exercise, &app->tutor);
    }
    follow_with_sweep(app);
    app->numbers_time = app->player.time;
}

// These mean the same in every view. The terminal has seen to a redraw before it gets here.
static bool act_anywhere(struct app *app, struct request request)
{
    if (request.id == ACTION_QUIT)
        app->quit = true;
    else if (request.id == ACTION_HELP && app->view != &view_reader)
        app_show_help(app);
    else if (request.id == ACTION_SETTINGS && app->view != &view_settings)
        app_show_settings(app);
    else
        return request.id == ACTION_REDRAW;
    return true;
}

bool app_act(struct app *app, struct request request)
{
    buf_clear(&app->tutor.message);
    bool meant =
        act_anywhere(app, request) || app_act_over(app, request) ||
        (app->view == &view_step && !action_permit(request.id, &app->options, &app->tutor)) ||
        (app->view->act && app->view->act(app, request));
    app_follow_tutor(app);
    return meant;
}

void app_key(struct app *app, uint32_t key)
{
    struct request request = bindings_request(key);
    app->held = (struct click){0};
    // q quits even at a prompt: no value has a q in it, and on a tiny screen no prompt can be seen.
    bool quits = request.id == ACTION_QUIT && (!app->view->takes_words || app->cramped);
    if (!app->view->key || quits) {
        app_act(app, request);
        return;
    }
    buf_clear(&app->tutor.message);
    app->view->key(app, key);
    app_follow_tutor(app);
}

void app_paste(struct app *app, uint32_t character)
{
    buf_clear(&app->tutor.message);
    if (app->view->paste)
        app->view->paste(app, character);
    else
        tutor_say(&app->tutor, "The paste was ignored. A value can be pasted after the = key.");
}

void app_command_done(struct app *app, int status)
{
    free(app->command);
    app->command = NULL;
    exercise_view_check(&app->exercise, &app->tutor);
    if (status == SHELL_NOT_FOUND)
        tutor_say(&app->tutor, "The editor was not found. $VISUAL or $EDITOR names it.");
    else if (status != 0)
        tutor_say(&app->tutor, "The editor ended with status %d. $VISUAL or $EDITOR names it.",
                  status);
}

static bool too_small(struct grid screen)
{
    return screen.width < LEAST_WIDTH || screen.height < LEAST_HEIGHT;
}

void app_draw(struct app *app, struct grid screen)
{
    grid_fill(screen, ' ', ROLE_PLAIN);
    app->cursor_x = app->cursor_y = 0;
    app->cramped = too_small(screen);
    if (!app->cramped) {
        app->view->draw(app, screen);
        return;
    }
    char *text = buf_format("too small: needs %dx%d; q quits", LEAST_WIDTH, LEAST_HEIGHT);
    chrome_paragraph(screen, text, ROLE_PLAIN, false);
    free(text);
}

void app_draw_motion(struct app *app, struct grid screen)
{
    if (app->view == &view_step && !too_small(screen))
        step_draw_motion(app, screen);
}

// The menu's preview is freed as a step is entered.
const struct frames *app_frames_in_view(const struct app *app)
{
    if (app->preview.frames.count > 0)
        return &app->preview.frames;
    return app->tutor.lesson ? &app->tutor.now.frames : NULL;
}

const struct palette *app_palette(const struct app *app)
{
    const struct frames *frames = app_frames_in_view(app);
    return frames ? picture_palette(frames->setup.scene) : NULL;
}

bool app_moving(const struct app *app)
{
    return app->view == &view_step && step_has_scene(app->tutor.step) &&
           player_moving(&app->player, app_runs(app));
}

bool app_advance(struct app *app, double seconds)
{
    if (!app_moving(app))
        return true;
    player_advance(&app->player, app_runs(app), seconds);
    app->numbers_age += seconds;
    if (app->numbers_time == app->player.time ||
        (app->numbers_age < NUMBERS_INTERVAL && app_moving(app)))
        return true;
    app->numbers_time = app->player.time;
    app->numbers_age = 0;
    return false;
}

// A paused picture is of the very step on the clock, even in a run that keeps one frame in a few.
static bool lacks_paused_step(const struct app *app)
{
    return app->player.paused && (recording_lacks(&app->tutor.now, app->player.time) ||
                                  recording_lacks(&app->tutor.before, app->player.time));
}

bool app_busy(const struct app *app)
{
    return tutor_busy(&app->tutor) || lacks_paused_step(app) ||
           app->sweeps.now.done < app->sweeps.now.count;
}

void app_work(struct app *app, double seconds)
{
    if (tutor_busy(&app->tutor)) {
        tutor_work(&app->tutor, seconds);
        if (!tutor_busy(&app->tutor))
            mem_give_back();
    } else if (lacks_paused_step(app)) {
        recording_rerun(&app->tutor.now, app->player.time, seconds / 2);
        recording_rerun(&app->tutor.before, app->player.time, seconds / 2);
    } else {
        sweep_advance(&app->sweeps.now, seconds);
    }
}

bool app_watch_files(struct app *app)
{
    if (!app->options.restricted &&
        credit_poll(&app->credit_stamp, app->progress, app->tutor.lesson))
        return true;
    bool reading = app->view == &view_why;
    if (app->view != &view_step && !reading)
        return false;
    if (app->exercise.session) {
        bool saved = exercise_session_saved(app->exercise.session);
        if (saved)
            exercise_view_check(&app->exercise, &app->tutor);
        return saved;
    }
    if (!tutor_reload(&app->tutor))
        return false;
    if (app->played_run != app->tutor.runs)
        app_enter_step(app);
    if (reading && app->tutor.step->why)
        app->view = &view_why;
    app_follow_tutor(app);
    return true;
}

bool app_save(struct app *app)
{
    progress_save(app->progress);
    const char *notice = progress_notice(app->progress);
    if (notice)
        buf_addf(&app->tutor.message, "%s%s", app->tutor.message.length ? " " : "", notice);
    return notice != NULL;
}
