#include "sim/sweep.h"
#include "base/file.h"
#include "base/quote.h"
#include "cli/commands.h"
#include "cli/experiment.h"
#include "cli/measured.h"
#include "sim/param.h"
#include "sim/warnings.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool read_def(const struct args *args, const struct scene *scene, struct sweep_def *def,
                     struct error *error)
{
    *def = (struct sweep_def){.param = scene_index(scene, KIND_PARAM, args->operands[1], error),
                              .logarithmic = args_has(args, "log")};
    const char *typed = args_value(args, "points");
    long points = SWEEP_POINTS;
    if (def->param < 0 ||
        !param_parse(&scene->params[def->param], args->operands[2], &def->range.low, error) ||
        !param_parse(&scene->params[def->param], args->operands[3], &def->range.high, error) ||
        (typed && !number_parse_whole(typed, "--points", 2, SWEEP_MAX_POINTS, &points, error)))
        return false;
    def->points = (int)points;
    if (def->logarithmic && !(def->range.low > 0 && def->range.high > 0))
        return error_set(error, "--log needs FROM and TO above 0");
    return true;
}

// Progress goes to stderr, and only once the sweep has proved long.
static void work(struct sweep *sweep)
{
    bool live = isatty(STDERR_FILENO), shown = false;
    double between_reports = live ? 0.2 : 5;
    while (sweep_advance(sweep, shown ? between_reports : 1)) {
        fprintf(stderr, "%ssweep: %d of %d points%s", live ? "\r" : "", sweep->done, sweep->count,
                live ? "" : "\n");
        shown = true;
    }
    if (live && shown)
        fprintf(stderr, "\r%40s\r", "");
}

static const struct param *swept(const struct sweep *sweep)
{
    return &sweep->setup.scene->params[sweep->param];
}

// A point that diverged is marked so in its row.
static void print_warnings(FILE *out, const struct sweep *sweep)
{
    for (int i = 0; i < sweep->count; i++) {
        const struct sweep_point *at = &sweep->points[i];
        struct setup setup = sweep_setup_at(sweep, i);
        struct warnings warnings = warnings_of(&setup, &at->outcome);
        for (int j = at->outcome.diverged; j < warnings.count; j++)
            fprintf(out, "Warning at %s=%s: %s\n", swept(sweep)->is.name,
                    param_text(swept(sweep), at->value).text, warnings.text[j]);
    }
}

static void print_csv(const struct sweep *sweep)
{
    const struct scene *scene = sweep->setup.scene;
    fputs(swept(sweep)->is.name, stdout);
    for (int i = 0; i < scene->metric_count; i++)
        printf(",%s", scene->metrics[i].name);
    puts(",diverged");
    for (const struct sweep_point *at = sweep->points; at < sweep->points + sweep->count; at++) {
        if (swept(sweep)->choices)
            fputs(param_text(swept(sweep), at->value).text, stdout);
        else
            quote_csv_number(stdout, at->value);
        for (int i = 0; i < scene->metric_count; i++) {
            putchar(',');
            quote_csv_number(stdout, at->outcome.metrics[i]);
        }
        printf(",%d\n", at->outcome.diverged);
    }
    print_warnings(stderr, sweep);
}

static void print_json(const struct sweep *sweep)
{
    const struct scene *scene = sweep->setup.scene;
    printf("{\"scene\": \"%s\", \"parameter\": \"%s\", \"points\": [", scene->name,
           swept(sweep)->is.name);
    for (int i = 0; i < sweep->count; i++) {
        const struct sweep_point *at = &sweep->points[i];
        printf("%s\n {\"value\": ", i ? "," : "");
        experiment_print_json_value(swept(sweep), at->value);
        printf(", \"status\": \"%s\", ", experiment_status(&at->outcome));
        experiment_print_json("metrics", scene, KIND_METRIC, at->outcome.metrics);
        fputs(", ", stdout);
        experiment_print_json("theory", scene, KIND_METRIC, at->outcome.theory);
        fputs(", ", stdout);
        struct setup setup = sweep_setup_at(sweep, i);
        experiment_print_json_warnings(&setup, &at->outcome);
        putchar('}');
    }
    puts("]}");
}

static void print_cell(const struct quantity *column, const char *text)
{
    size_t name = strlen(column->name);
    printf("%*s  ", name > 10 ? (int)name : 10, text);
}

