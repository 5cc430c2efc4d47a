#include "base/quote.h"
#include "cli/commands.h"
#include "cli/experiment.h"
#include "sim/param.h"
#include "sim/trace.h"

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
    puts("}");
}

static void print_row(const struct quantity *quantity, const char *value, double theory)
{
    printf("  %-20s %12s%s%s", quantity->name, value, *quantity->unit ? " " : "", quantity->unit);
    if (isfinite(theory))
        printf("  (theory %s)", number_rounded(theory, 6).text);
    putchar('\n');
}

static void explain_divergence(FILE *out, const struct setup *setup, const struct outcome *outcome)
{
    const struct limit *limit = outcome_limit(setup, outcome);
    fprintf(out, "%s: diverged after %g s", setup->scene->name, outcome->time);
    if (limit)
        fprintf(out, ". %s That is %s times the stability limit.\n", limit->about,
                number_short(limit->load(setup, outcome->constants)).text);
    else
        fprintf(out, ": %s.\n", outcome_fault(outcome));
}

static void print_text(const struct setup *setup, const struct outcome *outcome)
{
    const struct scene *scene = setup->scene;
    if (outcome->diverged)
        explain_divergence(stdout, setup, outcome);
    else
        printf("%s: ok after %g s\n", scene->name, outcome->time);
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

static int run(const struct args *args)
{
    struct setup setup;
    enum format format;
    struct error error;
    if (!experiment_read(args, &setup, &format, &error))
        return command_misused("%s", error.text);
    struct outcome outcome =
        format == FORMAT_CSV ? trace_write(stdout, &setup) : outcome_run(&setup);
    if (format == FORMAT_JSON)
        print_json(&setup, &outcome);
    else if (format == FORMAT_TEXT)
        print_text(&setup, &outcome);
    else if (outcome.diverged)
        explain_divergence(stderr, &setup, &outcome);
    return EXIT_SUCCESS;
}

const struct command command_run = {
    .name = "run",
    .operands = "SCENE",
    .least = 1,
    .most = 1,
    .summary = "Run one simulation and print what it measured",
    .about = "'mechtutor scenes SCENE' lists its parameters. CSV has a row for every step.\n"
             "A run that diverges is a result, and exits 0.",
    .example = "mechtutor run missile --preset recipe --set thrust=1 --format json",
    .options = (const struct option_def[]){EXPERIMENT_OPTIONS, {0}},
    .run = run,
};
