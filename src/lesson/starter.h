// A lesson to start from, on any scene.
#ifndef LESSON_STARTER_H
#define LESSON_STARTER_H

#include "sim/scene.h"

// Fills the template with figures from runs of the scene. The caller frees the text. NULL if no
// parameter makes a clear difference to a metric.
char *starter_text(const struct scene *scene); // with a copy of its block, if it is a model

#endif
