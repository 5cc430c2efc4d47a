// The marker behind a workspace's `make check`: one libcheck test for each exercise.
// Usage: marker NAMES SEED. With no arguments it only shows that it can run.
#include "base/embedded.h"
#include "base/file.h"
#include "base/number.h"
#include "base/text.h"
#include "classroom/marking/mark.h"
#include "classroom/marking/sheet.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

// A libcheck test takes only its index, so the rest is here.
static char *kit;
static struct buf others;
static long seed = MARK_PRACTICE_SEED;
static struct verdict verdicts[EXERCISE_COUNT];

// What mechtutor has compiled in, a workspace has in kit/. The text lasts until the next call.
const char *embedded_text(const char *path)
{
    static struct buf text;
    const char *own = "data/kit/";
    char *file = buf_format("%s/%s", kit, path + (text_starts_with(path, own) ? strlen(own) : 0));
    struct error ignored; // the compiler will say what it lacks
    buf_clear(&text);
    file_read(file, MARK_FILE_BYTES, &text, &ignored);
    free(file);
    return buf_text(&text);
}

START_TEST(exercise_passes)
{
    const struct exercise *exercise = exercise_list[_i];
    char *path = buf_format("exercises/%s/%s.c", exercise->lesson, exercise->name);
    struct buf source = {0};
    if (mark_read(path, &source, &verdicts[_i]))
        verdicts[_i] = mark_and_wait(&(struct attempt){exercise, &source, &others, (uint64_t)seed});
    buf_free(&source);
    free(path);
    ck_assert_msg(verdicts[_i].standing == STANDING_PASSED, "%s", verdicts[_i].report);
}
END_TEST

static int run_tests(const bool *chosen)
{
    Suite *suite = suite_create("exercises");
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (!chosen[i])
            continue;
        TCase *test = tcase_create(exercise_list[i]->name);
        tcase_add_loop_test(test, exercise_passes, i, i + 1);
        suite_add_tcase(suite, test);
    }
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_NOFORK); // marking has processes and limits of its own
    srunner_run_all(runner, CK_SILENT);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed;
}

// The first exercise that has been started and fails; else the first that fails.
static int next_exercise(const bool *chosen)
{
    int next = -1;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (!chosen[i] || verdicts[i].standing == STANDING_PASSED)
            continue;
        if (verdicts[i].standing != STANDING_UNTOUCHED)
            return i;
        next = next < 0 ? i : next;
    }
    return next;
}

static void report(const bool *chosen)
{
    struct sheet sheet = {0};
    for (int i = 0; i < EXERCISE_COUNT; i++)
        sheet.verdicts[i] = chosen[i] ? &verdicts[i] : NULL;
    struct buf text = {0};
    sheet_add_summary(&text, &sheet);
    int next = next_exercise(chosen);
    if (next >= 0) {
        const struct exercise *exercise = exercise_list[next];
        buf_addf(&text, "\nNext: exercises/%s/%s.c\n", exercise->lesson, exercise->name);
        sheet_add_wrapped(&text, verdicts[next].report);
        buf_addf(&text, "For a hint: mechtutor exercise %s --hint 1\n", exercise->name);
    } else {
        buf_add(&text,
                "All pass. To compare with the tutor's: mechtutor exercise NAME --solution\n");
    }
    fputs(text.data, stdout);
    buf_free(&text);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_SUCCESS;
    bool chosen[EXERCISE_COUNT];
    const char *names = text_trim(argv[1]);
    for (int i = 0; i < EXERCISE_COUNT; i++)
        chosen[i] = !*names;
    struct error error;
    if ((*names && !exercise_choose(chosen, names, &error)) ||
        (*argv[2] && !number_parse_whole(argv[2], "SEED", 0, INT32_MAX, &seed, &error))) {
        text_print_safe(stderr, error.text);
        fputc('\n', stderr);
        return 2;
    }
    kit = realpath("kit", NULL);
    struct verdict failure;
    if (!mark_prepare(&others, &failure)) {
        fputs(failure.report, stderr);
        return EXIT_FAILURE;
    }
    int failed = run_tests(chosen);
    report(chosen);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
