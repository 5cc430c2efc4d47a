#include "base/file.h"
#include "base/quote.h"
#include "cli/commands.h"
#include "cli/experiment.h"
#include "cli/measured.h"
#include "sim/graph.h"
#include "sim/param.h"
#include "sim/trace.h"
#include "sim/warnings.h"
#include "tutor/plots.h"

#include <stdlib.h>

static void print_json(const struct setup *setup, const struct outcome *outcome)
{
    printf("{\"scene\": \"%s\", \"status\": \"%s\", \"time\": ", setup->scene->name,
           experiment_status(outcome));
    quote_json_number(stdout, outcome->time);
    fputs(",\n ", stdout);
    experiment_print_json("parameters", setup->scene, KIND_PARAM, setup->params);
    fputs(",\n ", stdout);
    experiment_print_json("metrics", setup->scene, KIND_METRIC, outcome->metrics);
    fputs(",\n ", stdout);
    experiment_print_json("final", setup->scene, KIND_SIGNAL, outcome->final);
    fputs(",\n ", stdout);
    experiment_print_json_warnings(setup, outcome);
    puts("}");
}

static void print_row(const struct quantity *quantity, const char *value, double theory)
{
    printf("  %-21s %12s%s%s", quantity->name, value, *quantity->unit ? " " : "", quantity->unit);
    if (isfinite(theory))
        printf("  (theory %s)", number_rounded(theory, 6).text);
    putchar('\n');
}

static void explain_divergence(FILE *out, const struct setup *setup, const struct outcome *outcome)
{
    struct buf cause = {0};
    if (outcome_limit(setup, outcome)) {
        buf_add(&cause, ". ");
        warnings_add_limit(&cause, setup, outcome);
    } else {
        buf_addf(&cause, ": %s.", warnings_fault(setup, outcome));
    }
    fprintf(out, "%s: diverged after %g s%s\n", setup->scene->name, outcome->time, cause.data);
    buf_free(&cause);
}

static void print_trouble(FILE *out, const struct setup *setup, const struct outcome *outcome)
{
    struct warnings warnings = warnings_of(setup, outcome);
    if (outcome->diverged)
        explain_divergence(out, setup, outcome);
    for (int i = outcome->diverged; i < warnings.count; i++)
        fprintf(out, "Warning: %s\n", warnings.text[i]);
}

static void print_text(const struct setup *setup, const struct outcome *outcome)
{
    const struct scene *scene = setup->scene;
    if (!outcome->diverged)
        printf("%s: %s after %g s\n", scene->name, experiment_status_in_words(setup, outcome),
               outcome->time);
    print_trouble(stdout, setup, outcome);
    puts("\nParameters");
    for (int i = 0; i < scene->param_count; i++)
        print_row(&scene->params[i].is, param_text(&scene->params[i], setup->params[i]).text, NAN);
    puts("\nMetrics");
    for (int i = 0; i < scene->metric_count; i++)
        print_row(&scene->metrics[i], number_rounded(outcome->metrics[i], 6).text,
                  outcome->theory[i]);
    puts("\nSignals at the end");
    for (int i = 0; i < scene->signal_count; i++)
        print_row(&scene->signals[i], number_rounded(outcome->final[i], 6).text, NAN);
}

static bool read_graphs(const struct args *args, struct step *step, struct error *error)
{
    char **words = experiment_plot_words(args);
    bool ok = true;
    for (char **word = words; ok && *word; word++)
        ok = step->graph_count < CHART_MAX_PLOTS
                 ? graph_read(step->setup.scene, &word, &step->graphs[step->graph_count++], error)
                 : error_set(error, "a figure holds %d plots at most", CHART_MAX_PLOTS);
    file_list_free(words);
    const struct measured *measured = step->setup.scene->measured;
    if (step->graph_count == 0 && measured)
        step->graphs[step->graph_count++] = (struct graph)GRAPH_OF(measured->data.signals[0]);
    if (step->graph_count == 0)
        step->graph_count = plots_usual(step, step->graphs, 1);
    return ok;
}

static int print_svg(const struct args *args, const struct setup *setup)
{
    struct graph graphs[CHART_MAX_PLOTS];
    struct step step = {.setup = *setup, .graphs = graphs};
    struct error error;
    if (!read_graphs(args, &step, &error))
        return command_misused("%s", error.text);
    struct recording recording = {0};
    struct chart chart = {0};
    recording_start(&recording, setup);
    recording_finish(&recording);
    chart_of_runs(&chart, (struct comparison){&step, &recording, NULL, NULL, false}, graphs,
                  step.graph_count);
    // A time that was asked for is shown whole, even if the action is over sooner.
    for (int i = 0; args_has(args, "time") && i < chart.count; i++) {
        chart.plots[i].x_to = 0;
        chart.plots[i].note[0] = '\0';
    }
    experiment_print_chart(&chart);
    print_trouble(stderr, setup, &recording.outcome);
    recording_free(&recording);
    return EXIT_SUCCESS;
}

static int print(const struct args *args, const struct setup *setup, enum format format)
{
    if (format == FORMAT_SVG)
        return print_svg(args, setup);
    struct outcome outcome = format == FORMAT_CSV ? trace_write(stdout, setup) : outcome_run(setup);
    if (format == FORMAT_JSON)
        print_json(setup, &outcome);
    else if (format == FORMAT_TEXT)
        print_text(setup, &outcome);
    else
        print_trouble(stderr, setup, &outcome);
    return EXIT_SUCCESS;
}

static int run(const struct args *args)
{
    return experiment_run(args, print);
}

const struct command command_run = {
    .name = "run",
    .operands = "SCENE",
    .least = 1,
    .most = 1,
    .summary = "Run one simulation and print what it measured",
    .about = "'mechtutor scenes SCENE' lists its parameters. CSV has a row per time step.\n"
             "A run that diverges or has warnings is a result, and exits 0.",
    .example = "mechtutor run missile --set thrust=1 --format json",
    .options = (const struct option_def[]){EXPERIMENT_OPTIONS,
                                           MEASURED_OPTION,
                                           {"plot", "SIGNALS",
                                            "for svg: such as angle,spin or 'y against x'"},
                                           {0}},
    .run = run,
};
