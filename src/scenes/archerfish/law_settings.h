// The settings with which the archerfish scene calls each law. For model.c alone.
#ifndef SCENES_ARCHERFISH_LAW_SETTINGS_H
#define SCENES_ARCHERFISH_LAW_SETTINGS_H

#include "sim/scene.h"

static const struct law_setting law_settings[] = {
    LAW_SETTING("launch_vacuum", "aim=vacuum", "aim=straight"),
    LAW_SETTING("launch_drag", "aim=drag"),
    {0},
};

#endif
