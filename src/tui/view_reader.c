// A page over the whole screen: the help, or a law's source.
#include "base/embedded.h"
#include "base/mem.h"
#include "terminal/terminal.h"
#include "tui/app.h"
#include "tui/chrome.h"

#include <stdlib.h>

enum { HELP_COLUMN = 39, HELP_ROWS = 21 };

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
    page_add_lines(&page, app->source ? app->source : embedded_text("data/help.txt"));
    for (struct passage *line = page.passages; line < page.passages + page.count; line++)
        if (app->source ? line->text[0] != '/' : !*line->label)
            line->role = ROLE_STRONG;
    return page;
}

// The help is two columns of HELP_ROWS where they fit.
static void draw_page(struct app *app, struct grid body)
{
    struct page page = page_of(app), left = page, right = page;
    if (!app->source && body.width > 2 * HELP_COLUMN) {
        left.count = HELP_ROWS;
        right.passages += HELP_ROWS;
        right.count -= HELP_ROWS;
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
    const struct key_hint hints[] = {{scroller_has_more(&app->reader) ? "f" : NULL, "more"},
                                     {"Enter", "back"}};
    chrome_keys(screen, hints, COUNT(hints));
    chrome_message(screen, buf_text(&app->tutor.message), ROLE_STRONG, app->unicode);
}

static void key(struct app *app, uint32_t key)
{
    uint32_t scroll = key == PRESS_DOWN || key == 'j' ? 'J'
                      : key == PRESS_UP || key == 'k' ? 'K'
                                                      : key;
    if (!scroller_key(&app->reader, scroll))
        app->view = app->behind;
}

const struct view view_reader = {draw, key};
