// A page over the whole screen: the help, or a law's source.
#include "base/embedded.h"
#include "base/mem.h"
#include "tui/app.h"
#include "tui/chrome.h"
#include "tui/terminal.h"

#include <stdlib.h>

void app_read(struct app *app, const char *title, struct page page)
{
    page_free(&app->reader_page);
    free(app->reader_title);
    app->reader_page = page;
    app->reader_title = mem_string(title);
    app->reader = (struct scroller){0};
    app->behind = app->view;
    app->view = &view_reader;
}

void app_show_help(struct app *app)
{
    struct page page = {.news = NONE};
    page_add_lines(&page, embedded_text("data/help.txt"));
    for (int i = 0; i < page.count; i++)
        if (!*page.passages[i].label)
            page.passages[i].role = ROLE_STRONG;
    app_read(app, "Keys", page);
}

static void draw(struct app *app, struct grid screen)
{
    chrome_title(screen, app->reader_title, "", app->unicode);
    scroller_draw(&app->reader, chrome_body(screen), &app->reader_page, NULL, app->unicode);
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
