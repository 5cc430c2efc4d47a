// Drawing a moment of a run.
#ifndef SIM_PICTURE_H
#define SIM_PICTURE_H

#include "render/drawing.h"
#include "render/palette.h"
#include "sim/frames.h"
#include "typeset/symbol_roles.h"

// What the mouse can drag.
struct picture_handle {
    bool exists;
    struct camera camera; // between the pane's cells and metres
    vec2 at;              // m, just now
    int x_param, y_param; // that place it
};

struct diagram;

struct picture {
    const struct frames *now;
    const struct frames *before; // drawn as a ghost; or NULL
    const char *before_name;     // for the legend: "before", "mystery" or "reference"
    bool to_match;               // it is one of the last two, and its settings may be a secret
    double time;                 // s
    unsigned overlays;           // bit i turns on overlay i of picture_overlays
    bool braille;
    bool unicode;                      // symbols may be Greek letters
    const struct picture_handle *held; // during a drag, to keep the camera still; or NULL
    int corner; // columns at the right of the second row that the caller will write over

    // Draws over the scene, in the panel that it leaves in use; or NULL.
    void (*add_shapes)(struct diagram *diagram, const void *context);
    const void *context;
};

// The arrows and construction lines that a step can ask for by name, NULL-ended.
const char *const *picture_overlays(const struct scene *scene);

bool picture_is_blank(const struct scene *scene); // then its plot takes the room

const struct palette *picture_palette(const struct scene *scene);

// The symbols that the pictures of a run name, with their roles.
struct symbol_roles picture_symbols(const struct frames *frames, unsigned overlays);

struct picture_handle picture_handle(const struct picture *picture, int width, int height);

// Frames the action so that it fills a pane of so many cells, with trails and a scale bar.
struct drawing picture_drawing(const struct picture *picture, int width, int height);

// The same, turned into cells.
void picture_draw(struct grid area, const struct picture *picture);

#endif
