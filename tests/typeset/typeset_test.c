#include "base/mem.h"
#include "support/suite.h"
#include "typeset/fixture.h"

#include <math.h>

static struct known known[] = {
    {"\\tau", {.value = NAN, .unit = "N m"}},
    {"k_p", {.value = 0.15, .unit = "N m/rad"}},
    {"k_d", {.value = 0.01, .unit = "N m s", .changed = true}},
    {"e", {.value = 0.21, .unit = "rad"}},
    {"\\omega", {.value = -1.9, .unit = "rad/s"}},
    {"I", {.value = 0.0025, .unit = "kg m^2"}},
    {"u", {.value = NAN, .unit = "s"}},
    {"r", {.value = -3e-12, .unit = ""}},
    {"m", {.value = 1.9, .unit = "", .moving = true}},
    {"n", {.value = 1.9996, .unit = ""}},
    {0},
};

static const struct {
    const char *source;
    struct known *table;
    bool unicode;
    int width;
    const char *picture;
} pictures[] = {
    {"\\tau = k_p e - k_d \\omega", known, false, 37,
     "tau = kp e - kd w\n"
     "    = 0.15*0.21 - 0.01*(-1.9)\n"
     "    = 0.0505 N m\n"},
    {"\\tau = -k_d\\,\\omega", known, true, 37,
     "τ = -kd ω\n"
     "  = -0.01·(-1.9) = 0.019 N m\n"},
    {"\\tau = -k_d\\,\\omega", known, true, 70,
     "τ = -kd ω\n"
     "  = -(0.01 N m s)·(-1.9 rad/s) = 0.019 N m\n"},
    {"\\zeta = \\frac{k_d}{2\\sqrt{k_p I}}", known, true, 37,
     "       kd             0.01\n"
     "ζ = ───────── = ────────────────\n"
     "    2 √(kp I)   2·√(0.15·0.0025)\n"
     "  = 0.258\n"},
    {"I \\approx k_d", known, true, 37, "I ≈ kd = 0.01 kg m²\n"},
    {"J \\approx I", known, true, 37, "J ≈ I = 0.0025\n"},
    {"\\omega_n = \\sqrt{\\frac{k_p}{I}}", NULL, false, 37,
     "       ___\n"
     "      | kp\n"
     "wn =  | --\n"
     "     \\| I\n"},
    {"x_{n+1} = \\left(1 - \\frac{c}{I}\\right)^2 e^{-t/T}", NULL, true, 37,
     "       ╭     c ╮²  -t/T\n"
     "x    = │1 - ───│  e\n"
     " n+1   ╰     I ╯\n"},
    {"P = \\sum_{i=1}^{n} |\\tau_i|", NULL, false, 37,
     "     n\n"
     "P = sum |tau_i|\n"
     "    i=1\n"},
    {"\\frac{k_d}{I} < 2", known, false, 30,
     "kd\n"
     "-- < 2\n"
     "I\n"
     " 0.01\n"
     "------ = 4, not < 2\n"
     "0.0025\n"},
    {"y = a b + c d = p q - r s t", NULL, false, 11,
     "y = a b\n"
     "    + c d\n"
     "  = p q\n"
     "    - r s t\n"},
    {"y = a b c d p q", NULL, false, 11,
     "y = a b c d\n"
     "    *p q\n"},
    {"y = \\frac{e + e + e + e}{k_p + k_d}", known, false, 20,
     "    e + e + e + e\n"
     "y = -------------\n"
     "       kp + kd\n"
     "    0.84\n"
     "  = ----\n"
     "    0.16\n"
     "  = 5.25\n"},
    {"\\tau = k_p z", known, false, 37, "tau = kp z\n"},
    {"\\tau = k_p u", known, false, 37,
     "tau = kp u\n"
     "    = 0.15*none = none\n"},
};

START_TEST(equations_look_as_they_should)
{
    ck_assert_str_eq(
        shown(pictures[_i].source, pictures[_i].table, pictures[_i].unicode, pictures[_i].width),
        pictures[_i].picture);
}
END_TEST

