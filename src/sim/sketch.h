// The shapes of `draw` lines, which are placed by expressions. `values` is for those expressions.
#ifndef SIM_SKETCH_H
#define SIM_SKETCH_H

#include "expr/expr.h"
#include "sim/diagram.h"

enum sketch_kind {
    SKETCH_LINE,
    SKETCH_ARROW,
    SKETCH_ARC,
    SKETCH_DISC,
    SKETCH_BOX,
    SKETCH_LABEL,
    SKETCH_ROD,
    SKETCH_SPRING,
    SKETCH_DAMPER,
    SKETCH_CIRCLE,
    SKETCH_GROUND, // level, and as wide as the picture
    SKETCH_WALL,   // between two points
    SKETCH_TURN,   // an arc with a head
    SKETCH_TRAIL,  // drawn by the caller, who has the run
    SKETCH_VIEW,   // two corners, which are covered and not drawn
};

enum { SKETCH_NUMBERS = 5 };

struct sketch {
    enum sketch_kind kind;
    struct expr *numbers[SKETCH_NUMBERS]; // m and rad, in the order written; the rest are NULL
    bool relative;                        // its end is given by `by`
    bool dashed;
    bool whole;  // a trail that shows the way ahead too
    char *label; // prose; or NULL
    int line;
};

// Free it even after a failure.
bool sketch_parse(struct sketch *sketch, const char *text, const struct expr_names *names,
                  struct error *error);
bool sketch_parse_view(struct sketch *sketch, const char *text, const struct expr_names *names,
                       struct error *error);
void sketch_free(struct sketch *sketch);

bool sketch_has_value(const struct sketch *sketch, const double *values);
vec2 sketch_point(const struct sketch *sketch, const double *values);          // its first
double sketch_trail_length(const struct sketch *sketch, const double *values); // s; may be infinite

// The role that `roles` has for a symbol in its label, or else the usual one for its kind.
enum role sketch_role(const struct sketch *sketch, const struct symbol_roles *roles);

// Both leave out a shape that has no value.
void sketch_cover(const struct sketch *sketch, const double *values, struct box *box);
void sketch_draw(const struct sketch *sketch, const double *values, enum role role,
                 struct diagram *diagram);

#endif
