#include "tui/typing.h"

#include "base/text.h"
#include "tui/chrome.h"

enum { LONGEST_LINE = 40 }; // bytes

static void rub_out(struct buf *typed)
{
    while (typed->length > 0) {
        bool continues = (typed->data[--typed->length] & 0xC0) == 0x80;
        typed->data[typed->length] = '\0';
        if (!continues)
            return;
    }
}

bool typing_key(struct buf *typed, uint32_t key)
{
    if (key == PRESS_BACKSPACE)
        rub_out(typed);
    else if (key >= PRESS_UP || text_is_control(key))
        return false;
    else if (typed->length < LONGEST_LINE)
        buf_add_char(typed, key);
    return true;
}

void typing_draw(struct app *app, struct grid screen, int row, const char *label)
{
    int x = grid_text(screen, 1, row, label, ROLE_STRONG);
    x = chrome_text(screen, x, row, buf_text(&app->typed), ROLE_PLAIN, app->options.utf8);
    app->cursor_x = x < screen.width ? x : screen.width - 1;
    app->cursor_y = row;
}
