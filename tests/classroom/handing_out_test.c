// Workspaces that hold an assignment or a few exercises, and what a student does in them.
#include "classroom/answer.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

#define CHECK "env -u MAKEFLAGS -u MAKELEVEL -u MECHTUTOR_DATA make -s -C w check"
#define WORKSPACE "$MECHTUTOR workspace"
#define WEEK4 " --assignment week4.md --student 7"
#define WEEK5 " --assignment week5.md --student 7"

static const char *succeeds(const char *command)
{
    struct shell_result result = shell_run("%s", command);
    ck_assert_msg(result.status == 0, "%s: %s%s", command, result.out, result.err);
    return result.out;
}

static const char *exercises(void)
{
    return shell_run("cd w/exercises && ls */* | cut -d/ -f2 | sort | tr '\\n' ' '").out;
}

static void save_week(int week, const char *exercise_lines, const char *task)
{
    shell_run("cat >week%d.md <<'END'\n# Week %d\n\nDue soon.\n\n```assignment\n%s\n```\n\n"
              "```identify\nname: %s\nscene: damper\nset: spin0=5\nhidden: damping = 1 to 6\n"
              "record: angle\nwithin: 5%%\npoints: 2\n```\nEND",
              week, week, exercise_lines, task);
}

static void save_weeks(void)
{
    save_week(4, "exercise: snell 1\nexercise: launch_drag 3", "bar");
    save_week(5, "exercise: thrust 4", "rod");
}

START_TEST(make_check_shows_the_points_and_passes_when_the_week_is_done)
{
    save_weeks();
    succeeds(
        WORKSPACE
        " w" WEEK4
        " && $MECHTUTOR exercise launch_drag --solution >w/exercises/archerfish/launch_drag.c");
    struct shell_result result = shell_run(CHECK);
    ck_assert_int_ne(result.status, 0);
    ASSERT_HAS(result.out, "Week 4, for 7\n  todo  snell          0 of 1\n"
                           "  pass  launch_drag    3 of 3\n  todo  bar            0 of 2\n");
    ASSERT_HAS(result.out, "Score: 3 of 4");
    succeeds("$MECHTUTOR exercise snell --solution >w/exercises/archerfish/snell.c");
    result = shell_run(CHECK);
    ck_assert_int_ne(result.status, 0);
    ASSERT_HAS(result.out, "Next: answers.txt");
    const char *out = succeeds("echo 'Bar: 3,2 Nms' >>w/answers.txt; " CHECK);
    ASSERT_HAS(out, "? of 2  read as 3.2 N m s");
    ASSERT_HAS(out, "not whether it is right");
    ASSERT_HAS(succeeds(CHECK " LESSON=archerfish"), "Score: 4 of 4.");
    ASSERT_HAS(succeeds(CHECK " EXERCISE=bar"), "given bar");
    ASSERT_HAS(shell_run(CHECK " LESSON=arm").err, "'arm' is not set in this workspace");

    succeeds(WORKSPACE " w" WEEK5);
    result = shell_run(CHECK);
    ASSERT_HAS(result.out, "Score: 0 of 4");
    ASSERT_HAS(result.out, "make check ASSIGNMENT=week4");
    ASSERT_HAS(succeeds(CHECK " ASSIGNMENT=week4"), "All done");
    ASSERT_HAS(shell_run(CHECK " ASSIGNMENT=week").err, "the nearest is 'week");

    ASSERT_HAS(succeeds(WORKSPACE " w --solved --only bearing,wrap_angle; " CHECK),
               "Score: 2 of 2");
}
END_TEST

START_TEST(a_teachers_exercise_is_marked_without_its_solution)
{
    save_week(4, "exercise: ./period 2", "bar");
    succeeds("$MECHTUTOR new period --exercise && echo '// needle' | tee -a period/solution.c "
             "period/mistakes/*.c && " WORKSPACE " other --solved" WEEK4 " && " WORKSPACE
             " w --from other && mv period hidden");
    ck_assert_str_eq(
        shell_run("grep -rlF -e needle -e \"$(grep 'return ' hidden/solution.c)\" w other").out,
        "");
    ASSERT_HAS(shell_run("cd w; $MECHTUTOR exercise period --solution").err, "not handed out");
    ASSERT_HAS(succeeds("cd w; $MECHTUTOR exercise period --hint 1"), "Hint 1 of");
    ASSERT_HAS(succeeds("cp hidden/solution.c w/exercises/course/period.c; " WORKSPACE " w; " CHECK
                        " EXERCISE=period"),
               "Score: 2 of 2");
    succeeds("cd w; $MECHTUTOR exercise period --reset");
    ASSERT_HAS(shell_run(CHECK).out, "todo  period");
    ck_assert_str_eq(exercises(), "period.c period.c.1.bak ");
    ASSERT_HAS(shell_run("mv hidden period; " WORKSPACE " period" WEEK4).err, "hold its solution");
}
END_TEST

static const char *const visits[] = {
    WORKSPACE " .",
    "rm README.md answers.txt data/bar.csv exercises/archerfish/launch_drag.c; " WORKSPACE " .",
    "cd ..; " WORKSPACE " w" WEEK4,
    "$MECHTUTOR exercise launch_drag --reset",
    "$MECHTUTOR exercise thrust --reset && ls ../mechtutor/workspace/exercises/missile/thrust.c",
    "printf '## A\\n```simulation\\nscene: missile\\nexercise: thrust\\n```\\n' >../a.md; "
    "printf 'e\\nq\\n' | EDITOR=true $MECHTUTOR open ../a.md --plain | grep /mechtutor/workspace/",
    "printf '## A\\n```simulation\\nscene: archerfish\\nexercise: snell\\n```\\n' >../a.md; "
    "printf 'e\\nq\\n' | EDITOR=true $MECHTUTOR open ../a.md --plain | grep /w/exercises/",
};

