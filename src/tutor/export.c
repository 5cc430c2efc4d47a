#include "tutor/export.h"

#include "base/file.h"
#include "base/mem.h"
#include "sim/program.h"
#include "sim/trace.h"
#include "tutor/chart.h"
#include "tutor/plots.h"

#include <errno.h>
#include <string.h>

static bool write_trace(const char *path, const struct tutor *tutor, struct error *error)
{
    const struct frames *shown = &tutor_comparison(tutor).now->frames;
    FILE *out = fopen(path, "wx");
    bool ok = out != NULL;
    if (out) {
        if (tutor->learners_law)
            trace_write_frames(out, shown);
        else
            trace_write(out, &shown->setup);
        ok = !ferror(out);
        ok = fclose(out) == 0 && ok;
    }
    if (!ok)
        error_set(error, "cannot write %s: %s", path, strerror(errno));
    if (out && !ok)
        remove(path);
    return ok;
}

enum { SAVED_TABLE, SAVED_SCRIPT, SAVED_PLOT, SAVED_FILES }; // of a run; a program has two

struct saved_names {
    char of[SAVED_FILES][96];
};

// SCENE[KIND]-N with each of the NULL-ended `endings`, for the first N at which none is taken.
static struct saved_names free_names(const char *scene, const char *kind,
                                     const char *const *endings)
{
    struct saved_names names;
    for (int number = 1, taken = 1; taken; number++) {
        taken = 0;
        for (int i = 0; endings[i]; i++) {
            snprintf(names.of[i], sizeof names.of[i], "%.64s%s-%d.%s", scene, kind, number,
                     endings[i]);
            taken += file_exists(names.of[i]);
        }
    }
    return names;
}

// The files before `first` are written already. A failure removes those too.
static bool write_all_or_none(const struct saved_names *names, const struct buf *texts, int first,
                              int count, struct error *error)
{
    int written = first;
    while (written < count &&
           file_create(names->of[written], texts[written].data, texts[written].length, error))
        written++;
    for (int i = 0; written < count && i < written; i++)
        remove(names->of[i]);
    return written == count;
}

static void add_script(struct buf *out, const struct tutor *tutor, const char *table)
{
    if (tutor->learners_law)
        buf_addf(out,
                 "# %s holds the frames of a run with your own law_%s.\n"
                 "# This does not repeat it: it runs the same settings with the reference law.\n",
                 table, tutor->learners_law);
    setup_add_command(out, &tutor_comparison(tutor).now->frames.setup);
    buf_add(out, " --format csv\n");
}

static void add_plot(struct buf *out, const struct tutor *tutor, struct export_view view)
{
    struct graph graphs[CHART_MAX_PLOTS];
    struct chart chart = {0};
    int count = view.graph ? 1 : plots_usual(tutor->step, graphs, COUNT(graphs));
    if (view.sweeps) {
        const struct sweep *sweep = &view.sweeps->now;
        sweep_advance(&view.sweeps->now, INFINITY);
        chart_of_sweep(&chart, view.sweeps, &view.metric, 1, tutor->current.params[sweep->param]);
    } else {
        chart_of_runs(&chart, tutor_comparison(tutor), view.graph ? view.graph : graphs, count);
        if (tutor->learners_law)
            buf_addf(&chart.notes, "This run used the learner's own law_%s.\n",
                     tutor->learners_law);
    }
    chart_add_svg(out, &chart);
    chart_free(&chart);
}

static void say_saved(struct tutor *tutor, const struct saved_names *names)
{
    const char *table = names->of[SAVED_TABLE], *script = names->of[SAVED_SCRIPT];
    if (tutor->learners_law)
        tutor_say(tutor, "Saved your function's run in %s and .svg. %s runs the reference's.",
                  table, script);
    else if (tutor->exercise_runs.now)
        tutor_say(tutor, "Saved the reference's run in %s and .svg. %s repeats it.", table, script);
    else
        tutor_say(tutor, "Saved %s, and the plot in %s. %s repeats the run.", table,
                  names->of[SAVED_PLOT], script);
}

void export_run(struct tutor *tutor, struct export_view view)
{
    struct saved_names names =
        free_names(tutor->current.scene->name, "", (const char *const[]){"csv", "sh", "svg", NULL});
    struct buf texts[SAVED_FILES] = {{0}};
    struct error error;
    while (tutor_busy(tutor))
        tutor_work(tutor, INFINITY);
    add_script(&texts[SAVED_SCRIPT], tutor, names.of[SAVED_TABLE]);
    add_plot(&texts[SAVED_PLOT], tutor, view);
    if (write_trace(names.of[SAVED_TABLE], tutor, &error) &&
        write_all_or_none(&names, texts, SAVED_SCRIPT, SAVED_FILES, &error))
        say_saved(tutor, &names);
    else
        tutor_say(tutor, "Not saved: %s.", error.text);
    for (int i = 0; i < SAVED_FILES; i++)
        buf_free(&texts[i]);
}

static bool write_program(struct tutor *tutor, const struct program *program, struct error *error)
{
    struct saved_names names = free_names(program->setup.scene->name, "-matter",
                                          (const char *const[]){"js", "html", NULL});
    struct buf texts[2] = {{0}};
    program_add(&texts[0], program, PROGRAM_JS);
    program_add(&texts[1], program, PROGRAM_HTML);
    bool ok = write_all_or_none(&names, texts, 0, COUNT(texts), error);
    if (ok && program->warning_count == 0)
        tutor_say(tutor, "Saved %s for Node.js, and %s.", names.of[0], names.of[1]);
    else if (ok)
        tutor_say(tutor, "Saved %s and .html. Warning%s: %s", names.of[0],
                  program->warning_count > 1 ? " (more in the files)" : "", program->warnings[0]);
    buf_free(&texts[0]);
    buf_free(&texts[1]);
    return ok;
}

void export_program(struct tutor *tutor)
{
    struct program program;
    struct error error;
    bool ok = program_open(&program, &tutor_comparison(tutor).now->frames.setup, &error);
    if (ok) {
        if (tutor->learners_law)
            program_warn(&program, "Your own law_%s is not carried over: this has the reference's.",
                         tutor->learners_law);
        ok = write_program(tutor, &program, &error);
        program_close(&program);
    }
    if (!ok)
        tutor_say(tutor, "Not saved: %s.", error.text);
}

char *export_program_preview(struct tutor *tutor)
{
    struct error error;
    char *excerpt = program_excerpt(&tutor->current, &error);
    if (!excerpt)
        tutor_say(tutor, "Nothing to show: %s.", error.text);
    return excerpt;
}
