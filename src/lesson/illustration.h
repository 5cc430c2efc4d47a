// A `diagram` block of a Why: one moment of the scene's picture, some shapes, or both.
#ifndef LESSON_ILLUSTRATION_H
#define LESSON_ILLUSTRATION_H

#include "lesson/formula.h"
#include "lesson/problems.h"
#include "sim/recording.h"
#include "sim/sketch.h"

enum { ILLUSTRATION_MAX_STEPS = 100000 }; // simulated, since it is run while the learner waits

struct illustration {
    const struct markdown *block;
    char *caption; // prose
    struct setup setup;
    double moment; // s
    unsigned overlays;
    bool shapes_alone;
    int rows;
    struct sketch *sketches;
    int sketch_count;
    struct formula names; // of all their expressions
    bool broken;          // part of it could not be read. Never so from lesson_load
};

bool illustration_is_meant(const struct markdown *block);
void illustration_parse(struct illustration *illustration, const struct step *step,
                        const struct markdown *block, struct problems *problems);
void illustration_free(struct illustration *illustration);

// An illustration with its run made, ready to draw.
struct still {
    const struct illustration *illustration;
    struct recording run; // its outcome has the signals of the moment
    double *values;       // for the expressions of its shapes
};

void still_make(struct still *still, const struct illustration *illustration);
void still_free(struct still *still);

void still_add_roles(const struct still *still, struct symbol_roles *roles); // of what it names

// `rows` cells tall. Its shapes take their colours from `roles`.
struct drawing still_drawing(const struct still *still, const struct symbol_roles *roles, int width,
                             bool unicode);

#endif
