// A step's Why, across the screen.
#include "base/mem.h"
#include "tui/app.h"
#include "tui/chrome.h"
#include "tui/key_line.h"
#include "tui/list.h"
#include "tui/step.h"
#include "tutor/why.h"

#include <stdlib.h>

void app_show_why(struct app *app)
{
    if (!why_exists(&app->tutor))
        return;
    app->why = (struct scroller){0};
    app->view = &view_why;
}

static void draw(struct app *app, struct grid screen)
{
    enum { MEASURE = WHY_WIDTH + 2 }; // with the scroller's margins
    struct grid body = chrome_body(screen);
    if (body.width > MEASURE)
        body = grid_view(body, (body.width - MEASURE) / 2, 0, MEASURE, body.height);
    struct page page = {.news = NONE};
    page_add_why(&page, &app->tutor, app->braille);
    scroller_draw(&app->why, body, &page, NULL, app->unicode);
    page_free(&page);

    char *title = buf_format("Why: %s", app->tutor.step->title);
    char *place = buf_format("%d%%", 100 * (app->why.top + app->why.rows) /
                                         (app->why.total + !app->why.total));
    chrome_title(screen, title, app->why.total > app->why.rows ? place : "", app->unicode);
    free(title);
    free(place);
    const struct key_hint hints[] = {
        {scroller_has_more(&app->why), .actions = {ACTION_PAGE}},
        {true, {ACTION_WHY}, .label = "back"},
        {app->why.total > app->why.rows, {ACTION_CHOOSE}, "scroll", "Up/Down"}};
    key_line_draw(app, screen, hints, COUNT(hints));
    chrome_message(screen, buf_text(&app->tutor.message), ROLE_STRONG, app->unicode);
}

// Unlike the help it is long, so a stray key must not lose the reader's place.
static bool act(struct app *app, struct request request)
{
    enum action_id id = request.id;
    if (id == ACTION_WHY || id == ACTION_CLOSE || id == ACTION_KEEP) {
        app->view = &view_step;
        return true;
    }
    if (id == ACTION_GLYPHS || id == ACTION_LETTERS)
        return step_act(app, request);
    if (id == ACTION_NEXT || id == ACTION_PREVIOUS || id == ACTION_CONTENTS || id == ACTION_MENU) {
        app->view = &view_step;
        return step_act(app, request);
    }
    if (list_way(request))
        request.id = ACTION_LINE;
    else if (id == ACTION_PAUSE)
        request = request_of(ACTION_PAGE_DOWN);
    if (scroller_act(&app->why, request))
        return true;
    tutor_say(&app->tutor, "W goes back to the step.");
    return false;
}

static void click(struct app *app, struct click click)
{
    scroller_turn_wheel(&app->why, click.wheel);
}

const struct view view_why = {.draw = draw, .act = act, .click = click};
