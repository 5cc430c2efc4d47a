// The scene of a step that is text alone. It runs and draws as any other, with nothing in it.
#ifndef SCENES_NONE_H
#define SCENES_NONE_H

#include "sim/scene.h"

extern const struct scene scene_none;

#endif
