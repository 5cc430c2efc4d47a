// A page over the whole screen: the help, or a law's source.
#include "base/embedded.h"
#include "base/mem.h"
#include "tui/app.h"
#include "tui/chrome.h"
#include "tui/key_line.h"
#include "tui/list.h"

#include <stdlib.h>

enum { HELP_COLUMN = 39 };

static void open_reader(struct app *app, char *source)
{
    free(app->source);
    app->source = source;
    app->reader = (struct scroller){0};
    app->behind = app->view;
    app->view = &view_reader;
}

void app_show_help(struct app *app)
{
    open_reader(app, NULL);
}

void app_show_source(struct app *app, const char *source)
{
    open_reader(app, mem_string(source));
}

// Headings in the help, and code rather than its comments, are in bold.
static struct page page_of(const struct app *app)
{
    struct page page = {.news = NONE};
    struct buf help = {0};
    actions_add_help(&help, &app->options);
    buf_add(&help, embedded_text("data/help.txt"));
    page_add_lines(&page, app->source ? app->source : help.data);
    buf_free(&help);
    for (struct passage *line = page.passages; line < page.passages + page.count; line++)
        if (app->source ? line->text[0] != '/' : !*line->label)
            line->role = ROLE_STRONG;
    return page;
}

// The blank line nearest to the middle.
static int middle_of(const struct page *page)
{
    int best = 0;
    for (int i = 0; i < page->count; i++)
        if (!*page->passages[i].text && abs(2 * i - page->count) < abs(2 * best - page->count))
            best = i;
    return best;
}

// The help is in two columns where they fit.
static void draw_page(struct app *app, struct grid body)
{
    struct page page = page_of(app), left = page, right = page;
    if (!app->source && body.width > 2 * HELP_COLUMN) {
        left.count = middle_of(&page);
        right.passages += left.count + 1;
        right.count -= left.count + 1;
        left.count += left.count < right.count; // the blank line, so that both scroll as far
        struct scroller beside = app->reader;
        scroller_draw(&beside, grid_view(body, HELP_COLUMN + 1, 0, body.width, body.height), &right,
                      NULL, app->unicode);
        body.width = HELP_COLUMN + 1;
    }
    scroller_draw(&app->reader, body, &left, NULL, app->unicode);
    page_free(&page);
}

static void draw(struct app *app, struct grid screen)
{
    chrome_title(screen, app->source ? "The C that the simulation calls" : "Keys", "", false);
    draw_page(app, chrome_body(screen));
    const struct key_hint hints[] = {{scroller_has_more(&app->reader), .actions = {ACTION_PAGE}},
                                     {true, {ACTION_KEEP}, .label = "back"}};
    key_line_draw(app, screen, hints, COUNT(hints));
    chrome_message(screen, buf_text(&app->tutor.message), ROLE_STRONG, app->unicode);
}

// Any key that does not scroll goes back.
static bool act(struct app *app, struct request request)
{
    if (list_way(request))
        request.id = ACTION_LINE;
    if (!scroller_act(&app->reader, request))
        app->view = app->behind;
    return true;
}

static void click(struct app *app, struct click click)
{
    scroller_turn_wheel(&app->reader, click.wheel);
}

const struct view view_reader = {.draw = draw, .act = act, .click = click};
