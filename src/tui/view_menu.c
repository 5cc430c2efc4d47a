// Choosing a lesson.
#include "base/mem.h"
#include "sim/picture.h"
#include "tui/app.h"
#include "tui/chrome.h"
#include "tui/key_line.h"
#include "tui/list.h"
#include "tutor/moment.h"
#include "typeset/prose.h"

#include <stdio.h>
#include <string.h>

enum { BAR_WIDTH = 10, TITLE_WIDTH = 22, LEAST_PREVIEW = 7 };

// The last step, if none has one.
static const struct step *first_with_scene(const struct lesson *lesson)
{
    const struct step *step = lesson->steps;
    while (!step_has_scene(step) && step + 1 < lesson->steps + lesson->step_count)
        step++;
    return step;
}

static void select_lesson(struct app *app, int lesson)
{
    recording_free(&app->preview);
    if (app->course.count == 0)
        return;
    app->lesson = (lesson + app->course.count) % app->course.count;
    recording_start(&app->preview, &first_with_scene(app->course.lessons[app->lesson])->setup);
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
    exercise_view_close(&app->exercise);
    course_load_brief(&app->course);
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
        prose_typeset((struct prose){.spans = &lesson->summary}, area.width - 2, app->unicode);
    grid_copy(area, 1, 0, summary);
    struct grid rest = grid_view(area, 1, summary.height, area.width - 2, area.height);
    grid_free(&summary);
    if (rest.height >= LEAST_PREVIEW && step_has_scene(first_with_scene(lesson)))
        picture_draw(rest, &(struct picture){.now = &app->preview.frames,
                                             .time = moment_telling(&app->preview.frames),
                                             .braille = app->braille});
}

// Under the lessons, since the key line has no room for them.
static void draw_lookups(struct app *app, struct grid line)
{
    int missed = 0;
    for (int i = 0; i < app->course.count; i++)
        missed += answers_missed(app->progress, app->course.lessons[i]);
    char review[32] = "review";
    if (missed > 0)
        snprintf(review, sizeof review, "review %d missed", missed);
    const struct key_hint hints[] = {{true, {ACTION_REVIEW}, .label = review},
                                     {true, .actions = {ACTION_SEARCH}},
                                     {true, .actions = {ACTION_GLOSSARY}}};
    key_line_draw_in(app, line, hints, COUNT(hints));
}

// Its place in the list, in which headings have rows too.
static int row_of(const struct course *course, int lesson)
{
    int row = lesson;
    for (int i = 0; i <= lesson; i++)
        row += course_heading(course, i) != NULL;
    return row;
}

static void draw_entry(struct app *app, struct grid line, int index)
{
    const struct lesson *lesson = app->course.lessons[index];
    list_draw_entry(app, grid_view(line, 0, 0, TITLE_WIDTH + 5, 1), index, index == app->lesson,
                    lesson->title);
    list_mark_row(app, line, index);
    draw_tally(grid_view(line, TITLE_WIDTH + 6, 0, line.width, 1),
               progress_tally(app->progress, lesson));
}

static void draw_lessons(struct app *app, struct grid body)
{
    const struct course *course = &app->course;
    int count = row_of(course, course->count - 1) + 1, chosen = row_of(course, app->lesson);
    int rows = count < body.height - 4 ? count : body.height - 4;
    int first = list_first_row(chosen, count, rows);
    for (int i = 0, row = -first; i < course->count && row < rows; i++, row++) {
        const char *heading = course_heading(course, i);
        if (heading && row >= 0)
            chrome_text(body, 2, row + 1, heading, ROLE_EMPHASIS, app->unicode);
        row += heading != NULL;
        if (row >= 0 && row < rows)
            draw_entry(app, grid_view(body, 0, row + 1, body.width, 1), i);
    }
    draw_lookups(app, grid_view(body, 2, rows + 1, body.width, 1));
    app->cursor_x = 1;
    app->cursor_y = 2 + chosen - first;
    draw_preview(app,
                 chrome_rule(grid_view(body, 0, rows + 2, body.width, body.height), app->unicode));
}

static void draw_menu(struct app *app, struct grid screen)
{
    bool begun =
        app->course.count > 0 &&
        *progress_get(app->progress, app->course.lessons[app->lesson]->name, "", FACT_PLACE);
    const struct key_hint hints[] = {{true, {ACTION_KEEP}, .label = begun ? "resume" : "start"},
                                     {true, .actions = {ACTION_CHOOSE_BACK, ACTION_CHOOSE}},
                                     {true, .actions = {ACTION_CONTENTS}},
                                     {true, .actions = {ACTION_SETTINGS}}};
    chrome_title(screen, "Physics and control, one parameter at a time", "", app->unicode);
    if (app->course.count > 0)
        draw_lessons(app, chrome_body(screen));
    else
        chrome_paragraph(
            chrome_body(screen),
            "No lessons were found. Set MECHTUTOR_DATA to the folder that holds lessons/.",
            ROLE_BAD, false);
    key_line_draw(app, screen, hints, COUNT(hints));
    chrome_message(screen, buf_text(&app->tutor.message), ROLE_STRONG, app->unicode);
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

static bool menu_act(struct app *app, struct request request)
{
    bool contents = request.id == ACTION_CONTENTS;
    if (app->course.count == 0)
        return false;
    if (list_way(request)) {
        select_lesson(app, app->lesson + list_way(request));
    } else if (request.id == ACTION_ANSWER && request.value <= app->course.count) {
        select_lesson(app, request.value - 1);
    } else if (!list_accepts(request) && !contents) {
        return false;
    } else if (open_lesson(app) && contents) {
        app->step = app->tutor.index;
        app->view = &view_contents;
    }
    return true;
}

static void menu_click(struct app *app, struct click click)
{
    select_lesson(app, list_row_clicked(click, app->lesson, app->course.count));
    if (!click.wheel)
        app_act(app, request_of(ACTION_KEEP));
}

const struct view view_menu = {.draw = draw_menu, .act = menu_act, .click = menu_click};
