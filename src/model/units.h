// What the units of a model's quantities imply.
#ifndef MODEL_UNITS_H
#define MODEL_UNITS_H

#include "model/model.h"

const char *model_unit_of(struct model *model, const struct model_definition *definition);
bool model_unit_is_degrees(const char *unit);

// For a metric that is just a signal, or one call: the unit that it comes out in. Otherwise "".
const char *model_natural_unit(struct model *model, const struct expr *metric);

// Whether its bodies are placed by lengths in metres, none of them magnified.
bool model_is_to_scale(struct model *model);

#endif
