// Models through the program's commands.
#include "base/mem.h"
#include "lesson/sample.h"
#include "model/written.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

static const char *const examples[] = {"spring", "pendulum", "dc-motor", "orbit"};

#define DRIFT(speed) MODEL("parameter: k = 1\nstate: x = 0\nrate: k * " speed)

static const char *output_of(const char *command)
{
    struct shell_result result = shell_run("m() { \"$MECHTUTOR\" \"$@\"; }; %s", command);
    ck_assert_msg(result.status == 0, "%s\n%s%s", command, result.out, result.err);
    return result.out;
}

START_TEST(an_example_is_found_by_name_and_starts_a_lesson)
{
    char command[400];
    snprintf(command, sizeof command,
             "n=%s; m scenes | grep \"^$n \" && m run $n | grep \"^$n: ok after\" && "
             "! m list | grep \"^$n \" && m new my.md --scene $n && "
             "m lint --strict my.md \"$MECHTUTOR_DATA/lessons/models/$n.md\" && m show $n",
             examples[_i]);
    sample_assert_has(output_of(command), "Free play");
}
END_TEST

START_TEST(the_manuals_lesson_and_commands_work)
{
    sample_assert_has(output_of("page=$MECHTUTOR_DATA/docs/own-scenes.md; "
                                "sed -n '/^````markdown/,/^````$/p' \"$page\" | sed '1d;$d' >a.md; "
                                "sed -n 's/^mechtutor /m /p' \"$page\" | grep -v '^m open' >all; "
                                "set -e; . ./all; m lint --strict a.md bounce.md lesson.md"),
                      "lesson.md: ok, 3 steps");
}
END_TEST

START_TEST(a_file_stands_for_a_scene)
{
    sample_write("two.md", DRIFT("2") "```model\nname: other\nstate: y = 7\nrate: 0\n```\n"
                                      "## Unfinished\n" SIMULATION("plot: what"));
    sample_assert_has(output_of("m sweep two.md k 1 3 --points 2 --time 1 --format csv"), "\n3,6");
    sample_assert_has(output_of("m run two.md:other --format json"), "\"final\": {\"y\": 7}");
    sample_assert_has(output_of("m scenes two.md"), "final_x");
    sample_assert_has(output_of("m new l.md --scene two.md && m lint --strict l.md"),
                      "ok, 3 steps");
}
END_TEST

static const char *const refusals[][2] = {
    {"export spring", "spring is written as equations"},
    {"run sprung", "unknown scene 'sprung'; the nearest is 'spring'"},
    {"run spring:n", "unknown model 'n'; the nearest is 'spring'"},
    {"run bad.md", "bad.md:5: unknown name 'q'"},
    {"run prose.md", "prose.md has no model block"},
    {"run absent.md", "absent.md"},
    {"new a.md --model --scene arm", "choose one of"},
};

START_TEST(a_refusal_names_its_cause)
{
    sample_write("bad.md", DRIFT("q"));
    sample_write("prose.md", "## Words\n");
    struct shell_result result = shell_run("\"$MECHTUTOR\" %s", refusals[_i][0]);
    ck_assert_int_eq(result.status, 2);
    sample_assert_has(result.err, refusals[_i][1]);
}
END_TEST

START_TEST(plain_mode_tells_the_run)
{
    sample_write("a.md", MODEL(OSCILLATOR "unit: m\nmetric: p = period(x)"));
    sample_assert_has(output_of("m open a.md --plain </dev/null"),
                      "x goes from 1 to 0.408 m, down as far as -1; it repeats every 3.14 s");
}
END_TEST

START_TEST(a_saved_run_can_be_repeated)
{
    sample_write("it's.md", DRIFT("2"));
    output_of("echo save | m open \"it's.md\" --plain && "
              "PATH=$(dirname \"$MECHTUTOR\"):$PATH sh m-1.sh | cmp - m-1.csv");
}
END_TEST

// The pipe holds the second command back until the file has changed.
START_TEST(a_reload_forgets_the_old_model)
{
    sample_write("a.md", DRIFT("2"));
    sample_write("b.md", DRIFT("30"));
    const char *out =
        output_of("mkfifo said; { exec 3<said; echo sweep; "
                  "sed '/k = 10/q' <&3 >/dev/null; mv b.md a.md; echo sweep; exec >&-; "
                  "cat <&3 >after; } | m open a.md --plain >said; cat after");
    sample_assert_has(out, "Reloaded.");
    sample_assert_has(out, "3000");
    ck_assert_msg(!strstr(out, "before"), "%s", out);
}
END_TEST

START_TEST(with_no_drawing_a_handout_has_only_the_plot)
{
    sample_write("a.md", DRIFT("2") "## Drift\n");
    const char *page = output_of("m show a.md --format html");
    sample_assert_has(page, "time (s)");
    ck_assert_ptr_null(strstr(page, ">t = ")); // a picture's clock
    sample_assert_has(output_of("m show spring --format html"), ">t = ");
}
END_TEST

// The rig's heights were worked out apart from this program, for 1350 N s/m, with 0.4 mm of noise.
START_TEST(a_teachers_lesson_is_proved_and_fits_its_rig)
{
#define CAR " \"$MECHTUTOR_DATA/tests/model/car/lesson.md\""
    sample_assert_has(output_of("m lint --strict" CAR " 2>&1"), "ok, 5 steps");
    sample_assert_has(output_of("m sweep" CAR " damping 1250 1450 --points 5 --measured "
                                "\"$MECHTUTOR_DATA/tests/model/car/rig.csv\" 2>&1"),
                      "least at damping = 1350");
    const char *said = output_of("echo q | m --plain open" CAR " 1");
    sample_assert_has(said, "speed = 5 m/s.\n");
    sample_assert_has(said, "Now: y goes from 0");
    sample_assert_has(output_of("m show" CAR " 1 --format html"), ">y<");
    // Only the measurements are a ghost in their step.
    sample_assert_has(output_of("m show" CAR " 4 --format html"), ">before</tspan>");
    ck_assert_ptr_null(strstr(output_of("m show" CAR " 5 --format html"), ">before</tspan>"));
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, an_example_is_found_by_name_and_starts_a_lesson, 0, COUNT(examples));
    tcase_add_test(cases, the_manuals_lesson_and_commands_work);
    tcase_add_test(cases, a_teachers_lesson_is_proved_and_fits_its_rig);
    tcase_add_test(cases, a_file_stands_for_a_scene);
    tcase_add_loop_test(cases, a_refusal_names_its_cause, 0, COUNT(refusals));
    tcase_add_test(cases, plain_mode_tells_the_run);
    tcase_add_test(cases, a_saved_run_can_be_repeated);
    tcase_add_test(cases, a_reload_forgets_the_old_model);
    tcase_add_test(cases, with_no_drawing_a_handout_has_only_the_plot);
}
