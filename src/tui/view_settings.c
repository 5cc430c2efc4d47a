// The settings, over a sample that shows what they do.
#include "base/mem.h"
#include "tui/chrome.h"
#include "tui/key_line.h"
#include "tui/list.h"
#include "tui/sample.h"

enum { CHOICES_COLUMN = 14, RULER_COLUMN = 42, ABOUT_ROWS = 3, NARROW = 50, WIDE = 80 };

void app_show_settings(struct app *app)
{
    const struct view *from = app->view == &view_reader ? app->behind : app->view;
    if (from != &view_settings)
        app->under_settings = from;
    app->view = &view_settings;
}

// Brackets mark the choice, so that it shows with no colour and to a screen reader.
static void draw_setting(struct app *app, struct grid line, enum setting_id id)
{
    const struct setting_def *setting = &setting_table[id];
    const char *ruler = setting_ruler(id, &app->options);
    bool current = id == app->setting;
    int x = CHOICES_COLUMN, chosen = setting_chosen(id, app->progress);
    grid_textf(line, 1, 0, current ? ROLE_STRONG : ROLE_PLAIN, "%c %s%s", current ? '>' : ' ',
               setting->name, ruler ? "*" : "");
    list_mark_row(app, line, (int)id);
    for (int i = 0; setting->choices[i]; i++) {
        int end = grid_textf(line, x, 0, i == chosen ? ROLE_KEY : ROLE_PLAIN,
                             i == chosen ? "[%s]" : " %s ", setting->choices[i]);
        hotspot_mark(app->search, grid_view(line, x, 0, end - x, 1),
                     (struct hotspot){.kind = HOTSPOT_CHOICE, .index = (int)id, .value = i});
        x = end;
    }
    if (ruler && line.width >= WIDE)
        grid_textf(line, RULER_COLUMN, 0, ROLE_PLAIN, "* set by %s", ruler);
}

static void draw(struct app *app, struct grid screen)
{
    static const struct key_hint hints[] = {
        {true, {ACTION_CLOSE}, .label = "back"},
        {true, {ACTION_MORE}, "set", "arrows"},
    };
    struct grid body = chrome_body(screen);
    int top = body.height > SETTING_COUNT + ABOUT_ROWS + 1, below = top + SETTING_COUNT + top;
    chrome_title(screen, "Settings", "remembered", app->unicode);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++)
        draw_setting(app, grid_view(body, 0, top + (int)id, body.width, 1), id);
    struct buf about = {0};
    setting_describe(&about, app->setting, &app->options);
    int rows = body.width < NARROW ? ABOUT_ROWS : body.width < WIDE ? 2 : 1;
    chrome_paragraph(grid_view(body, 1, below, body.width - 2, rows), about.data, ROLE_PLAIN,
                     false);
    buf_free(&about);
    sample_draw(app, grid_view(body, 0, below + rows, body.width, body.height));
    app->cursor_x = 1;
    app->cursor_y = 1 + top + (int)app->setting;
    key_line_draw(app, screen, hints, COUNT(hints));
    chrome_message(screen, buf_text(&app->tutor.message), ROLE_STRONG, app->unicode);
}

static void choose(struct app *app, int choice)
{
    int count = setting_choice_count(app->setting);
    setting_choose(app->setting, (choice + count) % count, app->progress);
    app_follow_settings(app);
}

static bool act(struct app *app, struct request request)
{
    if (list_way(request))
        app->setting = (enum setting_id)((int)app->setting + list_way(request) + SETTING_COUNT) %
                       SETTING_COUNT;
    else if (list_accepts(request) || request.id == ACTION_LESS)
        choose(app,
               setting_chosen(app->setting, app->progress) + (request.id == ACTION_LESS ? -1 : 1));
    else if (request.id == ACTION_CLOSE || request.id == ACTION_SETTINGS)
        app->view = app->under_settings;
    else if (request.id == ACTION_MENU)
        app_show_menu(app);
    else
        return false;
    return true;
}

static void click(struct app *app, struct click click)
{
    app->setting = (enum setting_id)list_row_clicked(click, (int)app->setting, SETTING_COUNT);
    if (!click.wheel && click.spot.kind == HOTSPOT_CHOICE)
        choose(app, (int)click.spot.value);
}

const struct view view_settings = {.draw = draw, .act = act, .click = click};
