// Where metres land in a pane. A pane is measured in cells, each twice as tall as it is wide, from
// its top left; a back end with no cells takes one to be the size of a letter.
#ifndef RENDER_CAMERA_H
#define RENDER_CAMERA_H

#include "physics/vec2.h"

enum { CELL_ASPECT = 2 };

struct box {
    vec2 low, high; // m
};

#define BOX_EMPTY ((struct box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

void box_add(struct box *box, vec2 point, double radius); // unless the point is not finite

// Room to keep around the action, in cells, for what is drawn at a fixed size.
struct margins {
    double left, right, top, bottom;
};

struct camera {
    int x, y, width, height; // cells: its panel, outside which it shows nothing
    double scale;            // columns a metre
    vec2 origin;             // cells, in the panel: where the world's origin is
};

// Shows `box` as large as it fits, near the centre, with the world's origin in the middle of a
// cell.
void camera_frame(struct camera *camera, struct box box, struct margins margins);

// Puts `point` in the middle of the room between the margins, to the nearest cell.
void camera_centre(struct camera *camera, vec2 point, double scale, struct margins margins);

// Between metres and cells of the panel.
vec2 camera_cell(const struct camera *camera, vec2 point);
vec2 camera_point(const struct camera *camera, vec2 cell);
double camera_metres(const struct camera *camera, double columns);
struct box camera_view(const struct camera *camera);

#endif
