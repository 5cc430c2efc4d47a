#include "tui/chrome.h"

#include "base/text.h"
#include "typeset/prose.h"

#include <stdlib.h>

static const uint32_t LINE_ACROSS = U'─';

struct grid chrome_body(struct grid screen)
{
    return grid_view(screen, 0, 1, screen.width, screen.height - 3);
}

int chrome_text(struct grid area, int x, int y, const char *text, enum role role, bool unicode)
{
    struct buf folded = {0};
    if (!unicode)
        text_add_ascii(&folded, text);
    x = grid_text(area, x, y, unicode ? text : buf_text(&folded), role);
    buf_free(&folded);
    return x;
}

void chrome_title(struct grid screen, const char *title, const char *right, bool unicode)
{
    static const char name[] = "mechtutor  ";
    int room = screen.width - text_width(right) - 2, x = 1;
    grid_fill(grid_view(screen, 0, 0, screen.width, 1), ' ', ROLE_BAR);
    if (text_width(name) + text_width(title) < room)
        x = grid_text(screen, x, 0, name, ROLE_BAR);
    chrome_text(grid_view(screen, 0, 0, room, 1), x, 0, title, ROLE_BAR, unicode);
    grid_text(screen, room + 1, 0, right, ROLE_BAR);
}

struct grid chrome_rule(struct grid pane, bool unicode)
{
    grid_fill(grid_view(pane, 0, 0, pane.width, 1), unicode ? LINE_ACROSS : '-', ROLE_FRAME);
    return grid_view(pane, 0, 1, pane.width, pane.height - 1);
}

static bool is_rule(struct grid screen, int x, int y)
{
    const struct cell *cell = grid_at(screen, x, y);
    return cell && cell->glyph == LINE_ACROSS && cell->role == ROLE_FRAME;
}

void chrome_divider(struct grid screen, struct grid column, bool unicode)
{
    static const uint32_t joints[2][2] = {{U'│', U'├'}, {U'┤', U'┼'}};
    if (column.height == 0)
        return;
    int x = chrome_column(screen, column), top = chrome_row(screen, column);
    for (int y = top; y < top + column.height; y++)
        grid_put(screen, x, y,
                 unicode ? joints[is_rule(screen, x - 1, y)][is_rule(screen, x + 1, y)] : '|',
                 ROLE_FRAME);
}

int chrome_column(struct grid screen, struct grid pane)
{
    return (int)(pane.cells - screen.cells) % screen.stride;
}

int chrome_row(struct grid screen, struct grid pane)
{
    return (int)(pane.cells - screen.cells) / screen.stride;
}

static struct grid wrap(const char *text, enum role role, int width, bool unicode)
{
    return prose_typeset((struct prose){.text = text, .role = role, .literal = true}, width,
                         unicode);
}

int chrome_paragraph(struct grid area, const char *text, enum role role, bool unicode)
{
    struct grid lines = wrap(text, role, area.width, unicode);
    int rows = lines.height;
    grid_copy(area, 0, 0, lines);
    grid_free(&lines);
    return rows;
}

struct grid chrome_message(struct grid screen, const char *message, enum role role, bool unicode)
{
    struct grid lines = wrap(message, role, screen.width - 2, unicode);
    int rows = lines.height < screen.height / 2 ? lines.height : screen.height / 2;
    int top = screen.height - 1 - rows - (rows > 1);
    struct grid foot = grid_view(screen, 0, top, screen.width, screen.height - 1 - top);
    grid_fill(foot, ' ', ROLE_PLAIN);
    struct grid below = chrome_rule(foot, unicode);
    if (rows > 1) {
        grid_copy(below, 1, 0, lines);
    } else if (*message) {
        char *padded = buf_format(" %s ", message);
        chrome_text(foot, text_width(padded) < screen.width - 1, 0, padded, role, unicode);
        free(padded);
    }
    grid_free(&lines);
    return foot;
}
