#include "tui/session.h"

#include "base/clock.h"
#include "base/mem.h"
#include "terminal/host_pace.h"
#include "tui/app.h"

#include <stdlib.h>

enum { USUAL_FPS = 30, MOST_KEYS_A_FRAME = 256 };

// All in seconds.
static const double FIRST_SLICE = 0.012; // of work before a key is answered: most runs fit in it
static const double SLICE = 0.004;       // of work between looks at the keyboard
static const double WATCH_INTERVAL = 0.5, CHECK_INTERVAL = 0.03;
static const double LONGEST_TICK = 2; // a longer gap was a stall, and the run does not jump over it

enum staleness { UNCHANGED, MOVED, CHANGED, ANSWERED };

struct session {
    struct terminal *terminal;
    struct app app;
    struct grid screen;
    struct host_pace host;
    double woke, used; // s: when the last wait should have ended, and the processor time before it
    enum staleness change; // the greatest since the last frame was sent
    bool save_due;         // so that a failing save is not tried again at every frame
    double ticked, next_frame, next_watch, last_key;
};

static void note(struct session *session, enum staleness change)
{
    if (change > session->change)
        session->change = change;
}

static void restart_clock(struct session *session)
{
    session->ticked = session->last_key = clock_now();
    session->save_due = true;
    note(session, ANSWERED);
}

static void resize(struct session *session)
{
    int width = 0, height = 0;
    terminal_size(session->terminal, &width, &height);
    grid_free(&session->screen);
    session->screen = grid_new(width, height);
    session->app.held = (struct click){0};
    restart_clock(session);
}

static void tick(struct session *session)
{
    struct app *app = &session->app;
    double now = clock_now(), passed = now - session->ticked;
    session->ticked = now;
    if (app_moving(app))
        note(session, app_advance(app, passed < LONGEST_TICK ? passed : 0) ? MOVED : CHANGED);
    if (app_moving(app) && now - session->last_key > app->options.idle) {
        app->player.paused = true;
        tutor_say(&app->tutor, "Paused, since no key was pressed for a while. Space plays.");
        note(session, CHANGED);
    }
}

static void background(struct session *session)
{
    struct app *app = &session->app;
    if (app_busy(app)) {
        app_work(app, session->change == ANSWERED ? FIRST_SLICE : SLICE);
        session->save_due |= !app_busy(app);
        note(session, CHANGED);
    }
    if (exercise_view_poll(&app->exercise, &app->tutor)) {
        player_rewind(&app->player);
        restart_clock(session);
    }
    if (clock_now() >= session->next_watch) {
        session->next_watch = clock_now() + WATCH_INTERVAL;
        if (app_watch_files(app))
            restart_clock(session);
    }
}

// A frame that the link has no room for is dropped, and the next one shows a later moment.
static void paint(struct session *session)
{
    struct app *app = &session->app;
    double now = clock_now();
    if (now >= session->next_frame) {
        double frame = host_pace_interval(&session->host, 1.0 / (app->fps ? app->fps : USUAL_FPS));
        session->next_frame = fmax(session->next_frame + frame, now + frame / 2);
        tick(session);
    } else if (session->change != ANSWERED && (app_moving(app) || app_busy(app))) {
        return;
    }
    if (session->change == UNCHANGED ||
        !terminal_ready(session->terminal, session->change == ANSWERED))
        return;
    (session->change == MOVED ? app_draw_motion : app_draw)(app, session->screen);
    terminal_set_colours(session->terminal, app_palette(app),
                         app->colours == 1   ? COLOURS_NONE
                         : app->colours == 8 ? COLOURS_EIGHT
                                             : COLOURS_MOST);
    terminal_show(session->terminal, session->screen, app->cursor_x, app->cursor_y);
    session->change = UNCHANGED;
}

static double time_to_wait(const struct session *session)
{
    const struct app *app = &session->app;
    double until =
        app_moving(app) ? fmin(session->next_frame, session->next_watch) : session->next_watch;
    double wait = app_busy(app) ? 0 : fmax(0, until - clock_now());
    return app->exercise.checking ? fmin(wait, CHECK_INTERVAL) : wait;
}

// On a restricted login, only the host's own --fps lifts the limits on traffic.
static void follow_settings(struct session *session)
{
    struct app *app = &session->app;
    terminal_set_rate_by_hand(session->terminal,
                              app->options.fps || (app->fps && !app->options.restricted));
    bool has_mouse = terminal_set_mouse(session->terminal, app->mouse);
    bool has_256 = terminal_insist_on_256_colours(session->terminal, app->colours == 256);
    if (app->view != &view_settings)
        return;
    if (app->setting == SETTING_MOUSE && app->mouse && !has_mouse)
        tutor_say(&app->tutor, "This terminal has no mouse.");
    if (app->setting == SETTING_COLOUR && app->colours == 256 && !has_256)
        tutor_say(&app->tutor, "This terminal has fewer colours.");
}

static void handle(struct session *session, struct event event)
{
    struct app *app = &session->app;
    if (event.kind == EVENT_END) {
        app->quit = true;
    } else if (event.kind == EVENT_REPAINT) {
        resize(session);
    } else {
        tick(session);
        if (event.kind == EVENT_MOUSE)
            app_mouse(app, session->screen, event.mouse);
        else
            (event.kind == EVENT_PASTE ? app_paste : app_key)(app, event.key);
        follow_settings(session);
        restart_clock(session);
    }
    if (app->command) {
        app_save(app);
        app_command_done(app, terminal_run(session->terminal, app->command));
        resize(session);
    }
}

// Of the time since the last wait should have ended, what was not spent computing was spent waiting
// for a processor.
static struct event wait_for_event(struct session *session)
{
    double wait = time_to_wait(session);
    if (wait == 0 && app_busy(&session->app))
        return terminal_wait(session->terminal, 0);
    double now = clock_now(), used = clock_processor();
    if (session->woke > 0)
        host_pace_note(&session->host, now - session->woke - (used - session->used));
    struct event event = terminal_wait(session->terminal, wait);
    session->woke = fmin(clock_now(), now + wait);
    session->used = used;
    return event;
}

// A held key is drained before anything is drawn.
static void take_keys(struct session *session)
{
    struct event event = wait_for_event(session);
    for (int keys = 1; event.kind != EVENT_NONE; keys++) {
        handle(session, event);
        if (session->app.quit || keys == MOST_KEYS_A_FRAME)
            return;
        event = terminal_wait(session->terminal, 0);
    }
}

void session_run(struct terminal *terminal, struct visit visit, const char *warning)
{
    struct session *session = mem_alloc(1, sizeof *session);
    struct app *app = &session->app;
    session->terminal = terminal;
    app_open(app, visit);
    follow_settings(session);
    const char *notice = terminal_notice(terminal);
    if (notice || warning)
        tutor_say(&app->tutor, "%s%s%s", notice ? notice : "", notice && warning ? " " : "",
                  warning ? warning : "");
    resize(session);
    while (!app->quit) {
        background(session);
        paint(session);
        // After the frame, so that a slow disk never delays the answer to a key.
        bool has_notice = session->save_due && app_save(app);
        session->save_due = false;
        if (has_notice)
            note(session, ANSWERED);
        else
            take_keys(session);
    }
    app_close(app);
    grid_free(&session->screen);
    free(session);
}