START_TEST(no_visit_fills_or_changes_it)
{
    save_weeks();
    succeeds(WORKSPACE " w" WEEK4
                       " && echo mine >w/exercises/archerfish/snell.c && cp -R w before");
    struct shell_result result = shell_run("cd w && (%s)", visits[_i]);
    ck_assert_msg(result.status == 0, "%s%s", result.out, result.err);
    succeeds("diff -r before w");
    ck_assert_str_eq(exercises(), "launch_drag.c snell.c ");
}
END_TEST

static const char *const additions[] = {
    WORKSPACE " w" WEEK5,
    WORKSPACE " next" WEEK5 " && rm week5.* && " WORKSPACE " w --from next",
};

START_TEST(the_next_week_is_added_and_nothing_is_lost)
{
    save_weeks();
    succeeds(WORKSPACE " w" WEEK4 " && cd w && echo mine >exercises/archerfish/snell.c && "
                       "printf 'bar: 3.2' >answers.txt && echo 'my notes' >>README.md");
    ASSERT_HAS(succeeds(additions[_i]), "kept as w/README.md.1.bak");
    ck_assert_str_eq(exercises(), "launch_drag.c snell.c thrust.c ");
    const char *out = succeeds("cd w; ls data; cat exercises/*/snell.c answers.txt README.md*");
    ASSERT_HAS(out, "bar.csv\nrod.csv\nmine\nbar: 3.2\n");
    ASSERT_HAS(out, "\nrod: \n# Week 5\n\nDue soon.\n");
    ASSERT_HAS(out, "my notes");

    save_week(6, "exercise: bearing", "bar");
    ASSERT_HAS(shell_run(WORKSPACE " w --assignment week6.md --student 7").err,
               "already has a task named 'bar', from week4");
}
END_TEST

START_TEST(only_adds_to_its_choice_and_leaves_a_whole_workspace_whole)
{
    ASSERT_HAS(succeeds(WORKSPACE " w --only snell"), "Added 1 of the 1 exercise.");
    succeeds(WORKSPACE " w --only thrust && " WORKSPACE " w");
    ck_assert_str_eq(exercises(), "snell.c thrust.c ");
    ck_assert_int_eq(shell_run(WORKSPACE " w --only snel").status, 2);
    ASSERT_HAS(succeeds(WORKSPACE " all; " WORKSPACE " all --only snell"), "already holds every");
    save_weeks();
    succeeds(WORKSPACE " all" WEEK4 "; rm -r all/exercises/arm; " WORKSPACE
                       " all; ls all/exercises/arm");
}
END_TEST

START_TEST(a_roster_gives_each_student_their_own)
{
    save_weeks();
    ASSERT_HAS(succeeds("printf 'name;id\\nAnn;007\\nBob;8\\n' >class.csv; " WORKSPACE
                        " out --assignment week4.md --roster class.csv"),
               "2 workspaces are in out");
    succeeds(WORKSPACE " w" WEEK4 " && cmp w/data/bar.csv out/007/data/bar.csv && "
                       "! cmp w/data/bar.csv out/8/data/bar.csv");
    ck_assert_int_eq(shell_run(WORKSPACE " x --roster class.csv").status, 2);
}
END_TEST

START_TEST(an_answer_outlives_a_folder_that_is_copied_over_it)
{
    save_weeks();
    succeeds(WORKSPACE " w" WEEK4 " && " WORKSPACE " next" WEEK5 " && echo 3.25 >>w/answers.txt");
    ASSERT_HAS(shell_run(CHECK).out, "read as 3.25");
    succeeds("cp -R next/. w");
    ASSERT_HAS(shell_run(CHECK " EXERCISE=bar").out,
               "An earlier check read this answer: bar: 3.25\n");
    ck_assert_str_eq(succeeds(WORKSPACE " w >said && grep -o '.*:' w/answers.txt"), "rod:\nbar:\n");
}
END_TEST

START_TEST(a_week_that_was_made_for_another_id_is_pointed_out)
{
    save_weeks();
    succeeds(WORKSPACE " w" WEEK4 " && " WORKSPACE " next --assignment week5.md --student 8");
    ASSERT_HAS(succeeds(WORKSPACE " w --from next"), "made for the id 8, and the last for 7.");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, an_answer_outlives_a_folder_that_is_copied_over_it);
    tcase_add_test(cases, a_week_that_was_made_for_another_id_is_pointed_out);
    tcase_add_test(cases, make_check_shows_the_points_and_passes_when_the_week_is_done);
    tcase_add_test(cases, a_teachers_exercise_is_marked_without_its_solution);
    tcase_add_loop_test(cases, no_visit_fills_or_changes_it, 0, sizeof visits / sizeof *visits);
    tcase_add_loop_test(cases, the_next_week_is_added_and_nothing_is_lost, 0, 2);
    tcase_add_test(cases, only_adds_to_its_choice_and_leaves_a_whole_workspace_whole);
    tcase_add_test(cases, a_roster_gives_each_student_their_own);
}
