// Fitting, as a learner and an author meet it. The data is a bar that coasts at 3 rad/s, so a run
// at w rad/s is out by |w - 3| t, whose root mean square over t = 0, 1, 2 is |w - 3| sqrt(5/3).
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define KNOWN " --measured bar.csv --set gravity=0 --set damping=0"
#define OPEN "$MECHTUTOR open damper" KNOWN

static void write_data(void)
{
    shell_run("printf 't,angle,volts\\n0,0,1\\n1,3,1\\n2,6,1\\n' >bar.csv");
}

static void write_lesson(const char *file, const char *solution)
{
    write_data();
    shell_run("mkdir -p own; cp bar.csv own; cat >own/fit.md <<'END'\n"
              "# Fit\n\n## Coast\n\nMatch it.\n\n```simulation\nscene: damper\nmeasured: %s\n"
              "set: gravity=0 damping=0 spin0=1\nvary: spin0\n```\n\n"
              "```challenge\ntask: Find the spin.\ngoal: misfit < 0.01\nhint: Look.\n"
              "solution: spin0=%s\n```\nEND",
              file, solution);
}

static void check_has(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "no '%s' in:\n%.3000s", part, text);
}

START_TEST(run_and_sweep_give_the_misfit)
{
    write_data();
    struct shell_result result = shell_run("$MECHTUTOR run damper" KNOWN " --format json");
    check_has(result.out, "\"misfit\": 3.8729833462");
    check_has(result.out, "\"time\": 2,");
    check_has(result.err, "that name: 'volts'.");
    result = shell_run("$MECHTUTOR run damper" KNOWN " --format json --time 1");
    check_has(result.out, "\"misfit\": 2.1213203435");
    check_has(result.err, "The misfit is over the 2 within the run.");
    check_has(shell_run("$MECHTUTOR sweep damper spin0 1 5 --points 5" KNOWN).out,
              "misfit is least at spin0 = 3 rad/s");
    check_has(shell_run("$MECHTUTOR sweep damper spin0 0 2" KNOWN).out, "may lie beyond");
    check_has(shell_run("$MECHTUTOR run damper" KNOWN " --format svg").out, ">measured<");
    ck_assert_int_eq(shell_run("$MECHTUTOR run damper --measured none.csv").status, 1);
}
END_TEST

START_TEST(open_adds_a_step_and_keeps_the_learners_place)
{
    write_data();
    shell_run("echo q | $MECHTUTOR open damper 3 --plain");
    const char *out =
        shell_run("printf 'spin0=2\\ng angle\\nv spin0\\nq\\n' | " OPEN " --plain").out;
    check_has(out, "Fit the measurements");
    check_has(out, "misfit fell from 3.87 rad to 1.29 rad");
    check_has(out, "At 1 s: angle 2 rad; measured, angle 3 rad.");
    check_has(out, "Of these, misfit is least at spin0 = ");
    check_has(shell_run("echo q | " OPEN " --plain").out, "spin0 = 2 rad/s");
    check_has(shell_run("echo q | " OPEN " --set spin0=1 --plain").out, "spin0 = 1 rad/s");
    check_has(shell_run("echo q | $MECHTUTOR open damper --plain").out, "step 3 of");
}
END_TEST

START_TEST(the_screen_shows_the_data_and_survives_a_reload)
{
    write_lesson("bar.csv", "3");
    struct pty *pty = pty_start((struct pty_options){0}, "$MECHTUTOR open own/fit.md" KNOWN);
    pty_wait_for(pty, "o measured");
    pty_wait_for(pty, "3.87 rad");
    shell_run("printf 't,angle\\n0,7\\n2,7\\n' >bar.csv");
    pty_wait_for(pty, " 7 rad");
    pty_quit(pty);
}
END_TEST

START_TEST(a_challenge_can_ask_for_a_fit)
{
    write_lesson("bar.csv", "3");
    struct shell_result result = shell_run("$MECHTUTOR lint own/fit.md 2>&1");
    ck_assert_msg(result.status == 0, "%s", result.out);
    check_has(result.out, "fit.md:9: warning: bar.csv: Left out");
    check_has(shell_run("$MECHTUTOR show own/fit.md").out, "Measured: bar.csv has 3 rows");
    const char *page = shell_run("$MECHTUTOR show own/fit.md --format html").out;
    check_has(page, ">measured<");
    check_has(page, "<th>misfit</th><td>2.58</td>");
    shell_run("printf 'spin0=3\\nq\\n' | $MECHTUTOR open own/fit.md --plain --restricted");
    check_has(shell_run("cat mechtutor/progress").out, "fit coast challenge met");
    write_lesson("bar.csv", "4");
    ck_assert_int_eq(shell_run("$MECHTUTOR lint own/fit.md").status, 1);
}
END_TEST

// x = cos 3t solves x'' = -9x. With k = 0 the run stays at 1, and is out by 1 - cos 3t, whose mean
// square over whole periods is 3/2.
START_TEST(a_model_is_fitted_like_any_scene)
{
    shell_run(
        "printf '```model\\nname: mass\\nparameter: k = 0\\nrange: 0 to 20\\n"
        "state: v = 0\\nrate: -k * x\\nstate: x = 1\\nrate: v\\nunit: m\\n```\\n' >mass.md\n"
        "awk 'BEGIN { print \"t,x (mm)\"; for (i = 0; i < 70; i++) { t = i * atan2(0, -1) / 52.5\n"
        "printf \"%%.12f,%%.9f\\n\", t, 1000 * cos(3 * t) } }' >rig.csv");
    const char *out = shell_run("$MECHTUTOR sweep mass.md k 0 9 --points 2 --measured rig.csv "
                                "--format csv --time 5 | cut -d, -f1,4")
                          .out;
    static const char start[] = "k,misfit\n0,";
    ck_assert_int_eq(strncmp(out, start, strlen(start)), 0);
    ck_assert_double_eq_tol(strtod(out + strlen(start), NULL), sqrt(1.5), 1e-9);
    // The line between two steps is within (w dt)^2 / 8 of the curve.
    ck_assert_double_lt(strtod(strstr(out, "\n9,") + 3, NULL), pow(3.0 / 240, 2) / 8);
    out = shell_run("printf 'k=4\\nq\\n' | $MECHTUTOR open mass.md --measured rig.csv --plain").out;
    check_has(out, "misfit: 1.22 m");
    check_has(out, "misfit fell from 1.22 m");
}
END_TEST

START_TEST(no_other_file_can_be_read)
{
    static const char *const names[] = {"../bar.csv", "link.csv", "/bar.csv"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        write_lesson(names[i], "3");
        shell_run("ln -sf ../bar.csv own/link.csv");
        check_has(shell_run("$MECHTUTOR lint own/fit.md 2>&1").out, "outside the lesson's folder");
    }
    struct shell_result result = shell_run("echo q | " OPEN " --plain --restricted");
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.out, "");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, run_and_sweep_give_the_misfit);
    tcase_add_test(cases, open_adds_a_step_and_keeps_the_learners_place);
    tcase_add_test(cases, the_screen_shows_the_data_and_survives_a_reload);
    tcase_add_test(cases, a_challenge_can_ask_for_a_fit);
    tcase_add_test(cases, a_model_is_fitted_like_any_scene);
    tcase_add_test(cases, no_other_file_can_be_read);
}
