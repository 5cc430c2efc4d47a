#include "tui/list.h"

#include "terminal/terminal.h"
#include "tui/chrome.h"

int list_first_row(int chosen, int count, int rows)
{
    int first = chosen - rows / 2 < count - rows ? chosen - rows / 2 : count - rows;
    return first > 0 ? first : 0;
}

void list_draw_entry(const struct app *app, struct grid line, int index, bool chosen,
                     const char *title)
{
    enum role role = chosen ? ROLE_STRONG : ROLE_PLAIN;
    int x = grid_textf(line, 0, 0, role, " %c%2d  ", chosen ? '>' : ' ', index + 1);
    chrome_text(line, x, 0, title, role, app->unicode);
}

int list_way(uint32_t key)
{
    return (key == PRESS_DOWN || key == 'j') - (key == PRESS_UP || key == 'k');
}

bool list_accepts(uint32_t key)
{
    return key == PRESS_ENTER || key == PRESS_RIGHT || key == ' ' || key == 'l';
}
