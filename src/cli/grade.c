#include "base/file.h"
#include "base/mem.h"
#include "base/number.h"
#include "base/system.h"
#include "base/text.h"
#include "classroom/grading/grading.h"
#include "classroom/grading/reports.h"
#include "cli/args.h"
#include "cli/commands.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BAR_WIDTH = 40 };

struct outputs {
    const char *csv, *gradescope; // either may be NULL
    char *feedback;               // or NULL
    struct kept_files old_marks, old_feedback;
};

static void draw_progress(int done, int total)
{
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '#', (size_t)(BAR_WIDTH * done / total));
    if (done < total)
        fprintf(stderr, "\rMarking [%-*s] %d of %d files", BAR_WIDTH, bar, done, total);
    else
        fprintf(stderr, "\r%*s\r", BAR_WIDTH + 36, "");
}

static long processors(void)
{
    long count = system_processors();
    return count < GRADING_MAX_JOBS ? count : GRADING_MAX_JOBS;
}

static bool read_options(struct grading *grading, struct exercise_set exercises,
                         const struct args *args, struct error *error)
{
    const char *seed_text = args_value(args, "seed"), *jobs_text = args_value(args, "jobs");
    long seed = GRADING_SEED, jobs = processors();
    if ((seed_text && !number_parse_whole(seed_text, "--seed", 0, INT32_MAX, &seed, error)) ||
        (jobs_text && !number_parse_whole(jobs_text, "--jobs", 1, GRADING_MAX_JOBS, &jobs, error)))
        return false;
    *grading = (struct grading){.chosen = mem_alloc((size_t)exercises.count, sizeof(bool)),
                                .seed = (uint64_t)seed,
                                .jobs = (int)jobs,
                                .progress = isatty(STDERR_FILENO) ? draw_progress : NULL};
    for (int i = 0; i < exercises.count; i++)
        grading->chosen[i] = !args_has(args, "only");
    for (int i = 0; i < args->option_count; i++) {
        const struct given_option *option = &args->options[i];
        if (!*option->value)
            return error_set(error, "--%s is empty", option->name);
        if (strcmp(option->name, "only") == 0 &&
            !exercise_choose(exercises, grading->chosen, option->value, error))
            return false;
    }
    return args_has(args, "csv") || args_has(args, "gradescope") ||
           error_set(error, "say where the marks go, with --csv FILE or --gradescope FILE");
}

static char *feedback_folder(const struct args *args)
{
    const char *csv = args_value(args, "csv");
    if (args_has(args, "feedback"))
        return mem_string(args_value(args, "feedback"));
    if (!csv)
        return NULL;
    return buf_format("%.*s-feedback", (int)strlen(csv) - (text_ends_with(csv, ".csv") ? 4 : 0),
                      csv);
}

// Found out now, and not after minutes of marking.
static bool can_write(const char *path, struct error *error)
{
    struct stat status;
    if (!path)
        return true;
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return error_set(error, "cannot write %.400s: it is not a regular file", path);
    const char *slash = strrchr(path, '/');
    char *folder = slash ? mem_substring(path, (size_t)(slash - path) + 1) : mem_string(".");
    bool ok = access(folder, W_OK) == 0 ||
              error_set(error, "cannot write %.400s: %s", path, strerror(errno));
    free(folder);
    return ok;
}

static bool find_students(struct cohort *cohort, const char *folder, const struct outputs *outputs,
                          struct error *error)
{
    if (access(folder, file_is_folder(folder) ? R_OK | X_OK : R_OK) != 0)
        return error_set(error, "cannot read %.400s: %s", folder, strerror(errno));
    if (!file_is_folder(folder))
        return error_set(error, "%.400s is not a folder", folder);
    if (outputs->gradescope) {
        int workspaces = cohort_find_one(cohort->exercises, cohort, folder);
        return workspaces <= 1 ||
               error_set(error,
                         "--gradescope is for one submission, and %.400s holds %d workspaces",
                         folder, workspaces);
    }
    cohort_find(cohort->exercises, cohort, folder, outputs->feedback);
    return cohort->count > 0 ||
           error_set(error, "%.400s should hold a folder for each student, and has none", folder);
}

