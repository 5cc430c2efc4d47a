// A teacher's exercise through the commands: new, lint, workspace and grade.
#include "base/mem.h"
#include "classroom/answer.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

// `edit FILE SCRIPT` runs sed on a file of the exercise that `new` writes.
static struct shell_result lint_after(const char *change)
{
    return shell_run("$MECHTUTOR new swing --exercise >/dev/null; m=mistakes/upside_down.c\n"
                     "edit() { sed \"$2\" \"swing/$1\" >edited && mv edited \"swing/$1\"; }\n"
                     "%s\n$MECHTUTOR lint \"${folder:-swing}\"",
                     change);
}

static const char *const faults[][2] = {
    {"edit exercise.md 's/input: length/input: lenght/'",
     "exercise.md:5: 'lenght' is not an argument of law_swing; the nearest is 'length'\n"},
    {"edit exercise.md 7,8d", "exercise.md:4: the argument 'gravity' has no range"},
    {"edit exercise.md 7p", "exercise.md:8: 'gravity' already has a range, on line 7"},
    {"edit exercise.md 's/0.1 to 3/3 to 0.1/'", "exercise.md:5: the range runs backwards"},
    {"edit exercise.md 's/0.1 to 3/0.1-3/'", "write a range as 0.1 to 3"},
    {"edit exercise.md 's/= 1 to 25/= 0 to 25/'", "exercise.md:4: the solution gives inf s for "},
    {"edit exercise.md 's/gravity = 1.62/length = -1/'", "exercise.md:12: the solution gives NaN"},
    {"edit exercise.md 's/gravity = 1.62/g = 1/'", "exercise.md:12: 'g' is not an argument"},
    {"edit exercise.md 's/0.01%/5/'", "exercise.md:10: the tolerance is a share"},
    {"edit exercise.md 's/^result_unit/unit/'", "exercise.md:9: 'unit' belongs just below"},
    {"edit exercise.md 's/```exercise/```/'", "exercise.md:1: the file needs a block"},
    {"rm swing/exercise.md", "swing/exercise.md:1: cannot"},
    {"rm swing/solution.c", "swing/solution.c:1: cannot"},
    {"mv swing snell; folder=snell", "snell/solution.c:1: law_snell is a built-in law"},
    {"mv swing list; folder=list", "list/solution.c:1: the marker uses the name 'list'"},
    {"mv swing 'a b'; folder='a b'", "the folder's name, 'a b', is part of the function's"},
    {"mv swing sway; folder=sway", "solution.c:11: the function is named after the exercise's "
                                   "folder: law_sway, not law_swing"},
    {"edit solution.c 1,7d", "solution.c:1: the file must start with a comment"},
    {"edit solution.c 's/^double/float/'", "solution.c:11: only 'double' or 'vec2' may come"},
    {"edit solution.c 's/double gravity/int gravity/'", "solution.c:11: each argument must be a"},
    {"edit solution.c 's/M_PI/PI/'", "solution.c:13: this does not compile: "},
    {"edit solution.c 's/return/if (length > 2) __builtin_trap(); return/'",
     "solution.c:11: Your function crashed"},
    {"edit solution.c 's/return/static int n; return n++ +/'",
     "solution.c:11: the solution is not repeatable"},
    {"edit solution.c 's/return.*/return length;/'", "exercise.md:4: over these ranges a constant"},
    {"edit $m 1d", "upside_down.c:1: the file must start with a comment"},
    {"edit $m 's/);/)/'", "upside_down.c:6: this does not compile: "},
    {"edit $m 's/return.*/return 0;/'", "upside_down.c:4: this mistake always gives 0"},
    {"cp swing/solution.c swing/$m", "upside_down.c:11: this mistake passes"},
    {"cp swing/$m swing/mistakes/wrong.c",
     "wrong.c:4: this mistake cannot be told from upside_down.c"},
};

START_TEST(a_fault_is_named_with_its_file_and_line)
{
    struct shell_result result = lint_after(faults[_i][0]);
    ASSERT_HAS(result.out, faults[_i][1]);
    ck_assert_msg(strchr(result.out, '\n')[1] == '\0', "more than one line: %s", result.out);
    ck_assert_int_eq(result.status, 1);
}
END_TEST

START_TEST(a_new_exercise_is_proved_and_never_overwritten)
{
    struct shell_result result = lint_after("cd swing; folder=.");
    ck_assert_str_eq(result.out, ".: ok, 2 checks, 1 mistake\n");
    ck_assert_int_eq(result.status, 0);
    ASSERT_HAS(shell_run("$MECHTUTOR new swing --exercise").err, "already exists");
    ASSERT_HAS(shell_run("$MECHTUTOR new snell --exercise").err, "built-in law");
    ck_assert_str_eq(shell_run("ls").out, "swing\n");
}
END_TEST

START_TEST(a_mistake_that_seldom_shows_gets_a_warning)
{
    struct shell_result result = lint_after(
        "edit exercise.md /^case/d\n"
        "edit $m 's/return.*/return length > 2.85 ? 1 : 2 * M_PI * sqrt(length \\/ gravity);/'");
    ASSERT_HAS(result.out, "upside_down.c:4: warning: this mistake would pass about ");
    ck_assert_int_eq(result.status, 0);
}
END_TEST

START_TEST(a_lesson_called_exercise_is_still_a_lesson)
{
    ASSERT_HAS(shell_run("$MECHTUTOR new a/exercise.md --scene damper; : >a/solution.c\n"
                         "$MECHTUTOR lint a")
                   .out,
               "a/exercise.md: ok, 3 steps");
}
END_TEST

#define MAKE_CHECK "env -u MAKEFLAGS make -s -C class/ann check"
#define GRADE "$MECHTUTOR grade class --assignment week.md --csv marks.csv"

