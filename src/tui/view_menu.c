// Choosing a lesson, and a step in it.
#include "base/mem.h"
#include "lesson/handout.h"
#include "render/prose.h"
#include "scenes/picture.h"
#include "tui/app.h"
#include "tui/chrome.h"
#include "tui/terminal.h"

#include <string.h>

enum { BAR_WIDTH = 10, TITLE_WIDTH = 22, LEAST_PREVIEW = 7 };

static void select_lesson(struct app *app, int lesson)
{
    recording_free(&app->preview);
    if (app->course.count == 0)
        return;
    app->lesson = (lesson + app->course.count) % app->course.count;
    recording_start(&app->preview, &app->course.lessons[app->lesson]->steps[0].setup);
    recording_advance(&app->preview, 0.015);
}

static int last_lesson(const struct app *app)
{
    const char *name = progress_get(app->progress, "", "", FACT_LESSON);
    for (int i = 0; i < app->course.count; i++)
        if (strcmp(app->course.lessons[i]->name, name) == 0)
            return i;
    return NONE;
}

void app_show_menu(struct app *app)
{
    practice_close(&app->practice);
    app->sweeping = false;
    app->view = &view_menu;
    select_lesson(app, last_lesson(app) == NONE ? 0 : last_lesson(app));
}

void app_finish_lesson(struct app *app)
{
    app_show_menu(app);
    bool more = last_lesson(app) != NONE && app->lesson + 1 < app->course.count;
    if (more)
        select_lesson(app, app->lesson + 1);
    tutor_say(&app->tutor, "That was the last step of %s.%s", app->tutor.lesson->title,
              more ? " Enter starts the next lesson." : "");
}

// The first row to show of a list that has to keep `chosen` in view.
static int first_row(int chosen, int count, int rows)
{
    int first = chosen - rows / 2 < count - rows ? chosen - rows / 2 : count - rows;
    return first > 0 ? first : 0;
}

static void draw_entry(const struct app *app, struct grid line, int index, bool chosen,
                       const char *title)
{
    enum role role = chosen ? ROLE_STRONG : ROLE_PLAIN;
    int x = grid_textf(line, 0, 0, role, " %c%2d  ", chosen ? '>' : ' ', index + 1);
    chrome_text(line, x, 0, title, role, app->unicode);
}

static void draw_tally(struct grid line, struct tally tally)
{
    int x = grid_text(line, 0, 0, "[", ROLE_FRAME);
    for (int i = 0; i < BAR_WIDTH; i++, x++) {
        bool done = i * tally.steps < tally.seen * BAR_WIDTH;
        grid_put(line, x, 0, done ? '#' : '.', done ? ROLE_GOOD : ROLE_FRAME);
    }
    x = grid_text(line, x, 0, "]", ROLE_FRAME);
    x = grid_textf(line, x, 0, ROLE_PLAIN, " %2d/%-2d steps", tally.seen, tally.steps);
    if (tally.challenges > 0 && x + 14 <= line.width)
        x = grid_textf(line, x, 0, ROLE_PLAIN, "  %d/%d challenges", tally.met, tally.challenges);
    if (tally.exercises > 0 && x + 9 <= line.width)
        grid_textf(line, x, 0, ROLE_PLAIN, "  %d/%d in C", tally.passed, tally.exercises);
}

static void draw_preview(const struct app *app, struct grid area)
{
    const struct lesson *lesson = app->course.lessons[app->lesson];
    struct grid summary =
        prose_typeset((struct prose){.text = lesson->summary}, area.width - 2, app->unicode);
    grid_copy(area, 1, 0, summary);
    struct grid rest = grid_view(area, 1, summary.height, area.width - 2, area.height);
    grid_free(&summary);
    if (rest.height >= LEAST_PREVIEW)
        picture_draw(rest, &(struct picture){.now = &app->preview.film,
                                             .time = handout_moment(&app->preview.film),
                                             .braille = app->braille});
}

