// The bar, the base and the damper between them, about a pin at the origin.
#ifndef SCENES_DAMPER_PARTS_H
#define SCENES_DAMPER_PARTS_H

#include "scenes/damper/model.h"
#include "sim/diagram.h"

#define DAMPER_REACH (DAMPER_OFFSET + DAMPER_BAR_LENGTH / 2) // m, from the pin to the bar's tip
#define DAMPER_PIN ((vec2){0, 0})

bool damper_base_is_free(const struct run_view *run);
double damper_base_angle(const struct run_view *run);

// The path of the bar's tip in its first `count` frames, at most one turn.
struct arc damper_swept(const struct run_view *run, int count);

// Whether the panel in use is large enough for the damper's drum and for names in full.
bool damper_is_large(const struct drawing *drawing);

void damper_draw_base(struct drawing *drawing, const struct run_view *run, bool ceiling);
void damper_draw_length(struct drawing *drawing, vec2 end, enum role role);  // of bar, from the pin
void damper_draw_hinge(struct drawing *drawing, const struct run_view *run); // a drum of oil
double damper_bar_width(const struct drawing *drawing);                      // m, as drawn

#endif
