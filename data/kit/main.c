// The marker behind a workspace's `make check`: one libcheck test for each exercise.
// Usage: marker NAMES SEED. With no arguments it only shows that it can run.
#include "base/embedded.h"
#include "base/file.h"
#include "base/mem.h"
#include "base/number.h"
#include "base/text.h"
#include "classroom/marking/mark.h"
#include "classroom/marking/sheet.h"
#include "classroom/workspace/passes.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

// A libcheck test takes only its index, so the rest is here.
static char *kit;
static struct buf others;
static long seed = MARK_PRACTICE_SEED;
static struct exercise_set exercises;
static struct verdict *verdicts; // for each of those
static bool *chosen;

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

static void mark_all(void)
{
    bool troubled = false; // once trouble has lasted, the rest do not wait for it to pass
    for (int i = 0; i < exercises.count; i++) {
        const struct exercise *exercise = exercises.items[i];
        char *path = buf_format("exercises/%s/%s.c", exercise->lesson, exercise->name);
        struct buf source = {0};
        if (chosen[i] && mark_read(path, &source, &verdicts[i])) {
            struct attempt attempt = {exercise, &source, &others, (uint64_t)seed};
            verdicts[i] = troubled ? mark_once(&attempt) : mark_and_wait(&attempt);
            troubled |= verdicts[i].standing == STANDING_UNMARKED;
        }
        buf_free(&source);
        free(path);
    }
}

START_TEST(exercise_passes)
{
    ck_assert_msg(verdicts[_i].standing == STANDING_PASSED, "%s", verdicts[_i].report);
}
END_TEST

// libcheck writes the logs that its settings ask for. It has no say in the marks or the status.
static void run_tests(void)
{
    unsetenv("CK_RUN_SUITE");
    unsetenv("CK_RUN_CASE");
    unsetenv("CK_INCLUDE_TAGS");
    unsetenv("CK_EXCLUDE_TAGS");
    setenv("TEMP", ".build", 1); // where libcheck keeps its own file
    Suite *suite = suite_create("exercises");
    for (int i = 0; i < exercises.count; i++) {
        if (!chosen[i])
            continue;
        TCase *test = tcase_create(exercises.items[i]->name);
        tcase_add_loop_test(test, exercise_passes, i, i + 1);
        suite_add_tcase(suite, test);
    }
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_NOFORK);
    srunner_run_all(runner, CK_SILENT);
    srunner_free(runner);
}

// The first exercise that could not be checked; else the first that has been started and fails;
// else the first that fails. -1 if all pass.
static int next_exercise(void)
{
    for (int i = 0; i < exercises.count; i++)
        if (chosen[i] && verdicts[i].standing == STANDING_UNMARKED)
            return i;
    int next = -1;
    for (int i = 0; i < exercises.count; i++) {
        if (!chosen[i] || verdicts[i].standing == STANDING_PASSED)
            continue;
        if (verdicts[i].standing != STANDING_UNTOUCHED)
            return i;
        next = next < 0 ? i : next;
    }
    return next;
}

static void report(void)
{
    struct sheet sheet = sheet_new(exercises);
    for (int i = 0; i < exercises.count; i++)
        sheet.verdicts[i] = chosen[i] ? &verdicts[i] : NULL;
    struct buf text = {0};
    sheet_add_summary(&text, &sheet);
    sheet_free(&sheet);
    int next = next_exercise();
    if (next >= 0) {
        const struct exercise *exercise = exercises.items[next];
        buf_addf(&text, "\nNext: exercises/%s/%s.c\n", exercise->lesson, exercise->name);
        sheet_add_wrapped(&text, verdicts[next].report);
        if (verdicts[next].standing != STANDING_UNMARKED)
            buf_addf(&text, "For a hint: mechtutor exercise %s --hint 1\n", exercise->name);
    } else {
        buf_add(&text,
                "All pass. To compare with the tutor's: mechtutor exercise NAME --solution\n");
    }
    fputs(text.data, stdout);
    buf_free(&text);
}

static void tell_tutor(void)
{
    struct error error;
    for (int i = 0; i < exercises.count; i++)
        if (verdicts[i].standing == STANDING_PASSED &&
            !passes_add(".", exercises.items[i]->name, &error)) {
            fprintf(stderr, "The tutor's progress will not show these passes: %s.\n", error.text);
            return;
        }
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_SUCCESS;
    exercises = exercise_set_built_in();
    verdicts = mem_alloc((size_t)exercises.count, sizeof *verdicts);
    chosen = mem_alloc((size_t)exercises.count, sizeof *chosen);
    const char *names = text_trim(argv[1]);
    for (int i = 0; i < exercises.count; i++)
        chosen[i] = !*names;
    struct error error;
    if ((*names && !exercise_choose(exercises, chosen, names, &error)) ||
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
    mark_all();
    tell_tutor();
    report();
    fflush(stdout);
    run_tests();
    return next_exercise() >= 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
