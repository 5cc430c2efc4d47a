// The settings with which the damper scene calls each law. For model.c alone.
#ifndef SCENES_DAMPER_LAW_SETTINGS_H
#define SCENES_DAMPER_LAW_SETTINGS_H

#include "sim/scene.h"

static const struct law_setting law_settings[] = {
    LAW_SETTING("reduced_inertia", "clamp=exact"),
    LAW_SETTING("clamp_torque", "clamp=exact", "clamp=recipe"),
    {0},
};

#endif
