// The settings with which the snake scene calls each law. For model.c alone.
#ifndef SCENES_SNAKE_LAW_SETTINGS_H
#define SCENES_SNAKE_LAW_SETTINGS_H

#include "sim/scene.h"

static const struct law_setting law_settings[] = {
    LAW_SETTING("steer_to_goal", "navigate=on"),
    {0},
};

#endif
