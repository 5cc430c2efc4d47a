// Drawing a moment of a run.
#ifndef SIM_PICTURE_H
#define SIM_PICTURE_H

#include "render/drawing.h"
#include "sim/frames.h"

struct picture {
    const struct frames *now;
    const struct frames *before; // drawn as a ghost; or NULL
    const char *before_name;     // for the legend: "before", "mystery" or "reference"
    double time;                 // s
    unsigned overlays;           // bit i turns on overlay i of picture_overlays
    bool braille;
    int corner; // columns at the right of the second row that the caller will write over
};

// The arrows and construction lines that a step can ask for by name, NULL-ended.
const char *const *picture_overlays(const struct scene *scene);

// Frames the action so that it fills a pane of so many cells, with trails and a scale bar.
struct drawing picture_drawing(const struct picture *picture, int width, int height);

// The same, turned into cells.
void picture_draw(struct grid area, const struct picture *picture);

#endif
