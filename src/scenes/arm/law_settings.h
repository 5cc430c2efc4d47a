// The settings with which the arm scene calls each law. For model.c alone.
#ifndef SCENES_ARM_LAW_SETTINGS_H
#define SCENES_ARM_LAW_SETTINGS_H

#include "sim/scene.h"

static const struct law_setting law_settings[] = {
    LAW_SETTING("forward_kinematics", "aim=angles", "drive=teleport"),
    LAW_SETTING("inverse_kinematics", "aim=target"),
    LAW_SETTING("joint_pd", "drive=joint"),
    LAW_SETTING("joint_pd", "ki=0"),
    LAW_SETTING("gravity_torque", "gravity_comp=on"),
    LAW_SETTING("pid_step", "drive=joint", "drive=link"),
    LAW_SETTING_IF_ZERO("pid_step", "ki=300"),
    LAW_SETTING("anti_windup", "drive=joint", "drive=link"),
    LAW_SETTING_IF_ZERO("anti_windup", "ki=300"),
    LAW_SETTING_IF_ZERO("anti_windup", "torque_limit=120"),
    LAW_SETTING("anti_windup", "anti_windup=on"),
    LAW_SETTING_IF_ZERO("low_pass", "filter=0.005"),
    LAW_SETTING("joint_pd", "controller=pid"),
    LAW_SETTING("gravity_torque", "controller=pid"),
    LAW_SETTING("pid_step", "controller=pid"),
    LAW_SETTING("anti_windup", "controller=pid"),
    LAW_SETTING("arm_controller", "controller=custom"),
    LAW_SETTING("arm_controller", "drive=joint"),
    {0},
};

#endif
