// Questions, one at a time: those of a step, or a review of all that were missed.
#include "base/mem.h"
#include "tui/bindings.h"
#include "tui/chrome.h"
#include "tui/key_line.h"
#include "tui/list.h"
#include "tui/typing.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST_TEXT = 80 };

void app_show_quiz(struct app *app, bool review)
{
    struct error error;
    if (review)
        course_load_with(&app->whole_course, app->tutor.lesson);
    if (review ? quiz_open_review(&app->quiz, app->progress, &app->whole_course, &error)
               : quiz_open_step(&app->quiz, &app->tutor, &error)) {
        app_open_over(app, &view_quiz);
    } else {
        course_free(&app->whole_course);
        tutor_say(&app->tutor, "%s", error.text);
    }
}

static bool awaits_number(const struct quiz *quiz)
{
    return !quiz->said && quiz_choice_count(quiz) == 0;
}

static void draw_key_line(struct app *app, struct grid screen)
{
    const struct quiz *quiz = &app->quiz;
    char answers[] = {'1', '-', (char)('0' + quiz_choice_count(quiz)), '\0'};
    bool open = !quiz->said, last = quiz->index + 1 == quiz->count, idle = app->typed.length == 0;
    const struct key_hint hints[] = {
        {open && !awaits_number(quiz), {ACTION_ANSWER}, "answer", answers},
        {awaits_number(quiz), {ACTION_KEEP}, .label = "answer"},
        {!open, {ACTION_KEEP}, .label = last ? "finish" : "next"},
        {idle && app->over.total > app->over.rows, {ACTION_PAGE}, .label = "scroll"},
        {open && idle, {ACTION_NEXT}, .label = "skip"},
        {true, {ACTION_CLOSE}, .label = "leave"}};
    key_line_draw(app, screen, hints, COUNT(hints));
}

// The choices end the page, so each starts where a page cut short before it would end.
static void mark_choices(struct app *app, struct grid pane, struct page page)
{
    int count = app->search && !app->quiz.said ? quiz_choice_count(&app->quiz) : 0;
    page.count -= count;
    for (int i = 0; i < count; i++, page.count++) {
        int from = scroller_height(&app->over, &page, NULL, app->unicode) - app->over.top;
        from = from > 0 ? from : 0;
        hotspot_mark(app->search, grid_view(pane, 0, from, pane.width, app->over.total - from),
                     (struct hotspot){.kind = HOTSPOT_KEY, .index = '1' + i});
    }
}

static void draw(struct app *app, struct grid screen)
{
    const struct quiz *quiz = &app->quiz;
    char *place = quiz_place(quiz);
    chrome_title(screen, quiz->is_review ? "What you missed" : app->tutor.step->title, place,
                 app->unicode);
    free(place);
    struct grid body = chrome_body(screen);
    struct grid pane =
        grid_view(body, 0, 1, WIDEST_TEXT, body.height - 1 - 2 * awaits_number(quiz));
    struct page page = quiz_page(quiz);
    scroller_draw(&app->over, pane, &page, NULL, app->unicode);
    mark_choices(app, pane, page);
    page_free(&page);
    if (awaits_number(quiz))
        typing_draw(app, screen,
                    3 + (app->over.total < pane.height ? app->over.total : pane.height),
                    "Your answer: ");
    draw_key_line(app, screen);
    chrome_message(screen, buf_text(&app->tutor.message), ROLE_BAD, app->unicode);
}

static void leave(struct app *app)
{
    char *summary = quiz_summary(&app->quiz);
    tutor_say(&app->tutor, "%s", summary);
    free(summary);
    app_close_over(app);
}

static void go_on(struct app *app)
{
    app->over = (struct scroller){0};
    buf_clear(&app->typed);
    if (!quiz_next(&app->quiz))
        leave(app);
}

static void answer(struct app *app, const char *typed)
{
    struct error error;
    if (quiz_answer(&app->quiz, typed, &error))
        buf_clear(&app->typed);
    else
        tutor_say(&app->tutor, "%s.", error.text);
}

static bool act(struct app *app, struct request request)
{
    if (list_way(request))
        request.id = ACTION_LINE;
    if (request.id == ACTION_CLOSE)
        leave(app);
    else if (request.id == ACTION_NEXT || (app->quiz.said && list_accepts(request)))
        go_on(app);
    else if (request.id == ACTION_KEEP)
        answer(app, buf_text(&app->typed));
    else if (request.id == ACTION_ANSWER && !app->quiz.said)
        answer(app, (char[]){(char)('0' + request.value), '\0'});
    else
        return scroller_act(&app->over, request);
    return true;
}

// No number starts with a letter, so until one is begun the letters are keys.
static void key(struct app *app, uint32_t key)
{
    bool typing = app->typed.length > 0 || key > '~' || strchr("0123456789+-.,", (int)key);
    if (!awaits_number(&app->quiz) || !typing || !typing_key(&app->typed, key))
        app_act(app, bindings_request(key));
}

static void paste(struct app *app, uint32_t character)
{
    if (awaits_number(&app->quiz))
        typing_key(&app->typed, character);
}

static void click(struct app *app, struct click click)
{
    scroller_turn_wheel(&app->over, click.wheel);
}

const struct view view_quiz = {
    .draw = draw, .act = act, .key = key, .paste = paste, .click = click};
