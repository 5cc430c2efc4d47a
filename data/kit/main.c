// The marker behind a workspace's `make check`: one libcheck test for each exercise and task.
// Usage: marker NAMES SEED ASSIGNMENT CONTEXT, where CONTEXT stands for the kit and the compiler.
// With no arguments it only shows that it can run.
#include "base/embedded.h"
#include "base/file.h"
#include "base/number.h"
#include "base/text.h"
#include "classroom/assignment/answers.h"
#include "classroom/workspace/checklist.h"
#include "classroom/workspace/passes.h"
#include "classroom/workspace/remembered.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

// A libcheck test takes only its index, so the rest is here.
static char *kit;
static struct checklist list;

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

static void read_answer(struct checklist_entry *entry)
{
    struct answer_form form = {entry->name, entry->task->unit, entry->task->possible};
    char *text = answers_read(ANSWERS_FILE, &entry->verdict);
    if (text)
        entry->verdict = answers_find(text, &form, &entry->answer);
    free(text);
    double earlier;
    if (entry->verdict.standing == STANDING_PASSED)
        remembered_keep_answer(entry->name, entry->task->label, entry->answer);
    else if (remembered_answer(entry->name, entry->task->label, &earlier))
        verdict_say(&entry->verdict, "An earlier check read this answer: %s: %s\n", entry->name,
                    number_rounded(earlier, 9).text);
}

// Once there has been lasting trouble, the rest do not wait for it to pass.
static void mark_exercise(struct checklist_entry *entry, struct attempt attempt,
                          const char *context, bool troubled)
{
    char *path = checklist_file(entry);
    struct buf source = {0};
    attempt.exercise = entry->exercise;
    attempt.source = &source;
    if (mark_read(path, &source, &entry->verdict) &&
        !remembered_verdict(context, &attempt, &entry->verdict)) {
        entry->verdict = troubled ? mark_once(&attempt) : mark_and_wait(&attempt);
        remembered_keep(context, &attempt, &entry->verdict);
    }
    buf_free(&source);
    free(path);
}

static bool mark_all(uint64_t seed, const char *context)
{
    struct buf others = {0};
    struct verdict failure;
    if (!remembered_prepare(context, &others, &failure)) {
        fputs(failure.report, stderr);
        return false;
    }
    bool troubled = false;
    for (int i = 0; i < list.count; i++) {
        struct checklist_entry *entry = &list.entries[i];
        if (entry->task)
            read_answer(entry);
        else
            mark_exercise(entry, (struct attempt){.others = &others, .seed = seed}, context,
                          troubled);
        troubled |= entry->verdict.standing == STANDING_UNMARKED;
    }
    buf_free(&others);
    return true;
}

START_TEST(exercise_passes)
{
    const struct verdict *verdict = &list.entries[_i].verdict;
    ck_assert_msg(verdict->standing == STANDING_PASSED, "%s", verdict->report);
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
    for (int i = 0; i < list.count; i++) {
        TCase *test = tcase_create(list.entries[i].name);
        tcase_add_loop_test(test, exercise_passes, i, i + 1);
        suite_add_tcase(suite, test);
    }
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_NOFORK);
    srunner_run_all(runner, CK_SILENT);
    srunner_free(runner);
}

static void tell_tutor(void)
{
    struct error error;
    for (int i = 0; i < list.count; i++)
        if (list.entries[i].exercise && list.entries[i].verdict.standing == STANDING_PASSED &&
            !passes_add(".", list.entries[i].name, &error)) {
            fprintf(stderr, "The tutor's progress will not show these passes: %s.\n", error.text);
            return;
        }
}

int main(int argc, char **argv)
{
    if (argc != 5)
        return EXIT_SUCCESS;
    long seed = MARK_PRACTICE_SEED;
    struct error error;
    if (!checklist_choose(&list, argv[3], text_trim(argv[1]), &error) ||
        (*argv[2] && !number_parse_whole(argv[2], "SEED", 0, INT32_MAX, &seed, &error))) {
        text_print_safe(stderr, error.text);
        fputc('\n', stderr);
        return 2;
    }
    kit = realpath("kit", NULL);
    if (!mark_all((uint64_t)seed, argv[4]))
        return EXIT_FAILURE;
    tell_tutor();
    struct buf report = {0};
    checklist_add_report(&report, &list);
    fputs(report.data, stdout);
    fflush(stdout);
    buf_free(&report);
    run_tests();
    int status = checklist_next(&list) ? EXIT_FAILURE : EXIT_SUCCESS;
    checklist_free(&list);
    return status;
}
