// What lies under the mouse. Whatever draws a thing also marks it, so the two cannot disagree.
#ifndef TUI_HOTSPOT_H
#define TUI_HOTSPOT_H

#include "sim/picture.h"

enum hotspot_kind {
    HOTSPOT_NONE,
    HOTSPOT_KEY,    // `index` is the key that it names
    HOTSPOT_ROW,    // row `index` of a list, of the settings or of the controls
    HOTSPOT_CHOICE, // choice number `value` in that row
    HOTSPOT_SLIDER, // in that row, with its brackets
    HOTSPOT_TEXT,
    HOTSPOT_PICTURE, // with its `handle`
    HOTSPOT_TIME,    // a plot, where the column under the mouse is `value` seconds
    HOTSPOT_SWEEP,   // a sweep, where that column is `value` of the parameter
};

struct hotspot {
    enum hotspot_kind kind;
    int index;
    double value;
    struct picture_handle handle;
    int x, y, width; // cells of the screen; filled in as it is marked
};

// A search for what is at one cell, made by drawing the screen.
struct hotspot_search {
    struct grid screen;
    int x, y;
    struct hotspot found; // the last that was marked over that cell
};

// In each of these, `area` is a view of the screen, and a NULL search means that none is under way.
int hotspot_column(const struct hotspot_search *search, struct grid area); // of the cell; or -1
void hotspot_mark(struct hotspot_search *search, struct grid area, struct hotspot spot);

#endif
