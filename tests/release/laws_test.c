// Students' files are written against laws.h, so its released signatures and fields stay.
#include "laws/laws.h"
#include "support/suite.h"

// NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot be bracketed
#define IS(value, type) ck_assert_msg(_Generic(value, type : 1, default : 0), #value " has changed")

START_TEST(laws_keep_their_signatures)
{
    typedef struct joints joints;
    IS(law_damper_torque, double (*)(double, double, double));
    IS(law_reduced_inertia, double (*)(double, double));
    IS(law_clamp_torque, double (*)(double, double, double, double));
    IS(law_euler_step, struct motion(*)(struct motion, double, double, double));
    IS(law_bearing, double (*)(vec2, vec2));
    IS(law_wrap_angle, double (*)(double));
    IS(law_pd_torque, double (*)(double, double, double, double));
    IS(law_thrust, vec2(*)(double, double));
    IS(law_intercept, struct controls(*)(struct chase, double, double, double));
    IS(law_forward_kinematics, vec2(*)(double, double, joints));
    IS(law_inverse_kinematics, joints(*)(double, double, vec2, bool));
    IS(law_joint_pd, struct link_torques(*)(double, double, joints, joints, joints));
    IS(law_gravity_torque, joints(*)(double, double, double, double, double, joints));
    IS(law_launch_vacuum, vec2(*)(vec2, double, double));
    IS(law_launch_drag, vec2(*)(vec2, double, double, double, double));
    IS(law_snell, double (*)(double, double));
    IS(law_impact, vec2(*)(double, vec2, double, vec2));
    IS(law_serpenoid, double (*)(double, double, double, double, int, double));
    IS(law_chain_torques,
       void (*)(int, double, double, const double *, const double *, const double *, double *));
    IS(law_lateral_drag, vec2(*)(double, double, vec2, vec2));
    IS(law_steer_to_goal, double (*)(vec2, double, vec2));
}
END_TEST

// Students fill these in by position.
START_TEST(structures_keep_their_fields_in_order)
{
    vec2 point = {1, 2};
    ck_assert(point.x == 1 && point.y == 2);
    struct motion motion = {1, 2};
    ck_assert(motion.position == 1 && motion.velocity == 2);
    struct joints joints = {1, 2};
    ck_assert(joints.shoulder == 1 && joints.elbow == 2);
    struct link_torques torques = {1, 2};
    ck_assert(torques.upper == 1 && torques.forearm == 2);
    struct controls controls = {1, 2};
    ck_assert(controls.torque == 1 && controls.throttle == 2);
    struct chase chase = {{1, 0}, {2, 0}, 3, 4, {5, 0}, {6, 0}};
    ck_assert(chase.position.x == 1 && chase.velocity.x == 2 && chase.heading == 3);
    ck_assert(chase.spin == 4 && chase.target.x == 5 && chase.target_velocity.x == 6);
}
END_TEST

START_TEST(the_vector_functions_come_with_them)
{
    IS(vec2_add, vec2(*)(vec2, vec2));
    IS(vec2_sub, vec2(*)(vec2, vec2));
    IS(vec2_scale, vec2(*)(vec2, double));
    IS(vec2_dot, double (*)(vec2, vec2));
    IS(vec2_cross, double (*)(vec2, vec2));
    IS(vec2_length, double (*)(vec2));
    IS(vec2_left, vec2(*)(vec2));
    IS(vec2_polar, vec2(*)(double, double));
    IS(vec2_turn, vec2(*)(vec2, vec2));
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, laws_keep_their_signatures);
    tcase_add_test(cases, structures_keep_their_fields_in_order);
    tcase_add_test(cases, the_vector_functions_come_with_them);
}
