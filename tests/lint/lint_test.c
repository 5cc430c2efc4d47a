// Expected figures: I / c = 1.6525 s, and a spin of 5 exp(-t c / I).
#include "base/mem.h"
#include "lesson/sample.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define TORQUE "$$ \\tau = -c \\, \\Delta\\omega $$\n"
#define TWICE(lines) PREDICT("question: Q\nchange: damping=2\nwatch: time_constant\n" lines)
#define TASK(lines) CHALLENGE("task: T\n" lines)

static const char *const sound[] = {
    "It takes 1.65 s, or 0,83.\n" FIGURES(
        "1.65: time_constant\n0,83: time_constant with damping=2"),
    "To 2.7, as -1.7 is not 2e0.\n" FIGURES("2.7: spin with time=1\n-1.7: -inertia\n2e0: inertia"),
    FIGURES("holds: time_constant < before.time_constant with damping=2"),
    "$0.83$\n" TWICE("") FIGURES("0.83: time_constant with change"),
    TWICE("expect: goes down"),
    TASK("goal: time_constant < 1\nsolution: damping=2\nhint: 0.83")
        FIGURES("0.83: time_constant with solution"),
    "$$ \\omega = \\omega_0 e^{-c t / I} $$",
    "$$ T \\approx 1.1 \\frac{I}{c} $$",
    "$$ \\omega \\leftarrow 2 \\omega $$",
    "$$ F = ma $$\n\n$$ V = IR $$",
    "It costs \\$5 {or \\$6.",
    "It costs $5 {or $6.",
    "A `$` and `$` are keys, and $\\omega$ is TeX.",
};

START_TEST(true_lessons_pass)
{
    char *text = buf_format("%s%s", COASTING, sound[_i]);
    ck_assert_str_eq(sample_lint(text, false), "");
    free(text);
}
END_TEST

static const char *const unsound[][2] = {
    {"1.66\n" FIGURES("1.66: time_constant"), "10: the text says 1.66, but the run gives 1.65"},
    {"1.600\n" FIGURES("1.600: time_constant"), "the text says 1.600"},
    {"11.65, 1.652 or -1.65\n" FIGURES("1.65: time_constant"), "10: 1.65 does not appear"},
    {"0\n" FIGURES("0: time_constant with spin0=0"), "gives no value"},
    {FIGURES("holds: diverged"), "9: this claim does not hold (the run does not diverge)"},
    {FIGURES("holds: damping > 1"), "9: this claim does not hold: damping is 1"},
    {TWICE("choice: A\nwhen: now > 9\nchoice: B\nwhen: now < 0"), "8: a prediction needs one "
                                                                  "true choice, but none is"},
    {TWICE("choice: A\nwhen: now < 9\nchoice: B\nwhen: now > 0"), "'A' and 'B' are true"},
    {TWICE("expect: goes up"), "8: 'goes up' is expected, but 'goes down' is true"},
    {TWICE("expect: goes dwon"), "12: unknown choice 'goes dwon'"},
    {TWICE("reveal: torqe"), "12: unknown overlay 'torqe'"},
    {PREDICT("question: Q\nchange: damping=1\nwatch: spin"), "already starts with this damping"},
    {TASK("goal: time_constant < 2\nsolution: damping=2"), "8: this challenge is already met"},
    {TASK("goal: time_constant < 0.5\nsolution: damping=2"),
     "8: the solution does not meet the goal 'time constant under 0.5 s': it gives time_constant "
     "0.8"},
    {TASK("goal: damping > 2\nsolution: damping=5000"), "8: the solution diverges"},
    {TASK("mystery: damping=3\ngoal: damping = mystery.damping\nlabel: Reach 3"),
     "gives the mystery"},
    {"$$ \\tau = c \\, \\Delta\\omega $$", "8: at t = 0 s this equation gives \\tau = 5, but the "
                                           "simulation's torque is -5"},
    {"$$ T = 1.02 \\frac{I}{c} $$", "'where: T = none'"},
    {"$$ T \\approx 1.2 \\frac{I}{c} $$", "the simulation's time_constant is 1.65"},
    {"$$ \\omega = \\omega_0 e^{-t / I_c} $$", "the simulation's spin"},
    {"$$ A_{averyveryverylongsubscriptthatcannotbebroken} = 1 $$", "has room for 37"},
    {"$$ y = \\thetta $$", "8: unknown command '\\thetta'"},
    {"$$ y = 5 - {2 - c} $$", "8: braces do not show"},
    {"$$ y = mgsin\\theta $$", "'mgsin' reads as letters multiplied"},
    {"$$ k_p = 2 $$\n\n$$ y = 3 kp $$", "'kp' reads as letters multiplied"},
    {"$$ y = d \\, sin\\theta $$", "'sin' reads as letters multiplied"},
    {"'''predict", "8: a block opens with three backticks"},
    {"```exercise\ntask: T\n```", "to run it, open it with ```challenge"},
    {"## B\n" SIMULATION("plot: time_constant"), "'time_constant' is a metric, not a signal"},
    {"## B\n" SIMULATION("time: 2\nmoment: 3"), "moment must be from 0 to the run's time, 2 s"},
    {"See\n\\(\\omgea\\).", "9: in $\\omgea$:"},
    {"$$ y = \\log 2 $$", "write \\ln"},
    {"See $\\omgea$.", "8: in $\\omgea$:"},
    {"| a |\n|---|\n| $\\omgea$ |", "10: in $\\omgea$:"},
};

