// From a model's definitions to a scene that runs.
#ifndef MODEL_COMPILE_H
#define MODEL_COMPILE_H

#include "model/model.h"

// Every expression must have been read. Fails on a circle of definitions or on too much
// arithmetic, and gives the line at fault.
bool model_compile(struct model *model, int *line, struct error *error);

#endif
