// The whole screen's state. It knows nothing of a terminal: keys and time go in, cells come out.
#ifndef TUI_APP_H
#define TUI_APP_H

#include "classroom/session/exercise_view.h"
#include "lesson/course.h"
#include "render/palette.h"
#include "render/plot_cursor.h"
#include "terminal/event.h"
#include "tui/hotspot.h"
#include "tui/layout.h"
#include "tui/scroller.h"
#include "tutor/actions.h"
#include "tutor/lookup.h"
#include "tutor/player.h"
#include "tutor/quiz.h"
#include "tutor/settings.h"
#include "tutor/sweeps.h"

struct app;

// What the mouse has done.
struct click {
    struct hotspot spot; // under it, or that it is dragging
    int x, y;            // cells of the screen
    bool dragged;        // not pressed just now, but moved while held
    int wheel;           // -1 or 1 if it turned the wheel up or down instead
};

// One table of operations a view. Each draws the whole screen.
struct view {
    void (*draw)(struct app *app, struct grid screen);
    bool (*act)(struct app *app, struct request request); // false if it means nothing there
    void (*key)(struct app *app, uint32_t key);           // in place of `act`, to take typing
    void (*click)(struct app *app, struct click click);   // or NULL
    void (*paste)(struct app *app, uint32_t character);   // NULL if nothing is typed there
    bool takes_words;                                     // so every letter is text, even q
};

extern const struct view view_menu, view_contents, view_step, view_prompt, view_confirm,
    view_reader, view_settings, view_why, view_quiz, view_lookup, view_symbols;

struct app {
    struct options options;
    // The settings in force; see struct settings.
    bool unicode, braille, plot_braille, mouse;
    int colours, fps;
    struct progress *progress;
    struct tutor tutor;
    struct exercise_view exercise;
    uint64_t credit_stamp;

    const struct view *view;
    int cursor_x, cursor_y;
    struct hotspot_search *search; // NULL unless the screen is being drawn for one
    struct click held;             // the press that a view has taken as the start of a drag
    bool quit;
    bool cramped;  // the screen was too small to draw on
    char *command; // for the session to run in the terminal, then call app_command_done

    // The menu and the contents.
    struct course course; // loaded only for the menu
    int lesson, step;
    struct recording preview;

    // A step.
    int number; // of its lesson in the menu; 0 if it is not there
    struct player player;
    unsigned played_run; // the tutor's run that the player was last wound back for
    double resume_time;  // s at which to play the next run, which after a push is not its start
    double numbers_time; // s of the run that the clock and the equations show
    double numbers_age;  // s of real time since they last changed
    enum zoom zoom;
    int graph;  // 0 is the step's first, or none; then its others, then each signal
    int metric; // that the sweep plots; NONE leaves it to the sweep
    bool sweeping;
    struct sweeps sweeps;
    struct plot_cursor cursors[1 + LAYOUT_SPARE_GRAPHS]; // of the plots, as last drawn
    struct scroller text, why;
    struct buf typed;

    // The settings.
    const struct view *under_settings;
    enum setting_id setting; // the row chosen

    // Questions, the search, the glossary and the symbols.
    const struct view *under; // that they go back to
    struct scroller over;
    struct course whole_course; // with the open lesson, even if that is not in the menu
    struct quiz quiz;
    struct lookup lookup;
    struct lookup_entries found;
    int entry; // the one chosen
    bool in_glossary;

    // Help and code.
    const struct view *behind;
    char *source; // NULL for the help
    struct scroller reader;
};

void app_open(struct app *app, struct visit visit);
void app_close(struct app *app);

void app_key(struct app *app, uint32_t key);
bool app_act(struct app *app, struct request request); // false if it means nothing in this view
void app_paste(struct app *app, uint32_t character);   // text for a prompt, and never a key
void app_mouse(struct app *app, struct grid screen, struct mouse mouse); // may draw on `screen`
void app_command_done(struct app *app, int status);
void app_draw(struct app *app, struct grid screen);

const struct palette *app_palette(const struct app *app); // of the scene in view; or NULL

bool app_moving(const struct app *app);
// Lets real time pass. True if only the picture and the graph have changed.
bool app_advance(struct app *app, double seconds);
void app_draw_motion(struct app *app, struct grid screen); // redraws just those

bool app_busy(const struct app *app);
void app_work(struct app *app, double seconds);
bool app_watch_files(struct app *app); // true if one was saved
bool app_save(struct app *app);        // true if that left a message

// For the views.
void app_follow_tutor(struct app *app); // brings all that depends on its run into line with it
struct comparison app_runs(const struct app *app);
int app_swept_metric(const struct app *app);
void app_enter_step(struct app *app); // after the tutor has moved to another
void app_show_menu(struct app *app);
void app_finish_lesson(struct app *app); // the menu, with the next lesson chosen
void app_show_source(struct app *app, const char *source);
void app_show_why(struct app *app);
void app_show_help(struct app *app);
bool app_act_over(struct app *app, struct request request); // false if it opens nothing here
void app_open_over(struct app *app, const struct view *view);
void app_close_over(struct app *app);
void app_show_quiz(struct app *app, bool review);
void app_show_lookup(struct app *app, bool glossary);
void app_show_settings(struct app *app);
void app_follow_settings(struct app *app);                      // after one has changed
const struct frames *app_frames_in_view(const struct app *app); // the menu's or the step's; or NULL

#endif
