#include "base/file.h"
#include "base/mem.h"
#include "base/number.h"
#include "base/system.h"
#include "base/text.h"
#include "classroom/assignment/secret.h"
#include "classroom/grading/feedback.h"
#include "classroom/grading/gradebook.h"
#include "classroom/grading/grading.h"
#include "classroom/grading/matching.h"
#include "classroom/grading/overview.h"
#include "classroom/grading/reports.h"
#include "classroom/grading/totals.h"
#include "cli/args.h"
#include "cli/commands.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BAR_WIDTH = 40 };

struct outputs {
    const char *csv, *gradescope, *gradebook, *values; // any may be NULL
    char *feedback;                                    // or NULL
    struct kept_files old_marks, old_feedback, old_gradebook, old_values;
};

struct grade_run {
    const struct args *args;
    struct assignment *assignment; // or NULL
    struct roster roster;          // has no students without --roster
    struct gradebook gradebook;
    struct grading grading;
    struct cohort cohort;
    struct outputs outputs;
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

static bool check_combination(const struct args *args, struct error *error)
{
    static const struct {
        const char *option, *other;
        bool needed; // or else it is barred
    } pairs[] = {
        {"gradebook", "roster", true}, {"column", "gradebook", true},
        {"out-of", "gradebook", true}, {"overwrite", "gradebook", true},
        {"only", "assignment", false}, {"gradescope", "roster", false},
        {"student", "roster", false},  {"values", "assignment", true},
    };
    for (int i = 0; i < args->option_count; i++)
        if (strcmp(args->options[i].name, "overwrite") != 0 && !*args->options[i].value)
            return error_set(error, "--%s is empty", args->options[i].name);
    for (int i = 0; i < COUNT(pairs); i++)
        if (args_has(args, pairs[i].option) && args_has(args, pairs[i].other) != pairs[i].needed)
            return error_set(error, "--%s %s --%s", pairs[i].option,
                             pairs[i].needed ? "needs" : "does not go with", pairs[i].other);
    return args_has(args, "csv") || args_has(args, "gradescope") || args_has(args, "gradebook") ||
           args_has(args, "values") ||
           error_set(error, "say where the marks go, with --csv FILE, --gradebook FILE or "
                            "--gradescope FILE");
}

static bool read_gradebook_options(struct gradebook *gradebook, const struct args *args,
                                   struct error *error)
{
    const char *out_of = args_value(args, "out-of");
    *gradebook =
        (struct gradebook){args_value(args, "column"), .overwrite = args_has(args, "overwrite")};
    if (out_of && !number_parse(out_of, false, &gradebook->out_of, error))
        return error_set(error, "--out-of: %s", error->text);
    return !out_of || (gradebook->out_of >= 0.01 && gradebook->out_of <= 1e6) ||
           error_set(error, "--out-of must be from 0.01 to 1000000, not %.40s", out_of);
}

static bool read_options(struct grade_run *run, struct error *error)
{
    const struct args *args = run->args;
    const char *seed_text = args_value(args, "seed"), *jobs_text = args_value(args, "jobs");
    long seed = GRADING_SEED, jobs = processors();
    if ((seed_text && !number_parse_whole(seed_text, "--seed", 0, INT32_MAX, &seed, error)) ||
        (jobs_text && !number_parse_whole(jobs_text, "--jobs", 1, GRADING_MAX_JOBS, &jobs, error)))
        return false;
    run->grading = (struct grading){.seed = (uint64_t)seed,
                                    .jobs = (int)jobs,
                                    .progress = isatty(STDERR_FILENO) ? draw_progress : NULL};
    return check_combination(args, error) && read_gradebook_options(&run->gradebook, args, error);
}

static bool read_assignment(struct grade_run *run, struct error *error)
{
    const char *path = args_value(run->args, "assignment");
    run->cohort.exercises = exercise_set_built_in();
    if (!path)
        return true;
    run->cohort.assignment = run->assignment = assignment_load(path, error);
    if (!run->assignment)
        return false;
    run->cohort.exercises = run->assignment->exercises;
    if (run->assignment->task_count > 0)
        return secret_read(run->assignment->secret_path, &run->grading.secret, error);
    return !run->outputs.values ||
           error_set(error, "%.400s has no identify task, so there are no values to list", path);
}

static bool choose_exercises(struct grade_run *run, struct error *error)
{
    const struct args *args = run->args;
    struct exercise_set exercises = run->cohort.exercises;
    bool *chosen = run->grading.chosen = mem_alloc((size_t)exercises.count, sizeof *chosen);
    for (int i = 0; i < exercises.count; i++)
        chosen[i] = !args_has(args, "only");
    for (int i = 0; i < args->option_count; i++)
        if (strcmp(args->options[i].name, "only") == 0 &&
            !exercise_choose(exercises, chosen, args->options[i].value, error))
            return false;
    return true;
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

static bool is_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return a && b &&
           (strcmp(a, b) == 0 || (stat(a, &first) == 0 && stat(b, &second) == 0 &&
                                  first.st_dev == second.st_dev && first.st_ino == second.st_ino));
}

// The gradebook may replace the roster, which it is a copy of.
static bool check_overwriting(const struct grade_run *run, struct error *error)
{
    const struct outputs *to = &run->outputs;
    const struct assignment *assignment = run->assignment;
    enum { OUTPUTS = 4, GRADEBOOK = 3, ROSTER = 4 };
    const struct {
        const char *name, *path;
    } files[] = {
        {"--csv", to->csv},
        {"--gradescope", to->gradescope},
        {"--values", to->values},
        [GRADEBOOK] = {"--gradebook", to->gradebook},
        [ROSTER] = {"the roster", args_value(run->args, "roster")},
        {"the submissions", run->args->operands[0]},
        {"the assignment", assignment ? assignment->path : NULL},
        {"the secret", assignment ? assignment->secret_path : NULL},
    };
    for (int i = 0; i < OUTPUTS; i++)
        for (int j = i + 1; j < COUNT(files); j++)
            if (!(i == GRADEBOOK && j == ROSTER) && is_same_file(files[i].path, files[j].path))
                return error_set(error, "%s would overwrite %s%s; give it another file",
                                 files[i].name, j < OUTPUTS ? "the file of " : "", files[j].name);
    return true;
}

static double points_set(const struct grade_run *run)
{
    double points = 0;
    for (int i = 0; i < run->cohort.exercises.count; i++)
        points += run->grading.chosen[i];
    return run->assignment ? assignment_total(run->assignment) : points;
}

static bool read_roster(struct grade_run *run, struct error *error)
{
    const char *path = args_value(run->args, "roster");
    const struct outputs *to = &run->outputs;
    return !path || (roster_read(&run->roster, path, error) &&
                     (!to->gradebook ||
                      gradebook_prepare(&run->gradebook, &run->roster, points_set(run), error)));
}

static bool find_students(struct grade_run *run, struct error *error)
{
    const char *path = run->args->operands[0], *id = args_value(run->args, "student");
    struct cohort *cohort = &run->cohort;
    if (!run->outputs.gradescope && !id)
        return cohort_find(cohort, path, run->outputs.feedback, error) &&
               (run->roster.count == 0 || matching_apply(cohort, &run->roster, error));
    if (!cohort_find_one(cohort, path, error))
        return false;
    cohort->students->id = id ? mem_string(id) : NULL;
    return id || cohort_task_count(cohort) == 0 ||
           error_set(error, "identify tasks need the student's id; give it with --student");
}

static bool can_start(const struct outputs *outputs, struct error *error)
{
    return can_write(outputs->csv, error) && can_write(outputs->gradescope, error) &&
           can_write(outputs->gradebook, error) && can_write(outputs->values, error) &&
           (!outputs->feedback || file_make_folders(outputs->feedback, error));
}

static bool write_gradebook(struct grade_run *run, struct buf *summary, struct error *error)
{
    gradebook_fill(&run->gradebook, &run->roster, &run->cohort, summary);
    char *text = csv_format(&run->roster.table);
    bool ok = reports_write_text(run->outputs.gradebook, text, &run->outputs.old_gradebook, error);
    free(text);
    return ok;
}

static bool write_all(struct grade_run *run, struct buf *summary, struct error *error)
{
    struct outputs *to = &run->outputs;
    const struct cohort *cohort = &run->cohort;
    return (!to->csv || reports_write_csv(to->csv, cohort, &to->old_marks, error)) &&
           (!to->gradescope || reports_write_gradescope(to->gradescope, cohort, error)) &&
           (!to->gradebook || write_gradebook(run, summary, error)) &&
           (!to->values || reports_write_values(to->values, cohort, &run->grading.secret,
                                                &to->old_values, error)) &&
           (!to->feedback ||
            feedback_write(to->feedback, cohort, run->grading.seed, &to->old_feedback, error));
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

static void add_places(struct buf *text, const struct outputs *outputs)
{
    buf_add(text, "\n");
    add_place(text, "Marks:      ", outputs->csv);
    add_place(text, "Feedback:   ", outputs->feedback);
    add_place(text, "Gradebook:  ", outputs->gradebook);
    add_place(text, "Gradescope: ", outputs->gradescope);
    add_place(text, "Values:     ", outputs->values);
    add_kept(text, "file of marks", &outputs->old_marks);
    add_kept(text, "feedback", &outputs->old_feedback);
    add_kept(text, "gradebook", &outputs->old_gradebook);
    add_kept(text, "file of values", &outputs->old_values);
}

static bool report(struct grade_run *run, struct error *error)
{
    struct buf text = {0};
    overview_add(&text, &run->cohort);
    bool written = write_all(run, &text, error);
    if (written) {
        add_places(&text, &run->outputs);
        fputs(text.data, stdout);
        fflush(stdout);
    }
    buf_free(&text);
    int unmarked = totals_count_unmarked(&run->cohort);
    return written &&
           (unmarked == 0 ||
            error_set(error, "%d of %d left without a total; mend the cause, and mark again",
                      unmarked, run->cohort.count));
}

static int grade(struct grade_run *run)
{
    struct error error;
    if (!read_options(run, &error))
        return command_misused("%s", error.text);
    if (!read_assignment(run, &error))
        return command_failed("%s", error.text);
    if (!choose_exercises(run, &error))
        return command_misused("%s", error.text);
    bool ok = read_roster(run, &error) && find_students(run, &error) &&
              check_overwriting(run, &error) && can_start(&run->outputs, &error) &&
              grading_run(&run->grading, &run->cohort, &error) && report(run, &error);
    return ok ? EXIT_SUCCESS : command_failed("%s", error.text);
}

static int run_command(const struct args *args)
{
    struct grade_run run = {.args = args,
                            .outputs = {.csv = args_value(args, "csv"),
                                        .gradescope = args_value(args, "gradescope"),
                                        .gradebook = args_value(args, "gradebook"),
                                        .values = args_value(args, "values"),
                                        .feedback = feedback_folder(args)}};
    int status = grade(&run);
    free(run.outputs.old_marks.first);
    free(run.outputs.old_feedback.first);
    free(run.outputs.old_gradebook.first);
    free(run.outputs.old_values.first);
    free(run.outputs.feedback);
    cohort_free(&run.cohort);
    grading_free(&run.grading);
    roster_free(&run.roster);
    assignment_free(run.assignment);
    return status;
}

const struct command command_grade = {
    .name = "grade",
    .operands = "PATH",
    .least = 1,
    .most = 1,
    .summary = "Mark a class's submissions, and fill in its gradebook",
    .about = "PATH is a Canvas or Moodle download, a folder for each student, or one\n"
             "submission, and may be a zip or tar file. This runs the students' code under\n"
             "limits, but not in a security sandbox: use a separate account.",
    .example = "mechtutor grade submissions --csv marks.csv",
    .options =
        (const struct option_def[]){
            {"csv", "FILE", "write the marks, a row for each student"},
            {"feedback", "DIR", "write feedback here, not beside the CSV"},
            {"assignment", "FILE", "mark this assignment, with its points"},
            {"only", "NAMES", "mark these lessons or exercises, as in arm,snell"},
            {"roster", "FILE", "the class list: Canvas's, Moodle's, or CSV with an id"},
            {"gradebook", "FILE", "write the roster again, with the totals filled in"},
            {"column", "NAME", "the gradebook's column for them"},
            {"out-of", "N", "scale the gradebook's marks to be out of N"},
            {"overwrite", NULL, "replace marks that the column already has"},
            {"values", "FILE", "write each student's hidden values, and their answers"},
            {"gradescope", "FILE", "write results.json for one submission"},
            {"student", "ID", "PATH is one submission, from this student"},
            {"seed", "N", "choose the random cases (default 2)"},
            {"jobs", "N", "mark N files at once (default: one a processor)"},
            {0},
        },
    .run = run_command,
};
