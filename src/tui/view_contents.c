// Choosing a step.
#include "base/mem.h"
#include "tui/chrome.h"
#include "tui/key_line.h"
#include "tui/list.h"

#include <stdlib.h>
#include <string.h>

enum { TITLE_COLUMNS = 46, LEAST_TITLE_COLUMNS = 22, TASK_COLUMNS = 20, NOTE_COLUMNS = 26 };

// Returns where the next may start. One that does not fit is left out.
static int draw_note(struct grid line, int x, const char *note)
{
    if (!*note || x + (int)strlen(note) > line.width)
        return x;
    return grid_text(line, x, 0, note, strstr(note, "missed") ? ROLE_BAD : ROLE_PLAIN) + 2;
}

static void draw_standing(const struct app *app, struct grid line, const struct step *step)
{
    const char *lesson = app->tutor.lesson->name;
    char *questions = quiz_standing(&app->tutor, step);
    int x = draw_note(line, draw_note(line, 0, quiz_task_standing(&app->tutor, step)), questions);
    free(questions);
    if (x == 0 && *progress_get(app->progress, lesson, step->name, FACT_SEEN))
        x = draw_note(line, 0, "seen");
    bool done = *progress_get(app->progress, lesson, step->name, FACT_EXERCISE);
    int aligned = line.width - (int)strlen("exercise");
    aligned = aligned < TASK_COLUMNS ? aligned : TASK_COLUMNS;
    x = x > aligned ? x : aligned;
    if (step->exercise && draw_note(line, x, done ? "exercise, done" : "exercise") == x)
        draw_note(line, x, done ? "C done" : "C");
}

static void draw_contents(struct app *app, struct grid screen)
{
    const struct key_hint hints[] = {
        {true, {ACTION_KEEP}, .label = "go"},
        {true, .actions = {ACTION_CHOOSE_BACK, ACTION_CHOOSE}},
        {true, {ACTION_CONTENTS}, .label = "back"},
        {answers_missed(app->progress, app->tutor.lesson) > 0, .actions = {ACTION_REVIEW}},
        {true, .actions = {ACTION_SEARCH}}};
    const struct lesson *lesson = app->tutor.lesson;
    struct grid body = chrome_body(screen);
    int first = list_first_row(app->step, lesson->step_count, body.height),
        column = body.width - NOTE_COLUMNS;
    column = column > TITLE_COLUMNS         ? TITLE_COLUMNS
             : column < LEAST_TITLE_COLUMNS ? LEAST_TITLE_COLUMNS
                                            : column;
    chrome_title(screen, lesson->title, "contents", app->unicode);
    for (int row = 0; row < body.height && first + row < lesson->step_count; row++) {
        const struct step *step = &lesson->steps[first + row];
        list_draw_entry(app, grid_view(body, 0, row, column - 1, 1), first + row,
                        first + row == app->step, step->title);
        list_mark_row(app, grid_view(body, 0, row, body.width, 1), first + row);
        draw_standing(app, grid_view(body, column, row, body.width, 1), step);
    }
    app->cursor_x = 1;
    app->cursor_y = 1 + app->step - first;
    key_line_draw(app, screen, hints, COUNT(hints));
    chrome_message(screen, buf_text(&app->tutor.message), ROLE_STRONG, app->unicode);
}

static bool contents_act(struct app *app, struct request request)
{
    int count = app->tutor.lesson->step_count;
    app->step = (app->step + list_way(request) + count) % count;
    if (list_accepts(request)) {
        tutor_go(&app->tutor, app->step);
        app_enter_step(app);
    } else if (request.id == ACTION_CONTENTS || request.id == ACTION_CLOSE) {
        app->view = &view_step;
    } else if (request.id == ACTION_MENU) {
        app_show_menu(app);
    } else {
        return list_way(request) != 0;
    }
    return true;
}

static void contents_click(struct app *app, struct click click)
{
    app->step = list_row_clicked(click, app->step, app->tutor.lesson->step_count);
    if (!click.wheel)
        app_act(app, request_of(ACTION_KEEP));
}

const struct view view_contents = {
    .draw = draw_contents, .act = contents_act, .click = contents_click};
