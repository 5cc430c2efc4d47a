#include "tui/layout.h"

enum {
    SIDE_BY_SIDE = 76,
    TEXT_WIDTH = 39,
    WIDEST_TEXT = 60,
    LEAST_GRAPH = 7,
    NARROWEST_GRAPH = 28
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int most(int a, int b)
{
    return a > b ? a : b;
}

static struct grid cut_bottom(struct grid *area, int rows)
{
    rows = least(rows, area->height);
    struct grid cut = grid_view(*area, 0, area->height - rows, area->width, rows);
    area->height -= rows;
    return cut;
}

static struct grid cut_right(struct grid *area, int columns)
{
    struct grid cut = grid_view(*area, area->width - columns, 0, columns, area->height);
    area->width -= cut.width;
    return cut;
}

static int ruled(int rows, int room)
{
    return rows > 0 ? 1 + least(rows, most(room, 1)) : 0;
}

static void share_picture(struct layout *layout, struct grid area, struct layout_needs needs)
{
    if (needs.large_graph) {
        layout->graph = cut_bottom(&area, area.height < 26 ? area.height : area.height / 2);
    } else if (needs.graph && area.height >= 2 * LEAST_GRAPH) {
        layout->graph = cut_bottom(&area, most(LEAST_GRAPH, area.height / 3));
    } else if (needs.graph && area.height >= LEAST_GRAPH - 1 && area.width >= 2 * NARROWEST_GRAPH) {
        layout->graph = cut_right(&area, area.width / 2 - 2);
        cut_right(&area, 2);
    }
    layout->picture = area;
}

static struct layout side_by_side(struct grid body, struct layout_needs needs)
{
    struct layout layout = {0};
    int left = least(TEXT_WIDTH + most(body.width - 80, 0) / 4, WIDEST_TEXT);
    struct grid right = cut_right(&body, body.width - left - 1);
    layout.divider = cut_right(&body, 1);
    layout.controls = cut_bottom(&body, ruled(needs.controls, body.height / 5));
    layout.text = body;
    layout.figures = cut_bottom(&right, ruled(needs.figures, right.height / 6));
    share_picture(&layout, right, needs);
    return layout;
}

static struct layout stacked(struct grid body, struct layout_needs needs)
{
    struct layout layout = {.text_ruled = true};
    int room = body.height / 12;
    layout.controls = cut_bottom(&body, ruled(needs.controls, room));
    layout.figures = cut_bottom(&body, body.height < 12 ? 0 : ruled(needs.figures, room));
    layout.text = cut_bottom(&body, body.height * 2 / 5 + 1);
    share_picture(&layout, body, needs);
    return layout;
}

static struct layout zoomed(struct grid body, struct layout_needs needs)
{
    struct layout layout = {0};
    if (needs.zoom == ZOOM_TABLES) {
        layout.figures = cut_bottom(&body, ruled(needs.figures, body.height / 2));
        layout.controls = body;
        return layout;
    }
    layout.controls = cut_bottom(&body, 2);
    *(needs.zoom == ZOOM_PICTURE ? &layout.picture
      : needs.zoom == ZOOM_GRAPH ? &layout.graph
                                 : &layout.text) = body;
    return layout;
}

struct layout layout_of(struct grid body, struct layout_needs needs)
{
    if (needs.zoom != ZOOM_NONE)
        return zoomed(body, needs);
    return body.width >= SIDE_BY_SIDE ? side_by_side(body, needs) : stacked(body, needs);
}
