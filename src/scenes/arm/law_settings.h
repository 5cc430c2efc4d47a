// The settings with which the arm scene calls each law. For model.c alone.
#ifndef SCENES_ARM_LAW_SETTINGS_H
#define SCENES_ARM_LAW_SETTINGS_H

#include "sim/scene.h"

static const struct law_setting law_settings[] = {
    LAW_SETTING("forward_kinematics", "aim=angles", "drive=teleport"),
    LAW_SETTING("inverse_kinematics", "aim=target"),
    LAW_SETTING("joint_pd", "drive=joint"),
    LAW_SETTING("gravity_torque", "gravity_comp=on"),
    {0},
};

#endif
