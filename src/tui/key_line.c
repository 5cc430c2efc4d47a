#include "tui/key_line.h"

#include "base/text.h"

#include <ctype.h>

static const char *label_of(const struct key_hint *hint)
{
    const struct action *action = &action_table[hint->actions[0]];
    return hint->label ? hint->label : action->label ? action->label : action->name;
}

// A pair of letters or names is parted by a stroke: "n/p", but "[]" and "wasd".
static int draw_hint(struct grid line, int x, const struct key_hint *hint)
{
    for (int i = 0; !hint->keys && i < KEY_HINT_MOST && hint->actions[i]; i++) {
        struct key_name key = action_key(hint->actions[i], 0);
        if (i == 1 && !hint->actions[2] && isalpha((unsigned char)key.text[0]))
            x = grid_text(line, x, 0, "/", ROLE_KEY);
        x = grid_text(line, x, 0, key.text, ROLE_KEY);
    }
    if (hint->keys)
        x = grid_text(line, x, 0, hint->keys, ROLE_KEY);
    return grid_text(line, x + 1, 0, label_of(hint), ROLE_PLAIN) + 2;
}

static int width_of(const struct key_hint *hint)
{
    return draw_hint((struct grid){0}, 0, hint);
}

void key_line_draw(struct app *app, struct grid screen, const struct key_hint *hints, int count)
{
    static const struct key_hint help = {.actions = {ACTION_HELP}},
                                 quit = {.actions = {ACTION_QUIT}};
    struct grid line = grid_view(screen, 0, screen.height - 1, screen.width, 1);
    int x = 1, last = screen.width + 1 - width_of(&help) - width_of(&quit);
    for (const struct key_hint *hint = hints; hint < hints + count; hint++)
        if (hint->shown && !action_forbidden(hint->actions[0], &app->options) &&
            x + width_of(hint) <= last)
            x = draw_hint(line, x, hint);
    draw_hint(line, draw_hint(line, last, &help), &quit);
}
