// Each way for a run to be wrong, beside the nearest run that is sound.
#include "base/mem.h"
#include "scenes/catalog.h"
#include "sim/warnings.h"
#include "support/runs.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

// clang-format off
static const struct {
    const char *wrong, *sound, *says;
} runs[] = {
    {"snake --set kd=1.375", "snake --set kd=0.8", "1.67 times the stability limit"},
    {"snake --set links=3 --set kd=1.3", "snake --set links=3 --set kd=0.9", "over-corrects"},
    {"snake --set lateral_drag=478", "snake --set lateral_drag=470", "1.002 times"},
    {"snake --set kd=-0.5", "snake --set kd=0", "With kd below 0"},
    {"snake --set frequency=300", "snake --set frequency=30", "only 5.03 steps"},
    {"snake --time 3", "snake --time 3.2", "One wave takes 1.57 s"},
    {"snake --set navigate=on --time 4", "snake --set navigate=on --time 30", "on its way"},
    {"snake --set navigate=on --set goal_x=0 --set goal_y=0", "snake --set goal_x=0 --set goal_y=0", "starts within 0.5 m"},
    {"damper --set gravity=0 --set spin0=5 --set damping=793.3", "damper --set gravity=0 --set spin0=5 --set damping=790", "1.0001 times"},
    {"damper --set gravity=0 --set spin0=5 --set damping=49 --set step_rate=15", "damper --set gravity=0 --set spin0=1 --set damping=49 --set step_rate=15", "how far the bar turns in a step"},
    {"damper --set gravity=1000 --set step_rate=15 --set angle0=-1.57", "damper --set gravity=700 --set step_rate=15 --set angle0=-1.57", "gravity throws the bar"},
    {"damper --set spin0=10 --set step_rate=15", "damper --set spin0=10 --set step_rate=30", "are rough"},
    {"damper --time 0.3", "damper --time 2", "before the first swing is over"},
    {"damper --time 0.9", "damper --time 0.9 --set damping=100", "before the first swing is over"},
    {"damper --push 10:left", "damper --push 9.99:left", "The push at 10 s did nothing"},
    {"arm --time 0.001", "arm --time 0.005", "shorter than one step"},
    {"arm --set obstacle=wall --set shoulder0=0", "arm --set obstacle=wall", "starts inside"},
    {"arm --set obstacle=crate --set shoulder0=0.4", "arm --set obstacle=crate --set shoulder0=1", "starts inside"},
    {"arm --set obstacle=crate --set shoulder0=-0.15 --set elbow0=-2", "arm --set shoulder0=-0.15 --set elbow0=-2", "starts inside"},
    {"arm --set obstacle=wall --set drive=teleport", "arm --set obstacle=wall --set drive=teleport --set target_x=1", "is inside the obstacle"},
    {"arm --set shove=10 --time 3", "arm --set shove=10 --time 3.1", "before the shove"},
    {"arm --set l1=0.75", "arm --set l1=0.8", "part of the way"},
    {"arm --set l2=0.7", "arm --set l2=0.7 --set drive=teleport", "1.69 times"},
    // Holding the default pose takes 51 N m.
    {"arm --set torque_limit=50", "arm --set torque_limit=52 --set shoulder0=1.058 --set elbow0=-1.626 --set gravity_comp=on", "takes 51.1 N m"},
    {"arm --set torque_limit=60 --set kp=3000 --set kd=20", "arm --set torque_limit=200", "may swing for ever"},
    {"arm --set controller=custom", "arm --preset open", "not checked for stability"},
    {"arm --preset desk --set delay=0.01 --set filter=0.05", "arm --preset desk --set delay=0.002 --set filter=0.002", "With this filter"},
    {"missile --set thrust=0 --set torque_limit=0.009 --set disturbance=-0.01", "missile --set thrust=0 --set torque_limit=0.02 --set disturbance=-0.01", "takes 0.01 N m"},
    {"missile --set thrust=0 --set torque_limit=0.005 --set ki=1", "missile --set thrust=0 --set torque_limit=0.005 --set ki=1 --set anti_windup=on", "may swing for ever"},
    {"missile --preset open --set delay=0.15", "missile --preset open", "not checked for stability"},
    {"missile --set thrust=0 --set delay=0.08 --set filter=0.1", "missile --set thrust=0 --set delay=0.08", "With this filter"},
    {"missile --set target_x=0.1 --set target_y=0", "missile --set target_x=0.3 --set target_y=0", "hits without flying"},
    {"missile --time 1", "missile --time 4", "still closing"},
    {"missile --push 5:up", "missile --push 1:up", "The push at 5 s did nothing"},
    {"missile --set thrust=0 --set kd=0.002 --time 0.3", "missile --set thrust=0 --set kd=0.002 --time 0.5", "first swing"},
    {"archerfish --set flight_time=3", "archerfish --set flight_time=3 --time 4", "still on its way"},
    {"archerfish --set target_x=0 --set target_y=0.005", "archerfish --set target_x=0 --set target_y=0.02", "any shot hits"},
};
// clang-format on

