// What can be set and measured in the snake scene. For model.c alone.
#ifndef SCENES_SNAKE_TABLES_H
#define SCENES_SNAKE_TABLES_H

#include "scenes/snake/model.h"
#include "sim/scene_tables.h"

enum { SPEED, POWER, COST, FORWARD_SPEED, TURN_RATE, LAG, SWING, TIME_TO_GOAL };
enum { DT, MASS, TOTAL_MASS, INERTIA, JOINT, LENGTH };

// clang-format off
static const struct param params[] = {
    COMMON_PARAM_ROWS(3),
    [SNAKE_LINKS] = {.is = QUANTITY("links", "N", "", "how many links"), .initial = 10,
                     .teaching = {3, 20}, .increment = 1, .valid = {3, WORLD_MAX_BODIES}, .whole = true},
    [SNAKE_AMPLITUDE] = NUMBER("amplitude", "A", "rad", "largest bend asked of a joint", 0.6, 0, 1.5, 0.1, -10, 10),
    [SNAKE_FREQUENCY] = NUMBER("frequency", "\\omega", "rad/s", "how fast each joint swings to and fro", 4, 0, 10, 0.5, -1000, 1000),
    [SNAKE_PHASE] = NUMBER("phase", "\\phi", "rad", "how far each joint runs ahead of the one behind it",
                           0.8, -2, 2, 0.1, -100, 100),
    [SNAKE_STEER] = NUMBER("steer", "\\gamma", "rad", "bend added to every joint", 0, -0.4, 0.4, 0.05, -10, 10),
    [SNAKE_KP] = NUMBER("kp", "k_p", "N m/rad", "torque for each radian of error",
                        8, 0.5, 600, LOGARITHMIC, 0, 1e7),
    [SNAKE_KD] = NUMBER("kd", "k_d", "N m s", "braking torque for each rad/s of bending",
                        0.1, 0.01, 2, LOGARITHMIC, -1e4, 1e4),
    [SNAKE_LATERAL_DRAG] = NUMBER("lateral_drag", "k_s", "1/s", "how hard the ground resists sliding sideways",
                                  51, 1, 600, LOGARITHMIC, 0, 1e7),
    [SNAKE_NAVIGATE] = CHOICE("navigate", "whether it steers itself to the goal", 0, "off", "on"),
    [SNAKE_GOAL_X] = NUMBER("goal_x", "x_G", "m", "where the goal is", 5, -8, 8, 1, -1e4, 1e4),
    [SNAKE_GOAL_Y] = NUMBER("goal_y", "y_G", "m", "where the goal is", 3, -8, 8, 1, -1e4, 1e4),
};

static const struct quantity signals[] = {
    [SNAKE_X] = QUANTITY("x", "x", "m", "the centre of mass"),
    [SNAKE_Y] = QUANTITY("y", "y", "m", "the centre of mass"),
    [SNAKE_JOINT_ANGLE] = QUANTITY("joint_angle", "\\theta", "rad", "bend of the middle joint"),
    [SNAKE_JOINT_TARGET] = QUANTITY("joint_target", "\\theta_i", "rad", "the bend asked of the middle joint"),
    [SNAKE_JOINT_TORQUE] = QUANTITY("joint_torque", "\\tau", "N m", "of the middle motor, on the link ahead"),
    [SNAKE_SPIN_A] = QUANTITY("spin_a", "\\omega_A", "rad/s", "of link A, behind the middle joint"),
    [SNAKE_SPIN_B] = QUANTITY("spin_b", "\\omega_B", "rad/s", "of link B, ahead of the middle joint"),
    [SNAKE_SIDE_SPEED] = QUANTITY("side_speed", "v_s", "m/s", "of link A, to its left"),
    [SNAKE_SIDE_FORCE] = QUANTITY("side_force", "F_s", "N", "the ground's push on link A, to its left"),
    [SNAKE_HEADING] = QUANTITY("heading", "\\psi", "rad", "mean direction of the links"),
    [SNAKE_VELOCITY] = QUANTITY("velocity", "u", "m/s", "of the centre of mass, along the heading"),
    [SNAKE_PROPULSION] = QUANTITY("propulsion", "F", "N", "all the sideways pushes, summed along the heading"),
    [SNAKE_STEERING] = QUANTITY("steering", "", "rad", "bend added to every joint just now"),
    [SNAKE_GOAL_DISTANCE] = QUANTITY("goal_distance", "d", "m", "from the centre of mass to the goal"),
    [SNAKE_ANGLE_A] = QUANTITY("angle_a", "\\alpha_A", "rad", "direction of the link behind the middle joint"),
    [SNAKE_ANGLE_B] = QUANTITY("angle_b", "\\alpha_B", "rad", "direction of the link ahead of the middle joint"),
    [SNAKE_VX_A] = QUANTITY("vx_a", "v_x", "m/s", "velocity of link A, behind the middle joint"),
    [SNAKE_VY_A] = QUANTITY("vy_a", "v_y", "m/s", "velocity of link A, behind the middle joint"),
};

// All but the last are taken over the second half of the run.
static const struct quantity metrics[] = {
    [SPEED] = QUANTITY("speed", "v", "m/s", "straight-line distance over time, in the second half"),
    [POWER] = QUANTITY("power", "P", "W", "net work of the motors over time, in the second half"),
    [COST] = QUANTITY("cost_of_transport", "C", "", "power over weight times speed"),
    [FORWARD_SPEED] = QUANTITY("forward_speed", "", "m/s", "mean velocity; negative if it goes tail first"),
    [TURN_RATE] = QUANTITY("turn_rate", "\\Omega", "rad/s", "mean rate of turn, to the left"),
    [LAG] = QUANTITY("lag", "\\delta", "rad", "of the middle joint behind its target"),
    [SWING] = QUANTITY("swing", "", "%", "of the amplitude that the middle joint reaches"),
    [TIME_TO_GOAL] = QUANTITY("time_to_goal", "", "s", "until the centre of mass is within 0.5 m of the goal"),
};

static const struct quantity constants[] = {
    [DT] = DT_ROW,
    [MASS] = QUANTITY("mass", "m", "kg", "of one link"),
    [TOTAL_MASS] = QUANTITY("total_mass", "M", "kg", "of the snake"),
    [INERTIA] = QUANTITY("inertia", "I", "kg m^2", "of one link about its centre"),
    [JOINT] = QUANTITY("joint", "i", "", "number of the middle joint, from 0 at the tail"),
    [LENGTH] = QUANTITY("length", "L", "m", "of one link"),
};

static const struct preset presets[] = {
    {"recipe", MATTER_SETTINGS "amplitude=0.6 frequency=4 phase=0.8 kp=8 kd=1/60 air_drag=3 lateral_drag=14167",
     "a common Matter.js recipe: a slip of units in the friction makes it explode"},
};
// clang-format on

#endif
