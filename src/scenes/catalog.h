// The scenes that ship.
#ifndef SCENES_CATALOG_H
#define SCENES_CATALOG_H

#include "sim/scene.h"

// Generated from the folders that src/scenes/local.mk includes; NULL ends it.
extern const struct scene *const scene_list[];

const struct scene *scene_find(const char *name, struct error *error); // NULL if unknown

#endif
