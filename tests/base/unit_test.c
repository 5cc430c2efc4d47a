#include "base/mem.h"
#include "base/unit.h"
#include "support/suite.h"

#include <math.h>

static const struct {
    const char *from, *to;
    double factor;
} known[] = {
    {"deg", "rad", M_PI / 180},
    {"°/s", "rad/s", M_PI / 180},
    {"Degrees", "rad", M_PI / 180},
    {"rpm", "rad/s", M_PI / 30},
    {"rev/min", "rpm", 1},
    {"ms", "s", 1e-3},
    {"µs", "s", 1e-6},
    {"min", "s", 60},
    {"seconds", "s", 1},
    {"km/h", "m/s", 1 / 3.6},
    {"cm s-1", "m/s", 0.01},
    {"mm/s²", "m/s^2", 1e-3},
    {"m/s/s", "m s^-2", 1},
    {"mN·m", "N m", 1e-3},
    {"Nm", "N m", 1},
    {"nm", "m", 1e-9},
    {"g cm^2/s", "kg m^2/s", 1e-7},
    {"in", "m", 0.0254},
    {"%", "", 0.01},
    {"ohm", "ohm", 1},
    {"rad s⁻¹", "rad/s", 1},
};

START_TEST(like_units_convert)
{
    ck_assert_double_eq_tol(unit_factor(known[_i].from, known[_i].to) / known[_i].factor, 1, 1e-14);
}
END_TEST

static const char *const unlike[][2] = {
    {"ms", "m s"}, {"ms^-1", "m/s"}, {"g", "m/s^2"},    {"Hz", "rad/s"},  {"deg", "m"},
    {"Mm", "m"},   {"nm", "N m"},    {"counts", "rad"}, {"10 ms", "s"},   {"0.1 s", "s"},
    {"m^", "m"},   {"m^22", "m^2"},  {"°C", "rad"},     {"m/s", "m/s^2"}, {"1.1 m", "m"},
    {"11 m", "m"}, {"1/10 s", "s"},
};

START_TEST(others_are_refused)
{
    ck_assert_double_nan(unit_factor(unlike[_i][0], unlike[_i][1]));
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, like_units_convert, 0, COUNT(known));
    tcase_add_loop_test(cases, others_are_refused, 0, COUNT(unlike));
}
