// Where the panes of a step go on a screen of any size.
#ifndef TUI_LAYOUT_H
#define TUI_LAYOUT_H

#include "render/grid.h"

#include <stdbool.h>

enum zoom { ZOOM_NONE, ZOOM_PICTURE, ZOOM_GRAPH, ZOOM_TEXT, ZOOM_TABLES, ZOOM_COUNT };

struct layout_needs {
    int controls, figures; // rows
    bool graph;
    bool large_graph; // a sweep, which matters more than the picture
    enum zoom zoom;
};

// Views of the body; one that is not shown is empty. The graph, the figures and the controls each
// begin with a row for a rule, and so does `text` when `text_ruled`.
struct layout {
    struct grid text, controls, picture, graph, figures;
    struct grid divider; // the column between two panes side by side
    bool text_ruled;
};

struct layout layout_of(struct grid body, struct layout_needs needs);

#endif
