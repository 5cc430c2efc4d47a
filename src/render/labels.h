// Labels are placed last, when it is known what each would hide.
#ifndef RENDER_LABELS_H
#define RENDER_LABELS_H

#include "render/drawing.h"

struct label_place {
    int x, y, width;           // cells
    const struct shape *label; // NULL for the drawing's corner
};

// Writes them into the grid, and returns where they went. The caller frees the list.
struct label_place *labels_place(struct grid grid, const struct drawing *drawing, int *count);

#endif
