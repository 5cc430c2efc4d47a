// Where the panes of a step go on a screen of any size.
#ifndef TUI_LAYOUT_H
#define TUI_LAYOUT_H

#include "render/grid.h"

#include <stdbool.h>

enum zoom { ZOOM_NONE, ZOOM_PICTURE, ZOOM_GRAPH, ZOOM_TEXT, ZOOM_TABLES, ZOOM_COUNT };

// How much room the step's plot claims from the picture.
enum graph_size { GRAPH_ABSENT, GRAPH_SMALL, GRAPH_SUBJECT, GRAPH_SWEEP, GRAPH_ALONE };

enum { LAYOUT_SPARE_GRAPHS = 3 };

struct layout_needs {
    int controls, figures; // rows
    int text;              // rows at the width that it gets; 0 if not known
    enum graph_size graph;
    int spare_graphs; // that could be shown if there is room
    enum zoom zoom;
    bool text_alone;
};

// Views of the body; one that is not shown is empty. Each graph, the figures and the controls
// begin with a row for a rule, and so does `text` when `text_ruled`.
struct layout {
    struct grid text, controls, picture, graph, figures;
    struct grid spare[LAYOUT_SPARE_GRAPHS]; // in what the text leaves, or else at the right
    struct grid inner_divider;              // between the picture and a graph beside it
    struct grid divider;                    // between the text's column and the picture's
    bool text_ruled;
};

struct layout layout_of(struct grid body, struct layout_needs needs);

#endif