START_TEST(false_lessons_fail)
{
    char *text = buf_format("%s%s", COASTING, unsound[_i][0]);
    sample_assert_has(sample_lint(text, false), unsound[_i][1]);
    free(text);
}
END_TEST

START_TEST(bad_tex_does_not_stop_a_lesson_from_opening)
{
    struct lesson *lesson = sample_lesson("## A\n$$ y = \\thetta $$\n");
    ck_assert_ptr_nonnull(tex_fault(markdown_equation(lesson->steps[0].equations[0])));
    lesson_free(lesson);
}
END_TEST

START_TEST(a_freed_symbol_is_the_steps_own)
{
    sample_assert_has(sample_lint("## A\n" SIMULATION("unit: E = m"), false), "'where: E = none'");
    ck_assert_str_eq(
        sample_lint("## A\n$$ E = c $$\n" SIMULATION("unit: E = m\nwhere: E = none"), false), "");
}
END_TEST

START_TEST(every_problem_is_reported_in_order)
{
    const char *found =
        sample_lint("## A\n" FIGURES("holds: 0\nholds: spn")
                        SIMULATION("vray: dampin, gravty") "## B\n" SIMULATION("set: damping=x")
                            FIGURES("holds: 0"),
                    false);
    static const char *const lines[] = {"3: ", "4: ", "7: ", "7: ", "7: ", "11: "};
    for (int i = 0; i < COUNT(lines); i++, found = strchr(found, '\n') + 1)
        ck_assert_msg(strncmp(found, lines[i], strlen(lines[i])) == 0, "%s", found);
    ck_assert_str_eq(found, "");
}
END_TEST

static const struct {
    const char *text;
    bool passes;
} quoted[] = {
    {"Step 3 of l12, in Matter.js 0.20.0, has $42$.", true},
    {"At 240 a second, with 1.65 kg m^2 and 4.0 s.", true},
    {"It is 100 px.\n" FIGURES("given: 100"), true},
    {"Under 0.9 s, with 2.5.\n" TASK("goal: time_constant < 0.9\nsolution: damping=2.5"), true},
    {"11. An item.", true},
    {"It is 12 px.", false},
    {"It is 0.4 s.", false},
    {"It is -240.", false},
    {"Fine.\n" TWICE("expect: goes down\nexplain: It is 0.83 s."), false},
};

START_TEST(strict_asks_for_proof_of_every_number)
{
    char *text = buf_format("%s%s", COASTING TORQUE, quoted[_i].text);
    ck_assert_str_eq(sample_lint(text, false), "");
    if (quoted[_i].passes)
        ck_assert_str_eq(sample_lint(text, true), "");
    else
        sample_assert_has(sample_lint(text, true), "nothing proves");
    free(text);
}
END_TEST

START_TEST(strict_asks_for_whole_steps)
{
    const char *found = sample_lint("## A", true);
    sample_assert_has(found, "1: this step has no prose");
    sample_assert_has(found, "1: this step has no equation");
    sample_assert_has(found, "1: this step names no parameter");
    sample_assert_has(sample_lint(COASTING TWICE(""), true), "8: add an 'expect:' line");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, true_lessons_pass, 0, COUNT(sound));
    tcase_add_loop_test(cases, false_lessons_fail, 0, COUNT(unsound));
    tcase_add_test(cases, bad_tex_does_not_stop_a_lesson_from_opening);
    tcase_add_test(cases, a_freed_symbol_is_the_steps_own);
    tcase_add_test(cases, every_problem_is_reported_in_order);
    tcase_add_loop_test(cases, strict_asks_for_proof_of_every_number, 0, COUNT(quoted));
    tcase_add_test(cases, strict_asks_for_whole_steps);
}
