// The chain has no closed form against time.
#include "sim/curves.h"

#include "base/mem.h"
#include "scenes/snake/model.h"

static bool navigates(const double *p)
{
    return p[SNAKE_NAVIGATE] > 0;
}

static bool turns(const double *p)
{
    return navigates(p) || p[SNAKE_STEER] != 0;
}

static const struct curve_choice choices[] = {
    {GRAPH_OF(SNAKE_GOAL_DISTANCE), navigates},
    {GRAPH_OF(SNAKE_HEADING), turns},
    {GRAPH_OF(SNAKE_VELOCITY), NULL},
    {GRAPH_OF_BOTH(SNAKE_JOINT_ANGLE, SNAKE_JOINT_TARGET), NULL},
    {GRAPH_OF(SNAKE_PROPULSION), NULL},
};

static const struct curve_figure figures[] = {
    {"forward_speed", SNAKE_VELOCITY, FEATURE_LATE_MEAN, NULL},
    {"lag", SNAKE_JOINT_ANGLE, FEATURE_LAG, NULL},
    {"swing", SNAKE_JOINT_ANGLE, FEATURE_LAST_PEAK, NULL},
    {"time_to_goal", SNAKE_GOAL_DISTANCE, FEATURE_MOMENT, NULL},
};

const struct scene_curves snake_curves = {CURVE_TABLES};
