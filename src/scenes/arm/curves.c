// Two coupled links have no closed form against time.
#include "sim/curves.h"

#include "base/mem.h"
#include "scenes/arm/model.h"

static bool has_obstacle(const double *p)
{
    return p[ARM_OBSTACLE] != ARM_NO_OBSTACLE;
}

static const struct curve_choice choices[] = {
    {GRAPH_OF(ARM_TIP_DISTANCE), NULL},
    {GRAPH_OF(ARM_CONTACT_FORCE), has_obstacle},
    {GRAPH_OF_BOTH(ARM_SHOULDER_ANGLE, ARM_SHOULDER_GOAL), NULL},
    {GRAPH_OF_BOTH(ARM_ELBOW_ANGLE, ARM_ELBOW_GOAL), NULL},
    {GRAPH_OF(ARM_SHOULDER_TORQUE), NULL},
};

static const struct curve_figure figures[] = {
    {"tip_error", ARM_TIP_DISTANCE, FEATURE_END, NULL},
    {"settling_time", ARM_TIP_DISTANCE, FEATURE_MOMENT, NULL},
    {"settling_time", ARM_SHOULDER_ERROR, FEATURE_MOMENT, NULL},
    {"settling_time", ARM_SHOULDER_ANGLE, FEATURE_MOMENT, NULL},
    {"sag", ARM_SHOULDER_ERROR, FEATURE_END, NULL},
    {"sag", ARM_SHOULDER_ANGLE, FEATURE_END, NULL},
    {"peak_torque", ARM_SHOULDER_TORQUE, FEATURE_SIZE, NULL},
    {"knocked", ARM_TIP_DISTANCE, FEATURE_SIZE, NULL},
    {"crate_moved", ARM_CRATE_TRAVEL, FEATURE_END, NULL},
};

const struct scene_curves arm_curves = {CURVE_TABLES};
