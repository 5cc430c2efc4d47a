#include "tui/key_line.h"

#include "base/text.h"
#include "tui/bindings.h"

#include <ctype.h>

static const char *label_of(const struct key_hint *hint)
{
    const struct action *action = &action_table[hint->actions[0]];
    return hint->label ? hint->label : action->label ? action->label : action->name;
}

// A click on a name of several keys, such as "arrows", does nothing.
static void mark_key(struct hotspot_search *search, struct grid line, int from, int to,
                     const char *name)
{
    uint32_t key = bindings_key(name);
    if (key)
        hotspot_mark(search, grid_view(line, from, 0, to - from, 1),
                     (struct hotspot){.kind = HOTSPOT_KEY, .index = (int)key});
}

// A pair of letters or names is parted by a stroke: "n/p", but "[]" and "wasd".
static int draw_keys(struct hotspot_search *search, struct grid line, int x,
                     const struct key_hint *hint)
{
    for (int i = 0; i < KEY_HINT_MOST && hint->actions[i]; i++) {
        struct key_name key = action_key(hint->actions[i], 0);
        if (i == 1 && !hint->actions[2] && isalpha((unsigned char)key.text[0]))
            x = grid_text(line, x, 0, "/", ROLE_KEY);
        mark_key(search, line, x, x + text_width(key.text), key.text);
        x = grid_text(line, x, 0, key.text, ROLE_KEY);
    }
    return x;
}

// The label stands for its key, if it has only one.
static int draw_hint(struct hotspot_search *search, struct grid line, int x,
                     const struct key_hint *hint)
{
    int gap =
        hint->keys ? grid_text(line, x, 0, hint->keys, ROLE_KEY) : draw_keys(search, line, x, hint);
    int end = grid_text(line, gap + 1, 0, label_of(hint), ROLE_PLAIN);
    if (!hint->actions[1])
        mark_key(search, line, x, end,
                 hint->keys ? hint->keys : action_key(hint->actions[0], 0).text);
    return end + 2;
}

static int width_of(const struct key_hint *hint)
{
    return draw_hint(NULL, (struct grid){0}, 0, hint);
}

void key_line_draw_in(struct app *app, struct grid line, const struct key_hint *hints, int count)
{
    int x = 1;
    for (const struct key_hint *hint = hints; hint < hints + count; hint++)
        if (hint->shown && !action_forbidden(hint->actions[0], &app->options) &&
            x + width_of(hint) <= line.width)
            x = draw_hint(app->search, line, x, hint);
}

void key_line_draw(struct app *app, struct grid screen, const struct key_hint *hints, int count)
{
    static const struct key_hint help = {.actions = {ACTION_HELP}},
                                 quit = {.actions = {ACTION_QUIT}};
    struct grid line = grid_view(screen, 0, screen.height - 1, screen.width, 1);
    int last = screen.width + 1 - width_of(&help) - width_of(&quit);
    key_line_draw_in(app, grid_view(line, 0, 0, app->view->takes_words ? line.width : last, 1),
                     hints, count);
    if (!app->view->takes_words)
        draw_hint(app->search, line, draw_hint(app->search, line, last, &help), &quit);
}