static void print_best_fit(const struct sweep *sweep)
{
    struct buf text = {0};
    sweeps_add_best_fit(&text, sweep, sweep_telling_metric(sweep));
    fputs(buf_text(&text), stdout);
    buf_free(&text);
}

static void print_text(const struct sweep *sweep)
{
    const struct scene *scene = sweep->setup.scene;
    const struct quantity *first = &swept(sweep)->is;
    for (int units = 0; units <= 1; units++) {
        print_cell(first, units ? first->unit : first->name);
        for (int i = 0; i < scene->metric_count; i++)
            print_cell(&scene->metrics[i], units ? scene->metrics[i].unit : scene->metrics[i].name);
        puts(units ? "" : "status");
    }
    for (const struct sweep_point *at = sweep->points; at < sweep->points + sweep->count; at++) {
        print_cell(first, param_text(swept(sweep), at->value).text);
        for (int i = 0; i < scene->metric_count; i++)
            print_cell(&scene->metrics[i], number_rounded(at->outcome.metrics[i], 4).text);
        struct setup setup = sweep_setup_at(sweep, (int)(at - sweep->points));
        puts(experiment_status_in_words(&setup, &at->outcome));
    }
    print_warnings(stdout, sweep);
    print_best_fit(sweep);
}

// Those that --plot names. If it names none, the sweep chooses.
struct plotted_metrics {
    int list[CHART_MAX_PLOTS], count;
};

static bool read_metrics(const struct args *args, const struct scene *scene,
                         struct plotted_metrics *metrics, struct error *error)
{
    char **words = experiment_plot_words(args);
    bool ok = true;
    for (char **word = words; ok && *word; word++)
        ok = metrics->count < CHART_MAX_PLOTS
                 ? (metrics->list[metrics->count++] =
                        scene_index(scene, KIND_METRIC, *word, error)) >= 0
                 : error_set(error, "a figure holds %d plots at most", CHART_MAX_PLOTS);
    file_list_free(words);
    return ok;
}

static void print_svg(const struct sweep *sweep, struct sweep_def def,
                      struct plotted_metrics metrics)
{
    struct chart chart = {0};
    double margin = swept(sweep)->choices ? 0.5 : 0;
    if (metrics.count == 0)
        metrics.list[metrics.count++] = sweep_telling_metric(sweep);
    chart_of_sweep(&chart, &(struct sweeps){.now = *sweep}, metrics.list, metrics.count, NAN);
    for (struct plot *plot = chart.plots; plot && plot < chart.plots + chart.count; plot++) {
        plot->x_from = fmin(def.range.low, def.range.high) - margin;
        plot->x_to = fmax(def.range.low, def.range.high) + margin;
        plot->log_x = def.logarithmic && !plot->x_names;
    }
    experiment_print_chart(&chart);
    print_warnings(stderr, sweep);
}

static int print(const struct args *args, const struct setup *setup, enum format format)
{
    static void (*const printers[])(const struct sweep *) = {print_text, print_json, print_csv};
    struct sweep_def def;
    struct sweep sweep;
    struct plotted_metrics metrics = {0};
    struct error error;
    if (!read_def(args, setup->scene, &def, &error) ||
        !read_metrics(args, setup->scene, &metrics, &error) ||
        !sweep_start(&sweep, setup, def, &error))
        return command_misused("%s", error.text);
    work(&sweep);
    if (format == FORMAT_SVG)
        print_svg(&sweep, def, metrics);
    else
        printers[format](&sweep);
    sweep_free(&sweep);
    return EXIT_SUCCESS;
}

static int run(const struct args *args)
{
    return experiment_run(args, print);
}

const struct command command_sweep = {
    .name = "sweep",
    .operands = "SCENE PARAM FROM TO",
    .least = 4,
    .most = 4,
    .summary = "Print every metric against one parameter",
    .example = "mechtutor sweep snake phase 0 2 --points 21 --format csv",
    .options =
        (const struct option_def[]){{"points", "N", "how many values, ends included (41)"},
                                    {"log", NULL, "space the values by equal ratios"},
                                    EXPERIMENT_OPTIONS,
                                    MEASURED_OPTION,
                                    {"plot", "METRICS", "for svg: such as overshoot,settling_time"},
                                    {0}},
    .run = run,
};
