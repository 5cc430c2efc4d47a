#include "tui/layout.h"

enum { SIDE_BY_SIDE = 76, TEXT_WIDTH = 39, WIDEST_TEXT = 64, NARROWEST_GRAPH = 28 }; // columns
enum { WIDEST_TEXT_ALONE = 90 }; // longer lines are hard to read

// Rows. A graph spends two of them on its title and its x axis.
enum {
    LEAST_PICTURE = 5,
    LEAST_GRAPH = 6,
    SMALL_GRAPH = 8,
    SUBJECT_GRAPH = 12,
    LEAST_SPARE_GRAPH = 9,
    GOOD_SPARE_GRAPH = 13,
    ROOM_BESIDE_SWEEP = 26,
    SMALL_BODY = 21 // on a screen of 24 rows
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

// Under the picture; 0 if there is no room there.
static int graph_rows(enum graph_size size, int room)
{
    if (size == GRAPH_ALONE)
        return room;
    if (size == GRAPH_SWEEP)
        return room < ROOM_BESIDE_SWEEP ? room : room * 3 / 5;
    if (size == GRAPH_SUBJECT)
        return room < SUBJECT_GRAPH + LEAST_PICTURE ? room : most(SUBJECT_GRAPH, room * 3 / 5);
    if (size == GRAPH_SMALL && room >= 2 * (SMALL_GRAPH - 1))
        return most(least(SMALL_GRAPH, room / 2), room * 3 / 8);
    return 0;
}

static void share_picture(struct layout *layout, struct grid area, enum graph_size size)
{
    int rows = graph_rows(size, area.height);
    if (rows > 0) {
        layout->graph = cut_bottom(&area, rows);
    } else if (size == GRAPH_SMALL && area.height >= LEAST_GRAPH &&
               area.width >= 2 * NARROWEST_GRAPH) {
        layout->graph = cut_right(&area, area.width / 2);
        layout->inner_divider = cut_right(&area, 1);
    }
    layout->picture = area;
}

// The text has what it needs, then the controls, and graphs take what is left.
static void share_text(struct layout *layout, struct grid area, struct layout_needs needs)
{
    int text = needs.text > 0 ? needs.text + 1 : area.height;
    int controls = most(area.height / 5, area.height - text - 1);
    layout->controls = cut_bottom(&area, ruled(needs.controls, controls));
    // On a small screen the step's subject is enough to look at.
    int room = area.height > SMALL_BODY ? area.height - text : 0;
    int count = room < LEAST_SPARE_GRAPH ? 0 : most(room / GOOD_SPARE_GRAPH, 1);
    for (count = least(count, least(needs.spare_graphs, LAYOUT_SPARE_GRAPHS)); count > 0; count--) {
        layout->spare[count - 1] = cut_bottom(&area, least(room / count, area.width / 2));
        room -= layout->spare[count - 1].height;
    }
    layout->text = area;
}

static struct layout side_by_side(struct grid body, struct layout_needs needs)
{
    struct layout layout = {0};
    int left = least(TEXT_WIDTH + most(body.width - 80, 0) / 4, WIDEST_TEXT);
    struct grid right = cut_right(&body, body.width - left - 1);
    layout.divider = cut_right(&body, 1);
    share_text(&layout, body, needs);
    int figures = SMALL_BODY / 6 + (right.height - SMALL_BODY) * 2 / 3;
    layout.figures = cut_bottom(&right, ruled(needs.figures, most(figures, right.height / 9)));
    // Where a Why has filled the text's column, a tall screen still gets its second graph.
    if (needs.spare_graphs > 0 && layout.spare[0].height == 0 && needs.graph != GRAPH_SWEEP &&
        right.height >= 4 * LEAST_SPARE_GRAPH)
        layout.spare[0] = cut_bottom(&right, right.height / 4);
    share_picture(&layout, right, needs.graph);
    return layout;
}

static struct layout stacked(struct grid body, struct layout_needs needs)
{
    struct layout layout = {0};
    int room = body.height / 12;
    layout.controls = cut_bottom(&body, ruled(needs.controls, room));
    layout.figures = cut_bottom(&body, body.height < 12 ? 0 : ruled(needs.figures, room));
    int text = body.height * 2 / 5;
    // Where a graph has the room to itself, its x axis does for the rule above the text.
    layout.text_ruled = graph_rows(needs.graph, body.height - text) < body.height - text;
    layout.text = cut_bottom(&body, text + layout.text_ruled);
    share_picture(&layout, body, needs.graph);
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
    *(needs.zoom == ZOOM_TEXT                                  ? &layout.text
      : needs.zoom == ZOOM_GRAPH || needs.graph == GRAPH_ALONE ? &layout.graph
                                                               : &layout.picture) = body;
    return layout;
}

struct layout layout_of(struct grid body, struct layout_needs needs)
{
    if (needs.text_alone)
        return (struct layout){.text = grid_view(body, 0, 0, WIDEST_TEXT_ALONE, body.height)};
    if (needs.zoom != ZOOM_NONE)
        return zoomed(body, needs);
    return body.width >= SIDE_BY_SIDE ? side_by_side(body, needs) : stacked(body, needs);
}
