// Finding lessons, and the commands list, lint and new.
#include "lesson/course.h"

#include "lesson/sample.h"
#include "scenes/catalog.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static void make_course(void)
{
    ck_assert_int_eq(shell_run("mkdir -p lessons/01-damper lessons/02-arm mine").status, 0);
    sample_write("lessons/01-damper/lesson.md", "# The \"damper\"\n## A\n## B\n");
    sample_write("lessons/02-arm/lesson.md", "# Arm\n## A\n" SIMULATION("exercise: reach"));
    sample_write("mine/README.md", "Not a lesson");
    sample_write("mine/arm.md", "## A");
    sample_write("mine/broken.md", "## A\n" SIMULATION("scene: arn"));
    sample_write("mine/file.md", "# Mine\n```lesson\nname: crawl\nscene: snake\n```\n## A");
    setenv("MECHTUTOR_DATA", ".", 1);
    setenv("MECHTUTOR_PATH", ":mine:gone", 1);
}

START_TEST(the_course_is_what_ships_and_then_the_path)
{
    make_course();
    struct shell_result result = shell_run("\"$MECHTUTOR\" list --format json");
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(
        result.out,
        "[\n  {\"name\": \"damper\", \"title\": \"The \\\"damper\\\"\", \"steps\": 2, "
        "\"exercises\": 0},\n"
        "  {\"name\": \"arm\", \"title\": \"Arm\", \"steps\": 1, \"exercises\": 1},\n"
        "  {\"name\": \"crawl\", \"title\": \"Mine\", \"steps\": 1, \"exercises\": 0}\n]\n");
    sample_assert_has(result.err, "mine/arm.md is left out");
    sample_assert_has(result.err, "mine/broken.md:3: unknown scene 'arn'");
    sample_assert_has(result.err, "no lessons at gone");
    ck_assert_ptr_null(strstr(result.err, "README"));
    sample_assert_has(shell_run("\"$MECHTUTOR\" list").out, "\narm         1          1  Arm\n");
    ck_assert_int_eq(shell_run("\"$MECHTUTOR\" list --format xml").status, 2);
}
END_TEST

static void assert_opens(const char *asked, const char *name)
{
    bool unknown;
    struct error error = {""};
    struct lesson *lesson = course_open(asked, &unknown, &error);
    ck_assert_msg(lesson, "%s", error.text);
    ck_assert_str_eq(lesson->name, name);
    lesson_free(lesson);
}

START_TEST(a_lesson_opens_by_name_file_or_folder)
{
    make_course();
    sample_write("arm", "a stray file");
    assert_opens("ARM", "arm");
    assert_opens("crawl", "crawl");
    assert_opens("mine/file.md", "crawl");
    assert_opens("lessons/01-damper/", "damper");
    assert_opens("lessons/01-damper/./lesson.md", "damper");
    bool unknown = false;
    struct error error;
    ck_assert_ptr_null(course_open("dampr", &unknown, &error));
    ck_assert(unknown);
    sample_assert_has(error.text, "nearest is 'damper'");
    ck_assert_ptr_null(course_open("broken", &unknown, &error));
    ck_assert(!unknown);
    sample_assert_has(error.text, "mine/broken.md:3: ");
}
END_TEST

START_TEST(lint_takes_files_and_folders)
{
    make_course();
    ck_assert_int_eq(shell_run("\"$MECHTUTOR\" lint lessons mine/file.md").status, 0);
    sample_assert_has(shell_run("\"$MECHTUTOR\" lint lessons").out,
                      "lessons/02-arm/lesson.md:4: warning: unknown exercise 'reach'");
    ck_assert_int_eq(shell_run("\"$MECHTUTOR\" lint --strict lessons").status, 1);
    ck_assert_int_eq(shell_run("mkdir empty; \"$MECHTUTOR\" lint empty").status, 1);
    struct shell_result result =
        shell_run("head -c 2000001 /dev/zero >big.md; \"$MECHTUTOR\" lint mine 'a\033b' big.md");
    ck_assert_int_eq(result.status, 1);
    sample_assert_has(result.out, "mine/broken.md:3: unknown scene 'arn'; the nearest is 'arm'\n");
    sample_assert_has(result.out, "a?b:1: cannot read a?b");
    sample_assert_has(result.out, "limit of 2000000 bytes");
}
END_TEST

START_TEST(new_writes_a_sound_lesson_for_every_scene)
{
    for (const struct scene *const *scene = scene_list; *scene; scene++) {
        struct shell_result result = shell_run("rm -rf new; \"$MECHTUTOR\" new new/a.md --scene %s "
                                               "&& \"$MECHTUTOR\" lint --strict new",
                                               (*scene)->name);
        ck_assert_msg(result.status == 0, "%s: %s%s", (*scene)->name, result.out, result.err);
        struct error error;
        struct lesson *lesson = lesson_load("new/a.md", &error);
        ck_assert_ptr_eq(lesson->steps[0].setup.scene, *scene);
        ck_assert(lesson->steps[0].claims && lesson->steps[1].prediction &&
                  lesson->steps[2].challenge);
        lesson_free(lesson);
    }
}
END_TEST

START_TEST(new_never_overwrites)
{
    sample_write("a.md", "mine");
    ck_assert_int_eq(shell_run("\"$MECHTUTOR\" new a.md --scene arm").status, 1);
    ck_assert_str_eq(shell_run("cat a.md").out, "mine");
    ck_assert_int_eq(shell_run("\"$MECHTUTOR\" new b.md --scene leg").status, 2);
    ck_assert_int_eq(shell_run("\"$MECHTUTOR\" new b.md").status, 2);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, the_course_is_what_ships_and_then_the_path);
    tcase_add_test(cases, a_lesson_opens_by_name_file_or_folder);
    tcase_add_test(cases, lint_takes_files_and_folders);
    tcase_add_test(cases, new_writes_a_sound_lesson_for_every_scene);
    tcase_add_test(cases, new_never_overwrites);
}