static bool can_start(const struct outputs *outputs, struct error *error)
{
    return can_write(outputs->csv, error) && can_write(outputs->gradescope, error) &&
           (!outputs->feedback || file_make_folders(outputs->feedback, error));
}

static bool write_all(struct outputs *to, const struct cohort *cohort, uint64_t seed,
                      struct error *error)
{
    return (!to->csv || reports_write_csv(to->csv, cohort, &to->old_marks, error)) &&
           (!to->gradescope || reports_write_gradescope(to->gradescope, cohort->students, error)) &&
           (!to->feedback ||
            reports_write_feedback(to->feedback, cohort, seed, &to->old_feedback, error));
}

static void add_place(struct buf *text, const char *label, const char *path)
{
    if (path) {
        buf_add(text, label);
        text_add_safe(text, path);
        buf_add(text, "\n");
    }
}

static void add_kept(struct buf *text, const char *what, const struct kept_files *kept)
{
    if (kept->count == 0)
        return;
    buf_addf(text, "The old %s differed, and is kept as ", what);
    text_add_safe(text, kept->first);
    if (kept->count > 1)
        buf_addf(text, ", with %d more beside it", kept->count - 1);
    buf_add(text, "\n");
}

static void print_overview(const struct outputs *outputs, const struct cohort *cohort)
{
    struct buf text = {0};
    reports_add_overview(&text, cohort);
    buf_add(&text, "\n");
    add_place(&text, "Marks:      ", outputs->csv);
    add_place(&text, "Feedback:   ", outputs->feedback);
    add_place(&text, "Gradescope: ", outputs->gradescope);
    add_kept(&text, "file of marks", &outputs->old_marks);
    add_kept(&text, "feedback", &outputs->old_feedback);
    fputs(text.data, stdout);
    fflush(stdout);
    buf_free(&text);
}

static int run(const struct args *args)
{
    struct exercise_set exercises = exercise_set_built_in();
    struct grading grading = {0};
    struct error error;
    if (!read_options(&grading, exercises, args, &error)) {
        grading_free(&grading);
        return command_misused("%s", error.text);
    }
    struct outputs outputs = {args_value(args, "csv"), args_value(args, "gradescope"),
                              .feedback = feedback_folder(args)};
    struct cohort cohort = {.exercises = exercises};
    bool ok = find_students(&cohort, args->operands[0], &outputs, &error) &&
              can_start(&outputs, &error) && grading_run(&grading, &cohort, &error) &&
              write_all(&outputs, &cohort, grading.seed, &error);
    if (ok)
        print_overview(&outputs, &cohort);
    int unmarked = ok ? reports_count_unmarked(&cohort) : 0;
    if (unmarked > 0)
        ok = error_set(&error, "%d of %d left without a total; mend the cause, and mark again",
                       unmarked, cohort.count);
    free(outputs.old_marks.first);
    free(outputs.old_feedback.first);
    cohort_free(&cohort);
    grading_free(&grading);
    free(outputs.feedback);
    return ok ? EXIT_SUCCESS : command_failed("%s", error.text);
}

const struct command command_grade = {
    .name = "grade",
    .operands = "DIR",
    .least = 1,
    .most = 1,
    .summary = "Mark every student's workspace under DIR",
    .about = "DIR holds a folder for each student, or is one submission. This runs the\n"
             "students' code under limits, but not in a security sandbox: use a separate\n"
             "account.",
    .example = "mechtutor grade submissions --csv marks.csv",
    .options =
        (const struct option_def[]){
            {"csv", "FILE", "write the marks, a row for each student"},
            {"feedback", "DIR", "write feedback here, not in FILE-feedback"},
            {"gradescope", "FILE", "write results.json for one submission"},
            {"only", "NAMES", "mark these lessons or exercises, as in arm,snell"},
            {"seed", "N", "choose the random cases (default 2)"},
            {"jobs", "N", "mark N files at once (default: one a processor)"},
            {0},
        },
    .run = run,
};
