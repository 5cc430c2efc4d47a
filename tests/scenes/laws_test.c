#include "laws/table.h"
#include "support/random.h"
#include "support/suite.h"
#include "tutor/source.h"

#include <stdlib.h>
#include <string.h>

enum { TRIALS = 500 };

START_TEST(inverse_then_forward_kinematics_returns_the_target)
{
    uint64_t seed = 1;
    for (int i = 0; i < TRIALS; i++) {
        double l1 = random_between(&seed, 0.5, 3), l2 = random_between(&seed, 0.5, 3);
        double distance = random_between(&seed, 0, 7), direction = random_between(&seed, -4, 4);
        bool up = i % 2;
        struct joints angle = law_inverse_kinematics(l1, l2, vec2_polar(distance, direction), up);
        double reached = fmax(1.001 * fabs(l1 - l2), fmin(distance, 0.999 * (l1 + l2)));
        vec2 tip = law_forward_kinematics(l1, l2, angle);
        ck_assert_double_lt(vec2_length(vec2_sub(tip, vec2_polar(reached, direction))), 1e-9);
        ck_assert(up == (angle.elbow < 0));
        ck_assert_double_le(fabs(angle.shoulder), M_PI);
    }
}
END_TEST

START_TEST(a_target_on_the_base_folds_the_arm)
{
    struct joints angle = law_inverse_kinematics(1.5, 1.5, (vec2){0, 0}, true);
    ck_assert_double_lt(vec2_length(law_forward_kinematics(1.5, 1.5, angle)), 1e-9);
}
END_TEST

START_TEST(wrapping_takes_off_whole_turns)
{
    uint64_t seed = 2;
    for (int i = 0; i < TRIALS; i++) {
        double angle = random_between(&seed, -3.14, 3.14);
        int turns = random_below(&seed, 41) - 20;
        ck_assert_double_eq_tol(law_wrap_angle(angle + 2 * M_PI * turns), angle, 1e-12);
    }
}
END_TEST

static double potential(double l1, double l2, struct joints q)
{
    double elbow = l1 * sin(q.shoulder);
    return 9.81 * (2 * elbow / 2 + 3 * (elbow + l2 * sin(q.shoulder + q.elbow) / 2));
}

START_TEST(the_holding_torque_is_the_slope_of_the_potential_energy)
{
    uint64_t seed = 3;
    const double h = 1e-6;
    for (int i = 0; i < TRIALS; i++) {
        struct joints q = {random_between(&seed, -3, 3), random_between(&seed, -3, 3)};
        struct joints torque = law_gravity_torque(1.2, 0.7, 2, 3, 9.81, q);
        double here = potential(1.2, 0.7, q);
        double shoulder = potential(1.2, 0.7, (struct joints){q.shoulder + h, q.elbow}) - here;
        double elbow = potential(1.2, 0.7, (struct joints){q.shoulder, q.elbow + h}) - here;
        ck_assert_double_eq_tol(torque.shoulder, shoulder / h, 1e-4);
        ck_assert_double_eq_tol(torque.elbow, elbow / h, 1e-4);
    }
}
END_TEST

#define LAW_NAME(name, file) #name,
static const char *const names[] = {LAWS(LAW_NAME)};

START_TEST(each_law_is_cut_whole_from_its_source)
{
    char *source = source_of_law(names[_i]);
    ck_assert_ptr_nonnull(source);
    ck_assert_mem_eq(source, "// ", 3);
    ck_assert_ptr_nonnull(strstr(source, names[_i]));
    ck_assert_str_eq(strstr(source, "\n}\n"), "\n}\n");
    free(source);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, inverse_then_forward_kinematics_returns_the_target);
    tcase_add_test(cases, a_target_on_the_base_folds_the_arm);
    tcase_add_test(cases, wrapping_takes_off_whole_turns);
    tcase_add_test(cases, the_holding_torque_is_the_slope_of_the_potential_energy);
    tcase_add_loop_test(cases, each_law_is_cut_whole_from_its_source, 0,
                        sizeof names / sizeof *names);
}
