#include "base/mem.h"
#include "support/shell.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *const misuses[][2] = {
    {"rn", "'rn'; the nearest is 'run'"},
    {"run snak", "'snak'; the nearest is 'snake'"},
    {"run", "run needs SCENE"},
    {"run arm --sett kp=1", "the nearest is '--set'"},
    {"run arm --set", "--set needs a value"},
    {"run arm --set kp", "'kp' is not NAME=VALUE"},
    {"run damper --set dampign=1", "the nearest is 'damping'"},
    {"run damper --set step_rate=5", "step_rate must be from 10 to 10000 1/s, not 5"},
    {"run damper --set damping=nan", "'nan' is not a number"},
    {"run damper --set damping=1,000", "ambiguous"},
    {"run damper --set clamp=tight", "choose from off, recipe, exact"},
    {"run snake --set links=3.5", "whole number from 3 to 100"},
    {"run arm --preset recipie", "the nearest is 'recipe'"},
    {"run arm --format xml", "choose from text, json, csv"},
    {"run arm --time -1", "time must be from 0"},
    {"run arm --time 1e6", "the limit for a run is"},
    {"run snake --push 1:up", "no push 'up'"},
    {"sweep damper damping 0 1 --points 1", "--points must be a whole number from 2"},
    {"sweep damper damping -1 1", "damping must be from 0"},
    {"sweep snake kp 1 2 --points 10000 --time 1000", "the limit is"},
    {"scenes fish", "the nearest is 'archerfish'"},
    {"show nothing", "'nothing'"},
    {"open \"$MECHTUTOR_DATA/tests/tui/sample.md\" 9", "5"},
    {"--plain open nothing", "unknown lesson 'nothing'"},
    {"--plain nothing", "see 'mechtutor --help'"},
    {"--fps 0", "--fps must be"},
};

START_TEST(wrong_usage_gets_one_line_and_exit_2)
{
    struct shell_result result = shell_run("$MECHTUTOR %s", misuses[_i][0]);
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.out, "");
    ck_assert_msg(strstr(result.err, misuses[_i][1]), "%s", result.err);
    ck_assert_str_eq(strchr(result.err, '\n'), "\n");
}
END_TEST

static double number_after(const char *text, const char *key)
{
    const char *found = strstr(text, key);
    ck_assert_msg(found, "no %s in %s", key, text);
    return strtod(found + strlen(key), NULL);
}

START_TEST(json_has_the_settings_and_nine_digits)
{
    struct shell_result result = shell_run("$MECHTUTOR run archerfish --set target_x=1/3 "
                                           "--set=aim=vacuum --preset recipe --format json");
    ck_assert_int_eq(result.status, 0);
    ck_assert_ptr_eq(
        strstr(result.out, "{\"scene\": \"archerfish\", \"status\": \"ok\", \"time\": 2,"),
        result.out);
    ck_assert_ptr_nonnull(strstr(result.out, "\"aim\": \"vacuum\""));
    ck_assert_double_eq_tol(number_after(result.out, "\"launch_vx\": "), 1 / 3.0 / 0.75, 1e-10);
}
END_TEST

START_TEST(a_blow_up_is_a_result_with_no_nan_in_it)
{
    static const char *const formats[] = {"text", "json", "csv"};
    struct shell_result result =
        shell_run("$MECHTUTOR run snake --preset recipe --format %s 2>&1", formats[_i]);
    ck_assert_int_eq(result.status, 0);
    ck_assert_ptr_nonnull(strstr(result.out, "diverged"));
    ck_assert(!strstr(result.out, "nan") && !strstr(result.out, "inf"));
}
END_TEST

START_TEST(csv_has_a_row_for_every_step_from_zero)
{
    ck_assert_str_eq(
        shell_run("$MECHTUTOR run damper --set angle0=30deg --set step_rate=10 --set gravity=0 "
                  "--time 0,2 --format csv | cut -d, -f1,2")
            .out,
        "t,angle\n0,0.523598775598\n0.1,0.523598775598\n0.2,0.523598775598\n");
}
END_TEST

START_TEST(a_sweep_includes_its_ends_in_the_order_given)
{
    ck_assert_str_eq(
        shell_run("$MECHTUTOR sweep archerfish target_x 1 -1 --points 3 --set flight_time=0.5 "
                  "--set aim=vacuum --format csv | cut -d, -f1,2")
            .out,
        "target_x,launch_vx\n1,2\n0,0\n-1,-2\n");
    ck_assert_str_eq(
        shell_run("$MECHTUTOR sweep damper clamp off exact --set damping=1000 --format csv | "
                  "sed 's/,.*,/ /'")
            .out,
        "clamp diverged\noff 1\nrecipe 1\nexact 0\n");
}
END_TEST

START_TEST(a_full_disk_exits_1_with_a_message)
{
    struct shell_result result =
        shell_run("$MECHTUTOR run snake --format %s >/dev/full", _i ? "csv --time 1e5" : "json");
    ck_assert_int_eq(result.status, 1);
    ck_assert_ptr_nonnull(strstr(result.err, "No space left"));
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, wrong_usage_gets_one_line_and_exit_2, 0, COUNT(misuses));
    tcase_add_test(cases, json_has_the_settings_and_nine_digits);
    tcase_add_loop_test(cases, a_blow_up_is_a_result_with_no_nan_in_it, 0, 3);
    tcase_add_test(cases, csv_has_a_row_for_every_step_from_zero);
    tcase_add_test(cases, a_sweep_includes_its_ends_in_the_order_given);
    tcase_add_loop_test(cases, a_full_disk_exits_1_with_a_message, 0, 2);
}
