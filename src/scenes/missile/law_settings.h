// The settings with which the missile scene calls each law. For model.c alone.
#ifndef SCENES_MISSILE_LAW_SETTINGS_H
#define SCENES_MISSILE_LAW_SETTINGS_H

#include "sim/scene.h"

static const struct law_setting law_settings[] = {
    LAW_SETTING("wrap_angle", "wrap=on"),
    LAW_SETTING("pd_torque", "guidance=pursuit"),
    LAW_SETTING("bearing", "guidance=pursuit"),
    LAW_SETTING("intercept", "guidance=intercept"),
    {0},
};

#endif
