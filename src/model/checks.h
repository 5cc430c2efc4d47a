// Mistakes in a model that would compile, and give a wrong figure.
#ifndef MODEL_CHECKS_H
#define MODEL_CHECKS_H

#include "model/units.h"

#define MODEL_DEGREES_TWICE "an angle written with 'deg' is kept in radians, so its unit is rad"

// False at the first, with its line.
bool model_check(struct model *model, int *line, struct error *error);

#endif
