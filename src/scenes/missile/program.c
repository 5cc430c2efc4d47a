#include "sim/program.h"
#include "scenes/missile/model.h"

const struct scene_program missile_program = {
    .model = "missile.js",
    .view = "missile-view.js",
    .controls = (const char *const[]){"kp", "kd", "thrust", "lateral_drag", "air_drag",
                                      "target_speed", "guidance", "ki", "torque_limit",
                                      "anti_windup", "delay", "noise", "filter", NULL},
};
