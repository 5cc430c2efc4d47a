// Mistakes in a model that would compile, and give a wrong figure.
#ifndef MODEL_SLIPS_H
#define MODEL_SLIPS_H

#include "model/model.h"

#define MODEL_DEGREES_TWICE "an angle written with 'deg' is kept in radians, so its unit is rad"

bool model_unit_is_degrees(const char *unit);

// For a metric that is just a signal, or one call: the unit that it comes out in. Otherwise "".
const char *model_natural_unit(struct model *model, const struct expr *metric);

// False at the first, with its line.
bool model_check_slips(struct model *model, int *line, struct error *error);

#endif
