// Proves, by running them, the lessons that ship and the example in the manual.
#include "base/file.h"
#include "base/mem.h"
#include "base/paths.h"
#include "lesson/course.h"
#include "scenes/catalog.h"
#include "sim/picture.h"
#include "support/runs.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>

static const char *const full_length[] = {"01-damper", "02-missile",  "03-arm",    "04-archerfish",
                                          "05-snake",  "06-timestep", "07-motors", "08-balance"};

static void assert_passes(const char *path)
{
    setenv("LESSON", path, 1);
    struct shell_result result = shell_run("\"$MECHTUTOR\" lint --strict \"$LESSON\"");
    ck_assert_msg(result.status == 0, "%.3000s%.500s", result.out, result.err);
}

START_TEST(every_lesson_passes_strict_lint)
{
    char *folder = paths_data("lessons");
    char **paths = course_files(folder);
    ck_assert_ptr_nonnull(*paths);
    for (char **path = paths; *path; path++)
        assert_passes(*path);
    file_list_free(paths);
    free(folder);
}
END_TEST

START_TEST(each_full_length_lesson_has_eight_whys)
{
    char *path = buf_format("%s/lessons/%s/lesson.md", getenv("MECHTUTOR_DATA"), full_length[_i]);
    struct error error;
    struct lesson *lesson = lesson_load(path, &error);
    ck_assert_msg(lesson, "%s", error.text);
    int count = 0;
    for (int i = 0; i < lesson->step_count; i++)
        count += lesson->steps[i].why != NULL;
    ck_assert_msg(count >= 8, "%s has %d", full_length[_i], count);
    lesson_free(lesson);
    free(path);
}
END_TEST

START_TEST(the_manuals_example_passes_strict_lint)
{
    shell_run("sed -n '/^````markdown/,/^````$/p' \"$MECHTUTOR_DATA/docs/lessons.md\" | "
              "grep -v '^````' >example.md");
    assert_passes("example.md");
}
END_TEST

START_TEST(the_manual_lists_the_overlays_of_each_scene)
{
    struct buf row = {0};
    const char *const *overlays = picture_overlays(scene_list[_i]);
    buf_addf(&row, "| `%s` | `", scene_list[_i]->name);
    for (int i = 0; overlays[i]; i++)
        buf_addf(&row, "%s%s", overlays[i], overlays[i + 1] ? " " : "` |");
    setenv("ROW", row.data, 1);
    ck_assert_msg(shell_run("grep -qF \"$ROW\" \"$MECHTUTOR_DATA/docs/lessons.md\"").status == 0,
                  "docs/lessons.md lacks %s", row.data);
    buf_free(&row);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, every_lesson_passes_strict_lint);
    tcase_add_loop_test(cases, each_full_length_lesson_has_eight_whys, 0, COUNT(full_length));
    tcase_add_test(cases, the_manuals_example_passes_strict_lint);
    tcase_add_loop_test(cases, the_manual_lists_the_overlays_of_each_scene, 0, runs_scene_count());
}
