// What part of the plane a model's picture shows.
#ifndef MODEL_FRAMING_H
#define MODEL_FRAMING_H

#include "model/model.h"

enum framed_shapes { FRAMED_ALL, FRAMED_MOVING, FRAMED_SCENERY };

struct model_framing {
    struct box whole; // all that either run reaches before any blow-up
    vec2 size;        // m: the most that the shapes span at one moment
    bool follows;     // the camera may follow them, rather than let them get too small to see
    enum framed_shapes followed; // which of them
    struct margins margins;
};

bool model_shape_shows(const struct diagram *diagram, const struct model_shape *shape,
                       const double *values);

// Whether it shows points that leave trails, and no mechanism.
bool model_shows_paths(const struct model *model);

bool model_ghost_is_apart(const struct model *model); // in a panel of its own

struct model_framing model_framing(const struct diagram *diagram);

// Sets a panel's scale and origin for that moment of a run.
void model_frame(const struct diagram *diagram, const struct model_framing *framing,
                 const struct run_view *run, struct camera *panel);

#endif
