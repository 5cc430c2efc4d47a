#include "scenes/catalog.h"

#include "base/nearest.h"

#include <strings.h>

const struct scene *scene_find(const char *name, struct error *error)
{
    struct nearest nearest = {.typed = name};
    for (const struct scene *const *scene = scene_list; *scene; scene++) {
        if (strcasecmp((*scene)->name, name) == 0)
            return scene_check(*scene, error) ? *scene : NULL;
        nearest_offer(&nearest, (*scene)->name);
    }
    nearest_error(&nearest, "scene", error);
    return NULL;
}
