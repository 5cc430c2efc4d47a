#include "tutor/export.h"

#include "base/file.h"
#include "base/mem.h"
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

enum { SAVED_TABLE, SAVED_SCRIPT, SAVED_PLOT, SAVED_FILES };

struct saved_names {
    char of[SAVED_FILES][96];
};

static struct saved_names free_names(const char *scene)
{
    static const char *const endings[SAVED_FILES] = {"csv", "sh", "svg"};
    struct saved_names names;
    for (int number = 1, taken = 1; taken; number++) {
        taken = 0;
        for (int i = 0; i < SAVED_FILES; i++) {
            snprintf(names.of[i], sizeof names.of[i], "%.64s-%d.%s", scene, number, endings[i]);
            taken += file_exists(names.of[i]);
        }
    }
    return names;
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
    struct saved_names names = free_names(tutor->current.scene->name);
    struct buf texts[SAVED_FILES] = {{0}};
    struct error error;
    while (tutor_busy(tutor))
        tutor_work(tutor, INFINITY);
    add_script(&texts[SAVED_SCRIPT], tutor, names.of[SAVED_TABLE]);
    add_plot(&texts[SAVED_PLOT], tutor, view);
    int written = write_trace(names.of[SAVED_TABLE], tutor, &error);
    while (written > 0 && written < SAVED_FILES &&
           file_create(names.of[written], texts[written].data, texts[written].length, &error))
        written++;
    if (written == SAVED_FILES) {
        say_saved(tutor, &names);
    } else {
        while (written > 0)
            remove(names.of[--written]);
        tutor_say(tutor, "Not saved: %s.", error.text);
    }
    for (int i = 0; i < SAVED_FILES; i++)
        buf_free(&texts[i]);
}
