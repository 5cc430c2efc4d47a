#include "tui/list.h"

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

void list_mark_row(const struct app *app, struct grid line, int index)
{
    hotspot_mark(app->search, line, (struct hotspot){.kind = HOTSPOT_ROW, .index = index});
}

int list_row_clicked(struct click click, int chosen, int count)
{
    int row = click.wheel ? chosen + click.wheel : click.spot.index;
    return row >= 0 && row < count ? row : chosen;
}

int list_way(struct request request)
{
    return request.id == ACTION_CHOOSE || request.id == ACTION_CHOOSE_BACK ? request.value : 0;
}

bool list_accepts(struct request request)
{
    return request.id == ACTION_KEEP || request.id == ACTION_MORE || request.id == ACTION_PAUSE;
}
