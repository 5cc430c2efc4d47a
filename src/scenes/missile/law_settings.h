// The settings with which the missile scene calls each law. For model.c alone.
#ifndef SCENES_MISSILE_LAW_SETTINGS_H
#define SCENES_MISSILE_LAW_SETTINGS_H

#include "sim/scene.h"

static const struct law_setting law_settings[] = {
    LAW_SETTING("wrap_angle", "wrap=on"),
    LAW_SETTING("pd_torque", "guidance=pursuit"),
    LAW_SETTING("pd_torque", "ki=0"),
    LAW_SETTING("bearing", "guidance=pursuit"),
    LAW_SETTING("intercept", "guidance=intercept"),
    LAW_SETTING("intercept", "ki=0"),
    LAW_SETTING_IF_ZERO("pid_step", "ki=0.3"),
    LAW_SETTING_IF_ZERO("anti_windup", "ki=0.3"),
    LAW_SETTING_IF_ZERO("anti_windup", "torque_limit=0.01"),
    LAW_SETTING("anti_windup", "anti_windup=on"),
    LAW_SETTING_IF_ZERO("low_pass", "filter=0.02"),
    LAW_SETTING("pd_torque", "controller=pid"),
    LAW_SETTING("intercept", "controller=pid"),
    LAW_SETTING("pid_step", "controller=pid"),
    LAW_SETTING("anti_windup", "controller=pid"),
    LAW_SETTING("missile_controller", "controller=custom"),
    {0},
};

#endif
