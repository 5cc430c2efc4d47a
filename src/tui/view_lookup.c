// The search and the glossary, whose lists follow what is typed.
#include "base/mem.h"
#include "tui/chrome.h"
#include "tui/key_line.h"
#include "tui/list.h"
#include "tui/typing.h"

#include <stdlib.h>

enum { WIDEST_TEXT = 100, PAGE_ENTRIES = 5 };

static void find(struct app *app)
{
    lookup_entries_free(&app->found);
    app->found =
        (app->in_glossary ? lookup_terms : lookup_search)(&app->lookup, buf_text(&app->typed));
    app->entry = app->over.top = 0;
}

void app_show_lookup(struct app *app, bool glossary)
{
    course_load_with(&app->whole_course, app->tutor.lesson);
    lookup_open(&app->lookup, &app->whole_course, app->progress);
    app->in_glossary = glossary;
    app_open_over(app, &view_lookup);
    find(app);
}

// The caller frees the grid.
static struct grid typeset_entry(const struct app *app, int index, int width)
{
    struct page page = {.news = NONE};
    int news = NONE;
    lookup_add_entry(&page, &app->found.list[index], index == app->entry ? "> " : "  ");
    struct grid grid = page_typeset(
        &page, NULL, (struct tex_style){app->unicode, width < WIDEST_TEXT ? width : WIDEST_TEXT},
        &news);
    page_free(&page);
    return grid;
}

// The scroller's top counts entries here. It moves just enough to show the chosen one whole.
static void keep_in_view(struct app *app, struct grid area)
{
    int first = app->entry;
    for (int rows = 0; first >= app->over.top; first--) {
        struct grid entry = typeset_entry(app, first, area.width);
        rows += entry.height;
        grid_free(&entry);
        if (rows > area.height)
            break;
    }
    app->over.top = first < app->entry ? first + 1 : app->entry;
}

static void draw_entries(struct app *app, struct grid area)
{
    keep_in_view(app, area);
    for (int i = app->over.top, y = 0; i < app->found.count && y < area.height; i++) {
        struct grid entry = typeset_entry(app, i, area.width);
        grid_copy(area, 0, y, entry);
        list_mark_row(app, grid_view(area, 0, y, area.width, entry.height), i);
        y += entry.height;
        grid_free(&entry);
    }
}

static const char *advice(const struct app *app)
{
    if (app->in_glossary)
        return "No term starts so. The search, /, reads all the text.";
    return app->typed.length > 0 ? "No step has all of those words."
                                 : "Type words to find in the whole course, such as critical "
                                   "damping. A Greek letter goes by its name: omega.";
}

static void draw(struct app *app, struct grid screen)
{
    bool any = app->found.count > 0;
    const struct key_hint hints[] = {{any, {ACTION_KEEP}, .label = "go to its step"},
                                     {true, {ACTION_CLOSE}, .label = "back"},
                                     {any, .actions = {ACTION_CHOOSE_BACK, ACTION_CHOOSE}}};
    char *place = any ? buf_format("%d of %d", app->entry + 1, app->found.count) : mem_string("");
    chrome_title(screen, app->in_glossary ? "Glossary" : "Search the course", place, app->unicode);
    free(place);
    typing_draw(app, screen, 1, app->in_glossary ? "Term: " : "Find: ");
    struct grid body = chrome_body(screen),
                area = grid_view(body, 1, 2, body.width - 2, body.height - 2);
    if (any)
        draw_entries(app, area);
    else
        chrome_paragraph(area, advice(app), ROLE_PLAIN, app->unicode);
    key_line_draw(app, screen, hints, COUNT(hints));
    chrome_message(screen, buf_text(&app->tutor.message), ROLE_STRONG, app->unicode);
}

static void go(struct app *app)
{
    struct error error;
    if (app->found.count == 0)
        return;
    exercise_view_close(&app->exercise);
    if (!lookup_go(&app->tutor, app->progress, &app->found.list[app->entry], &error)) {
        tutor_say(&app->tutor, "%s", error.text);
        return;
    }
    app_close_over(app);
    app_enter_step(app);
}

static void move(struct app *app, int by)
{
    app->entry = app->entry + by < app->found.count ? app->entry + by : app->found.count - 1;
    app->entry = app->entry > 0 ? app->entry : 0;
}

static void key(struct app *app, uint32_t key)
{
    if (typing_key(&app->typed, key))
        find(app);
    else if (key == PRESS_ENTER)
        go(app);
    else if (key == PRESS_ESCAPE)
        app_close_over(app);
    else if (key == PRESS_UP || key == PRESS_DOWN)
        move(app, key == PRESS_UP ? -1 : 1);
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        move(app, key == PRESS_PAGE_UP ? -PAGE_ENTRIES : PAGE_ENTRIES);
    else if (key == PRESS_HOME || key == PRESS_END)
        move(app, key == PRESS_HOME ? -app->found.count : app->found.count);
}

static void click(struct app *app, struct click click)
{
    app->entry = list_row_clicked(click, app->entry, app->found.count);
    if (!click.wheel)
        app_key(app, PRESS_ENTER);
}

const struct view view_lookup = {
    .draw = draw, .key = key, .paste = key, .click = click, .takes_words = true};
