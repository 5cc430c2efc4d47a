#include "tui/hotspot.h"

#include "tui/chrome.h"

int hotspot_column(const struct hotspot_search *search, struct grid area)
{
    if (!search || !grid_at(area, 0, 0))
        return -1;
    int x = search->x - chrome_column(search->screen, area);
    return grid_at(area, x, search->y - chrome_row(search->screen, area)) ? x : -1;
}

void hotspot_mark(struct hotspot_search *search, struct grid area, struct hotspot spot)
{
    if (hotspot_column(search, area) < 0)
        return;
    spot.x = chrome_column(search->screen, area);
    spot.y = chrome_row(search->screen, area);
    spot.width = area.width;
    search->found = spot;
}
