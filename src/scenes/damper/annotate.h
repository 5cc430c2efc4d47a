// The arrows, angles and names round one run's bar.
#ifndef SCENES_DAMPER_ANNOTATE_H
#define SCENES_DAMPER_ANNOTATE_H

#include "sim/diagram.h"

void damper_draw_guides(struct diagram *diagram, const struct run_view *run); // under the bodies
void damper_annotate(struct diagram *diagram, const struct run_view *run);    // over them

#endif