static const struct {
    const char *source, *ascii, *unicode;
} lines[] = {
    {"\\tau = -c \\cdot \\Delta\\omega", "tau = -c * dw", "τ = -c · Δω"},
    {"\\frac{a + b}{2 c}", "(a + b)/(2 c)", "(a + b)/(2 c)"},
    {"\\frac{1}{2} g t^2", "(1/2) g t^2", "½ g t²"},
    {"2\\frac{a}{b}", "2 * a/b", "2 · a/b"},
    {"\\frac{\\frac{a}{b}}{\\frac{c}{d}}", "(a/b)/(c/d)", "(a/b)/(c/d)"},
    {"\\frac{2\\sin x}{n}", "2 sin(x)/n", "2 sin(x)/n"},
    {"\\cos^2\\theta\\,L", "cos^2(theta) L", "cos²(θ) L"},
    {"\\sin\\alpha\\cos\\beta", "sin alpha cos beta", "sin α cos β"},
    {"\\sqrt{x} y + \\sqrt{x}", "sqrt(x) y + sqrt(x)", "√(x) y + √x"},
    {"e^{-t/T}", "e^(-t/T)", "e^(-t/T)"},
    {"x_{n+1} \\ge \\theta_{12}", "x_(n+1) >= theta12", "x_(n+1) ≥ θ₁₂"},
    {"p_i \\ne \\omega_{\\text{rel}}", "p_i != w_rel", "p_i ≠ ω_rel"},
    {"2\\pi \\approx 360^\\circ", "2 pi ~= 360 deg", "2π ≈ 360°"},
    {"e \\in (-\\pi, \\pi]", "e in (-pi, pi]", "e ∈ (-π, π]"},
    {"\\sum_{i=1}^{n} x_1", "sum(x1 from i = 1 to n)", "∑(x₁ from i = 1 to n)"},
    {"9.81\\,\\mathrm{m/s^2}", "9.81 m/s^2", "9.81 m/s²"},
    {"\\dot\\theta_1", "theta1_dot", "θ\u0307₁"},
};

START_TEST(the_linear_form_is_unambiguous)
{
    ck_assert_str_eq(linear(lines[_i].source, NULL, false), lines[_i].ascii);
    ck_assert_str_eq(linear(lines[_i].source, NULL, true), lines[_i].unicode);
}
END_TEST

static const char *const live_lines[][2] = {
    {"\\tau = -k_d \\cdot \\omega", "tau = -kd * w = -0.01 * (-1.9) = 0.019 N m"},
    {"y = \\omega^2", "y = w^2 = (-1.9)^2 = 3.61"},
    {"y = 1 + r", "y = 1 + r = 1 + 0 = 1"},
    {"y = 2 m", "y = 2 m = 2 * 1.90 = 3.80"},
    {"\\tau = 1/(e - e)", "tau = 1/(e - e) = 1/(0.21 - 0.21) = none"},
    {"g = 9.81", "g = 9.81"},
    {"2 e < 1", "2 e < 1: 2 * 0.21 = 0.42 < 1"},
    {"n < 2", "n < 2: n = 1.9996 < 2"},
    {"2 u < 1", "2 u < 1: 2 * none = none"},
};

START_TEST(the_linear_form_has_the_working)
{
    ck_assert_str_eq(linear(live_lines[_i][0], known, false), live_lines[_i][1]);
}
END_TEST

static void assert_in_role(struct grid grid, enum role role, const char *expected)
{
    struct buf text = {0};
    for (int i = 0; i < grid.width * grid.height; i++)
        if (grid.cells[i].role == role)
            buf_add_char(&text, grid.cells[i].glyph);
    ck_assert_str_eq(buf_text(&text), expected);
    buf_free(&text);
}

START_TEST(the_change_and_the_result_stand_out)
{
    struct grid grid = typeset("\\tau = k_p e - k_d \\omega", known, false, 37);
    assert_in_role(grid, ROLE_CHANGED, "kd0.01");
    assert_in_role(grid, ROLE_STRONG, "0.0505 N m");
    grid_free(&grid);
}
END_TEST

START_TEST(units_have_raised_powers_under_unicode)
{
    struct buf text = {0};
    tex_add_unit(&text, "kg m^2 s^-1 m^0.5|", true);
    tex_add_unit(&text, "kg m^2 m²\x1b", false);
    ck_assert_str_eq(buf_text(&text), "kg m² s⁻¹ m^0.5|kg m^2 m^2?");
    buf_free(&text);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, equations_look_as_they_should, 0, COUNT(pictures));
    tcase_add_loop_test(cases, the_linear_form_is_unambiguous, 0, COUNT(lines));
    tcase_add_loop_test(cases, the_linear_form_has_the_working, 0, COUNT(live_lines));
    tcase_add_test(cases, the_change_and_the_result_stand_out);
    tcase_add_test(cases, units_have_raised_powers_under_unicode);
}
