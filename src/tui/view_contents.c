// Choosing a step.
#include "base/mem.h"
#include "tui/chrome.h"
#include "tui/key_line.h"
#include "tui/list.h"

#include <string.h>

static const char *standing(const struct app *app, const struct step *step)
{
    const char *lesson = app->tutor.lesson->name;
    if (step->challenge)
        return strcmp(progress_get(app->progress, lesson, step->name, FACT_CHALLENGE), "met")
                   ? "challenge"
                   : "challenge, met";
    if (step->prediction)
        return *progress_get(app->progress, lesson, step->name, FACT_ANSWER) ? "prediction, made"
                                                                             : "prediction";
    return *progress_get(app->progress, lesson, step->name, FACT_SEEN) ? "seen" : "";
}

static void draw_contents(struct app *app, struct grid screen)
{
    static const struct key_hint hints[] = {{true, {ACTION_KEEP}, .label = "go"},
                                            {true, .actions = {ACTION_CHOOSE_BACK, ACTION_CHOOSE}},
                                            {true, {ACTION_CONTENTS}, .label = "back"}};
    const struct lesson *lesson = app->tutor.lesson;
    struct grid body = chrome_body(screen);
    int first = list_first_row(app->step, lesson->step_count, body.height),
        column = body.width > 80 ? 46 : body.width * 3 / 5 - 2;
    chrome_title(screen, lesson->title, "contents", app->unicode);
    for (int row = 0; row < body.height && first + row < lesson->step_count; row++) {
        const struct step *step = &lesson->steps[first + row];
        list_draw_entry(app, grid_view(body, 0, row, column - 1, 1), first + row,
                        first + row == app->step, step->title);
        list_mark_row(app, grid_view(body, 0, row, body.width, 1), first + row);
        grid_text(body, column, row, standing(app, step), ROLE_PLAIN);
        if (step->exercise)
            grid_text(body, column + 18, row,
                      *progress_get(app->progress, lesson->name, step->name, FACT_EXERCISE)
                          ? "exercise, done"
                          : "exercise",
                      ROLE_PLAIN);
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
