// A page over the whole screen: the help, or a law's source.
#include "base/embedded.h"
#include "base/mem.h"
#include "tui/app.h"
#include "tui/chrome.h"
#include "tui/key_line.h"
#include "tui/list.h"

#include <stdlib.h>
#include <string.h>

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
    for (struct passage *line = page.passages; line && line < page.passages + page.count; line++)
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

// One page that holds both columns, so that they scroll together. The left one is its labels.
static struct page two_columns(const struct page *page)
{
    static const struct passage blank = {.text = "", .label = ""};
    struct page both = {.news = NONE};
    int middle = middle_of(page);
    for (int i = 0, j = middle + 1; i < middle || j < page->count; i++, j++) {
        const struct passage *left = i < middle ? &page->passages[i] : &blank,
                             *right = j < page->count ? &page->passages[j] : &blank;
        char *label =
            buf_format("%s%-*s%s", left->label, HELP_COLUMN + 1 - (int)strlen(left->label),
                       left->text, right->label);
        struct passage *row = page_add(&both, label, "%s", right->text);
        row->label_role = left->role;
        row->role = right->role;
        row->literal = row->follows = true;
        free(label);
    }
    return both;
}

static void draw_page(struct app *app, struct grid body)
{
    struct page page = page_of(app);
    if (!app->source && body.width > 2 * HELP_COLUMN + 1) {
        struct page both = two_columns(&page);
        page_free(&page);
        page = both;
    }
    scroller_draw(&app->reader, body, &page, NULL, app->unicode);
    page_free(&page);
}

static const char *title(const struct app *app)
{
    if (!app->source)
        return "Keys";
    return app->tutor.step->program && !app->exercise.session ? "The heart of the Matter.js program"
                                                              : "The C that the simulation calls";
}

static void draw(struct app *app, struct grid screen)
{
    chrome_title(screen, title(app), "", false);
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
