// The present step's symbols, with their meanings and values.
#include "base/mem.h"
#include "tui/chrome.h"
#include "tui/key_line.h"
#include "tui/list.h"

#include <stdlib.h>

static void draw(struct app *app, struct grid screen)
{
    char *moment = buf_format("symbols at t = %s s", number_short(app->numbers_time).text);
    chrome_title(screen, app->tutor.step->title,
                 step_has_scene(app->tutor.step) ? moment : "symbols", app->unicode);
    free(moment);
    struct grid body = chrome_body(screen);
    struct page page = lookup_symbols(&app->tutor, app->numbers_time, app->unicode, true);
    scroller_draw(&app->over, grid_view(body, 0, 1, body.width, body.height - 1), &page, NULL,
                  app->unicode);
    page_free(&page);
    const struct key_hint hints[] = {{scroller_has_more(&app->over), .actions = {ACTION_PAGE}},
                                     {true, {ACTION_KEEP}, .label = "back"}};
    key_line_draw(app, screen, hints, COUNT(hints));
    chrome_message(screen, buf_text(&app->tutor.message), ROLE_STRONG, app->unicode);
}

// Any key that does not scroll goes back.
static bool act(struct app *app, struct request request)
{
    if (list_way(request))
        request.id = ACTION_LINE;
    if (!scroller_act(&app->over, request))
        app_close_over(app);
    return true;
}

static void click(struct app *app, struct click click)
{
    scroller_turn_wheel(&app->over, click.wheel);
}

const struct view view_symbols = {.draw = draw, .act = act, .click = click};