static void answer(const char *student, const char *value)
{
    struct shell_result result =
        shell_run("d=class/%s/exercises/course; mkdir -p $d\n"
                  "echo 'double law_swing(double l, double g) { return %s; }' >$d/swing.c",
                  student, value);
    ck_assert_int_eq(result.status, 0);
}

// The solution has a word in it that must reach no student.
static void set_exercise(void)
{
    struct shell_result result =
        shell_run("set -e; $MECHTUTOR new swing --exercise\n"
                  "for f in swing/solution.c swing/mistakes/*.c; do echo 'int unseen;' >>$f; done\n"
                  "printf '# Week\\n\\n```assignment\\nexercise: ./swing 2\\n```\\n' >week.md");
    ck_assert_msg(result.status == 0, "%s", result.err);
}

START_TEST(a_workspace_marks_it_without_the_teachers_code)
{
    set_exercise();
    ck_assert_int_eq(shell_run("$MECHTUTOR workspace class/ann --solved --assignment week.md &&\n"
                               "rm -r swing && ! grep -r 'int unseen' class")
                         .status,
                     0);
    ASSERT_HAS(shell_run(MAKE_CHECK).out, "Not started: law_swing");
    ASSERT_HAS(shell_run("cd class/ann && $MECHTUTOR exercise swing --hint 3").out, "One cycle");
    answer("ann", "2 * M_PI * sqrt(g / l)");
    ASSERT_HAS(shell_run(MAKE_CHECK).out, "Likely mistake: upside down. A longer pendulum");
    answer("ann", "sqrt(4 * M_PI * M_PI * l / g)");
    struct shell_result result = shell_run(MAKE_CHECK);
    ASSERT_HAS(result.out, "Score: 2 of 2");
    ck_assert_int_eq(result.status, 0);
}
END_TEST

START_TEST(a_class_is_marked_on_other_cases)
{
    set_exercise();
    // Ann looks her answers up in the rows of her own kit.
    struct shell_result result =
        shell_run("set -e; $MECHTUTOR workspace class/ann --assignment week.md; cd class/ann\n"
                  "{ echo 'static const double t[] = {'; grep '^        [0-9]' "
                  "kit/src/exercises/check_swing.c\n"
                  "echo '}; double law_swing(double l, double g) {'\n"
                  "echo 'for (unsigned i = 0; i < sizeof t / sizeof *t; i += 4)'\n"
                  "echo 'if (t[i] == l && t[i + 1] == g) return t[i + 2];'\n"
                  "echo 'return 1; }'; } >exercises/course/swing.c");
    ck_assert_msg(result.status == 0, "%s", result.err);
    ASSERT_HAS(shell_run(MAKE_CHECK).out, "Score: 2 of 2");
    answer("bob", "sqrt(4 * M_PI * M_PI * l / g)");
    answer("cy", "2 * M_PI * sqrt(g / l)");
    answer("di", "2 * M_PI * sqrt(l / 1.62)");
    result = shell_run(GRADE);
    ck_assert_msg(result.status == 0, "%s", result.err);
    ck_assert_str_eq(shell_run("cut -d, -f1-3 marks.csv").out,
                     "student,total,out_of\nann,0,2\nbob,2,2\ncy,0,2\ndi,1,2\n");
    ASSERT_HAS(shell_run("cat marks-feedback/ann.txt").out, "right only for the practice cases");
    ASSERT_HAS(shell_run("cat marks-feedback/cy.txt").out, "upside down. A longer pendulum");
    ck_assert_str_eq(shell_run("grep 'make check' marks-feedback/bob.txt").out,
                     "swing was marked on other cases than make check has.\n");
}
END_TEST

static const char *const broken_values[] = {"M_PIE", "*(volatile double *)0", "NAN"};

START_TEST(a_fault_in_the_solution_gives_nobody_a_mark)
{
    set_exercise();
    answer("bob", "sqrt(4 * M_PI * M_PI * l / g)");
    struct shell_result result =
        shell_run("sed 's/M_PI/%s/' swing/solution.c >edited; mv edited swing/solution.c\n" GRADE,
                  broken_values[_i]);
    ck_assert_int_ne(result.status, 0);
    ASSERT_HAS(result.err, "solution");
    ASSERT_HAS(result.err, "swing/");
    ck_assert_str_eq(shell_run("ls").out, "class\nswing\nweek.md\n");
}
END_TEST

START_TEST(each_exercise_in_a_folder_is_linted_once)
{
    struct shell_result result = lint_after("folder=.");
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.out, "./swing: ok, 2 checks, 1 mistake\n");
    result = shell_run("$MECHTUTOR new unset --exercise >said; echo x >>unset/solution.c\n"
                       "printf '```assignment\\nexercise: ./swing\\n```\\n' >week.md\n"
                       "$MECHTUTOR lint . >said; echo $?; grep -c swing said; cat said");
    ASSERT_HAS(result.out, "1\n1\n./swing: ok");
    ASSERT_HAS(result.out, "./unset/solution.c");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, each_exercise_in_a_folder_is_linted_once);
    tcase_add_loop_test(cases, a_fault_is_named_with_its_file_and_line, 0, COUNT(faults));
    tcase_add_test(cases, a_new_exercise_is_proved_and_never_overwritten);
    tcase_add_test(cases, a_mistake_that_seldom_shows_gets_a_warning);
    tcase_add_test(cases, a_lesson_called_exercise_is_still_a_lesson);
    tcase_add_test(cases, a_workspace_marks_it_without_the_teachers_code);
    tcase_add_test(cases, a_class_is_marked_on_other_cases);
    tcase_add_loop_test(cases, a_fault_in_the_solution_gives_nobody_a_mark, 0,
                        COUNT(broken_values));
}