static void draw_lessons(struct app *app, struct grid body)
{
    int count = app->course.count, rows = count < body.height - 4 ? count : body.height - 4;
    int first = first_row(app->lesson, count, rows);
    for (int row = 0; row < rows; row++) {
        const struct lesson *lesson = app->course.lessons[first + row];
        draw_entry(app, grid_view(body, 0, row + 1, TITLE_WIDTH + 5, 1), first + row,
                   first + row == app->lesson, lesson->title);
        draw_tally(grid_view(body, TITLE_WIDTH + 6, row + 1, body.width, 1),
                   progress_tally(app->progress, lesson));
    }
    app->cursor_x = 1;
    app->cursor_y = 2 + app->lesson - first;
    draw_preview(app, chrome_rule(grid_view(body, 0, rows + 2, body.width, body.height)));
}

static void draw_menu(struct app *app, struct grid screen)
{
    bool begun =
        app->course.count > 0 &&
        *progress_get(app->progress, app->course.lessons[app->lesson]->name, "", FACT_PLACE);
    const struct key_hint hints[] = {
        {"Enter", begun ? "resume" : "start"}, {"up/down", "choose"}, {"t", "contents"}};
    chrome_title(screen, "Physics and control, one parameter at a time", "", app->unicode);
    if (app->course.count > 0)
        draw_lessons(app, chrome_body(screen));
    else
        chrome_paragraph(
            chrome_body(screen),
            "No lessons were found. Set MECHTUTOR_DATA to the folder that holds lessons/.",
            ROLE_BAD, false);
    chrome_keys(screen, hints, COUNT(hints));
    chrome_message(screen, buf_text(&app->tutor.message), ROLE_STRONG, app->unicode);
}

static int vertical(uint32_t key)
{
    return (key == PRESS_DOWN || key == 'j') - (key == PRESS_UP || key == 'k');
}

static bool accepts(uint32_t key)
{
    return key == PRESS_ENTER || key == PRESS_RIGHT || key == ' ' || key == 'l';
}

// Read afresh, since the file may have been saved since the menu was made.
static bool open_lesson(struct app *app)
{
    struct error error;
    struct lesson *lesson = lesson_load(app->course.lessons[app->lesson]->path, &error);
    if (!lesson) {
        tutor_say(&app->tutor, "%s", error.text);
        return false;
    }
    tutor_open(&app->tutor, app->progress, lesson, NONE);
    app_enter_step(app);
    return true;
}

static void menu_key(struct app *app, uint32_t key)
{
    if (key == '?') {
        app_show_help(app);
    } else if (app->course.count == 0) {
        return;
    } else if (vertical(key)) {
        select_lesson(app, app->lesson + vertical(key));
    } else if (key >= '1' && key <= '9' && (int)key - '1' < app->course.count) {
        select_lesson(app, (int)key - '1');
    } else if ((accepts(key) || key == 't') && open_lesson(app) && key == 't') {
        app->step = app->tutor.index;
        app->view = &view_contents;
    }
}

const struct view view_menu = {draw_menu, menu_key};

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
    static const struct key_hint hints[] = {{"Enter", "go"}, {"up/down", "choose"}, {"t", "back"}};
    const struct lesson *lesson = app->tutor.lesson;
    struct grid body = chrome_body(screen);
    int first = first_row(app->step, lesson->step_count, body.height),
        column = body.width > 80 ? 46 : body.width * 3 / 5 - 2;
    chrome_title(screen, lesson->title, "contents", app->unicode);
    for (int row = 0; row < body.height && first + row < lesson->step_count; row++) {
        const struct step *step = &lesson->steps[first + row];
        draw_entry(app, grid_view(body, 0, row, column - 1, 1), first + row,
                   first + row == app->step, step->title);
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
    chrome_keys(screen, hints, COUNT(hints));
    chrome_message(screen, buf_text(&app->tutor.message), ROLE_STRONG, app->unicode);
}

static void contents_key(struct app *app, uint32_t key)
{
    int count = app->tutor.lesson->step_count;
    app->step = (app->step + vertical(key) + count) % count;
    if (accepts(key)) {
        tutor_go(&app->tutor, app->step);
        app_enter_step(app);
    } else if (key == 't' || key == PRESS_ESCAPE) {
        app->view = &view_step;
    } else if (key == 'm' || key == '?') {
        (key == 'm' ? app_show_menu : app_show_help)(app);
    }
}

const struct view view_contents = {draw_contents, contents_key};