START_TEST(a_wrong_run_says_why_and_a_sound_one_says_nothing)
{
    struct shell_result result = shell_run("$MECHTUTOR run %s --format json", runs[_i].wrong);
    const char *warnings = strstr(result.out, "\"warnings\": [\"");
    ck_assert_msg(warnings && strstr(warnings, runs[_i].says), "%s: %s", runs[_i].wrong, warnings);
    result = shell_run("$MECHTUTOR run %s --format json", runs[_i].sound);
    ck_assert_msg(strstr(result.out, "\"warnings\": []"), "%s: %s", runs[_i].sound,
                  strstr(result.out, "\"warnings"));
}
END_TEST

START_TEST(a_default_run_has_no_warnings)
{
    struct run run = runs_do(scene_list[_i]->name, "", scene_list[_i]->duration);
    ck_assert_int_eq(warnings_of(&run.setup, &run.outcome).count, 0);
}
END_TEST

#define UNSTABLE "snake --set kd=1.375"
#define SWEEP "sweep snake kd 0.1 1.375 --points 2"
#define LESSON \
    "printf '## A\\nText.\\n```simulation\\nscene: snake\\nvary: kd\\nset: kd=%s\\n```\\n" \
    "```challenge\\ntask: Save power.\\ngoal: power < 0\\nsolution: kd=1.375\\n```' >a.md; "

// A command, and what it must print.
static const char *const outputs[][2] = {
    {"$MECHTUTOR run " UNSTABLE,
     "snake: ok with warnings after 12 s\nWarning: The run is unstable"},
    {"$MECHTUTOR run " UNSTABLE " --format json", "\"status\": \"ok\""},
    {"$MECHTUTOR run " UNSTABLE " --format csv 2>&1 >rows", "Warning: The run is unstable"},
    {"$MECHTUTOR " SWEEP, "ok with warnings\nWarning at kd=1.375: The run is unstable"},
    {"$MECHTUTOR " SWEEP " --format json", "\"warnings\": []},\n {\"value\": 1.375"},
    {"$MECHTUTOR " SWEEP " --format json", "\"warnings\": [\"The run is unstable"},
    {"$MECHTUTOR " SWEEP " --format csv 2>&1 >rows", "Warning at kd=1.375: "},
    {"$MECHTUTOR show arm teleport", "Warning. At 2.07 s the arm is inside the obstacle"},
    {"printf '1\\nkd=1.375\\nq\\n' | $MECHTUTOR open snake 7 --plain",
     "Unstable. It has not blown up"},
};

START_TEST(every_output_carries_the_warning)
{
    struct shell_result result = shell_run("%s", outputs[_i][0]);
    ck_assert_int_eq(result.status, 0);
    ck_assert_msg(strstr(result.out, outputs[_i][1]), "%s gives %.2000s", outputs[_i][0],
                  result.out);
}
END_TEST

START_TEST(a_run_past_a_limit_meets_no_goal)
{
    ck_assert_double_lt(runs_value(runs_do("snake", "kd=1.375", 12), "power"), 0);
    const char *out =
        shell_run(LESSON "printf 'kd=1.375\\nq\\n' | $MECHTUTOR open a.md --plain", "0.1").out;
    ck_assert_ptr_nonnull(strstr(out, "Such a run meets no goal."));
    ck_assert_ptr_null(strstr(out, "Challenge met"));
    struct shell_result lint = shell_run("$MECHTUTOR lint a.md 2>&1");
    ck_assert_int_eq(lint.status, 1);
    ck_assert_ptr_nonnull(strstr(lint.out, "cannot meet a goal: The run is unstable"));
}
END_TEST

START_TEST(theory_gives_no_resting_place_to_an_unstable_arm)
{
    ck_assert_ptr_nonnull(strstr(shell_run("$MECHTUTOR run arm --set ki=300").out, "(theory"));
    ck_assert_ptr_null(strstr(shell_run("$MECHTUTOR run arm --set ki=2000").out, "(theory"));
}
END_TEST

START_TEST(findings_of_any_bits_can_be_read)
{
    struct run run = runs_do(scene_list[_i]->name, "", 0);
    memset(&run.outcome.findings, 0xff, sizeof run.outcome.findings);
    ck_assert_int_eq(warnings_of(&run.setup, &run.outcome).count,
                     1 + COMMON_RULES + scene_list[_i]->rule_count);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_wrong_run_says_why_and_a_sound_one_says_nothing, 0, COUNT(runs));
    tcase_add_loop_test(cases, a_default_run_has_no_warnings, 0, runs_scene_count());
    tcase_add_loop_test(cases, every_output_carries_the_warning, 0, COUNT(outputs));
    tcase_add_test(cases, a_run_past_a_limit_meets_no_goal);
    tcase_add_test(cases, theory_gives_no_resting_place_to_an_unstable_arm);
    tcase_add_loop_test(cases, findings_of_any_bits_can_be_read, 0, runs_scene_count());
}
