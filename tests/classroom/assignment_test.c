// Reading and linting an assignment file.
#include "base/file.h"
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/assignment/assignment.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

#define SETS(lines) "```assignment\n" lines "\n```\n"
#define TASK(lines) "```identify\nname: bar\nscene: damper\n" lines "\n```\n"
#define SPUN "set: gravity=0 spin0=5\nrecord: angle\n"
#define BAR TASK(SPUN "hidden: damping = 1 to 6\nwithin: 5%\npoints: 2")

static void save(const char *text)
{
    struct error error;
    ck_assert(file_create("week4.md", text, strlen(text), &error));
}

START_TEST(it_gives_exercises_points_tasks_and_text)
{
    save("# Week *4*\r\n\r\nDue Friday.<!-- easy\nthis year -->\n\n" SETS(
        "exercise: snell\n<!-- "
        "exercise: thrust "
        "-->\nExercise: "
        "archerfish/launch_drag "
        "2,5") "\n" BAR "\n```c\n// <!-- "
               "kept -->\n\n\nint "
               "x;\n```\n\n## "
               "Last\n");
    struct error error;
    struct assignment *assignment = assignment_load("./week4.md", &error);
    ck_assert_msg(assignment, "%s", error.text);
    ck_assert_str_eq(assignment->title, "Week 4");
    ck_assert_str_eq(assignment->secret_path, "./week4.key");
    ck_assert_str_eq(
        assignment->text,
        "# Week *4*\n\nDue Friday.\n\n```c\n// <!-- kept -->\n\n\nint x;\n```\n\n## Last");
    ck_assert_int_eq(assignment->exercises.count, 2);
    ck_assert_str_eq(assignment->exercises.items[1]->name, "launch_drag");
    ck_assert_double_eq(assignment->points[0], 1);
    ck_assert_double_eq(assignment->points[1], 2.5);
    ck_assert_double_eq(assignment_total(assignment), 5.5);
    ck_assert_double_eq(assignment->tasks->within, 0.05);
    assignment_free(assignment);
    ck_assert_str_eq(shell_run("$MECHTUTOR lint week4.md").out,
                     "week4.md: ok, 2 exercises, 1 identify task, 5.5 points\n");
    ck_assert(!file_exists("week4.key"));
}
END_TEST

static const char *const faults[][2] = {
    {SETS("exercise: snel 1"), ":2: unknown exercise 'snel'; the nearest is 'snell'"},
    {SETS("exercise: snell two"), ":2: points: 'two' is not a number"},
    {SETS("exercise: snell -1"), ":2: points must be from 0"},
    {SETS("exercise: snell\nexercise: SNELL 2"), ":3: the assignment already has 'snell'"},
    {SETS("exercise: ./nowhere 2"), ":2: "},
    {SETS("exercises: snell"), ":2: unknown key 'exercises'"},
    {SETS(""), ":1: nothing is set"},
    {"```asignment\nexercise: snell\n```\n", ":1: unknown block 'asignment'"},
    {BAR "```\nexercise: snell\n```\n", ":10: this sets nothing"},
    {"```assignment\nexercise: snell\n\n" BAR, ":1: this block has no closing"},
    {BAR "```model\nname: spring\n```\n", ":10: a model belongs in a file of its own"},
    {"```identify\nscene: none.md\n```\n", ":2: "},
    {BAR BAR, ":10: the assignment already has 'bar'"},
    {"```identify\nname: ../x\n```\n", ":2: '../x' cannot be a name"},
    {TASK(SPUN "within: 5%"), ":1: this block needs a 'hidden:' line"},
    {TASK(SPUN "hidden: damping\nwithin: 5%"), ":6: expected 'NAME = LOW to HIGH'"},
    {TASK(SPUN "hidden: damping = 6 to 1\nwithin: 5%"), ":6: a range goes from a lower"},
    {TASK(SPUN "hidden: damping = -1 to 1\nwithin: 5%"), ":6: damping must be from 0"},
    {TASK(SPUN "hidden: clamp = 0 to 1\nwithin: 5%"), ":6: clamp cannot be hidden"},
    {TASK(SPUN "hidden: spin0 = 1 to 6\nwithin: 5%"), ":4: spin0 is hidden, so it cannot be set"},
    {TASK(SPUN "hidden: damping = 0 to 6\nwithin: 5%"), ":7: the range reaches 0"},
    {TASK(SPUN "hidden: damping = 1 to 6\nwithin: 0"), ":7: within must be above 0"},

    // A bar that never moves, and a base that is not there.
    {TASK("set: gravity=0\nrecord: angle\nhidden: damping = 1 to 6\nwithin: 5%"),
     ":1: the recording cannot tell damping = 1 from 1.05"},
    {TASK(SPUN "hidden: base_spin0 = 1 to 6\nwithin: 5%"), ":1: the recording cannot tell"},
    // Energy goes as the square of the spin.
    {TASK("set: gravity=0\nrecord: energy\nhidden: spin0 = -2.3 to 5\nwithin: 0.4"),
     ":1: the recording cannot tell spin0 = -2.3 from about 2.3"},
    // The limit is c dt / I = 2, at c = 793.
    {TASK("set: spin0=5\ntime: 0.1\nrecord: spin\nhidden: damping = 100 to 1000\nwithin: 5%"),
     "is not sound"},
    // A guess of 3.5 fits from 2.92 to 4.37.
    {TASK(SPUN "hidden: damping = 3 to 4\nwithin: 20%"), ":1: one guess is right for 100%"},
    // 5 fits from 4 to 6, which is two fifths of it.
    {TASK(SPUN "hidden: damping = 1 to 6\nwithin: 1") SETS("exercise: x"),
     ":1: warning: one guess is right for 40%"},
};

START_TEST(lint_names_the_line_and_the_cause)
{
    save(faults[_i][0]);
    struct shell_result result = shell_run("$MECHTUTOR lint week4.md");
    ck_assert_int_eq(result.status, 1);
    ASSERT_HAS(result.out, faults[_i][1]);
}
END_TEST

START_TEST(a_comment_is_kept_only_inside_a_code_span)
{
    save("Use `a`<!-- one -->, ``b`<!-- c -->`` and `d <!-- e -->`.\n\n"
         "A lone `<!-- two -->.\n\nAn escaped \\`<!-- `three` -->.\n\n" SETS("exercise: snell"));
    struct error error;
    struct assignment *assignment = assignment_load("week4.md", &error);
    ck_assert_msg(assignment, "%s", error.text);
    ck_assert_str_eq(
        assignment->text,
        "Use `a`, ``b`<!-- c -->`` and `d <!-- e -->`.\n\nA lone `.\n\nAn escaped \\`.");
    assignment_free(assignment);
}
END_TEST

START_TEST(a_lesson_may_show_an_assignment_as_code)
{
    save("# A\n\n## B\n\n" SETS("exercise: nothing") "```simulation\nscene: damper\n```\n");
    ASSERT_HAS(shell_run("$MECHTUTOR lint week4.md").out, "ok, 1 step");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, it_gives_exercises_points_tasks_and_text);
    tcase_add_loop_test(cases, lint_names_the_line_and_the_cause, 0, COUNT(faults));
    tcase_add_test(cases, a_comment_is_kept_only_inside_a_code_span);
    tcase_add_test(cases, a_lesson_may_show_an_assignment_as_code);
}
