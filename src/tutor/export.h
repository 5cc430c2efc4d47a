// Saving the present run, or its program, for use elsewhere.
#ifndef TUTOR_EXPORT_H
#define TUTOR_EXPORT_H

#include "tutor/sweeps.h"
#include "tutor/tutor.h"

// The plot that is in view. A zeroed one stands for the step's own plots.
struct export_view {
    const struct graph *graph;
    struct sweeps *sweeps; // in place of a graph; its sweep is finished first
    int metric;            // of the sweep
};

// Writes SCENE-N.csv, the command that repeats it as SCENE-N.sh, and the plot as SCENE-N.svg: all
// or none, in the present folder, under the first N that is free. The tutor's message says how it
// went. A run that the learner's function drove is saved frame by frame, and its script says that
// it is not repeated.
void export_run(struct tutor *tutor, struct export_view view);

// Writes the setup that is shown as SCENE-matter-N.js and .html, in the present folder under the
// first N that is free. The tutor's message says how it went.
void export_program(struct tutor *tutor);

// The heart of that program, or NULL and a message. The caller frees it.
char *export_program_preview(struct tutor *tutor);

#endif
