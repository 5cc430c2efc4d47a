// What `run`, `sweep` and `export` share: the options that make a setup, and parts of the output.
#ifndef CLI_EXPERIMENT_H
#define CLI_EXPERIMENT_H

#include "cli/args.h"
#include "sim/outcome.h"
#include "tutor/chart.h"

// clang-format off
#define SETUP_OPTIONS \
    {"preset", "NAME", "start from a preset, such as recipe"}, \
    {"set", "NAME=VALUE", "set a parameter; may be repeated"}, \
    {"time", "S", "simulate this many seconds"}

#define EXPERIMENT_OPTIONS \
    SETUP_OPTIONS, \
    {"push", "S:WAY", "at S seconds push left, right, up, down or shove"}, \
    {"format", "FORMAT", "text, json, csv or svg"}
// clang-format on

enum format { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV, FORMAT_SVG };

// Opens the scene of that name or path for `use`, and closes it. Returns the exit status.
int experiment_with_scene(const struct args *args, const char *name,
                          int (*use)(const struct args *, const struct scene *));

bool experiment_read_setup(const struct args *args, const struct scene *scene, struct setup *setup,
                           struct error *error);
// Reads the setup, the format and any measurements for `print`. Returns the exit status.
int experiment_run(const struct args *args,
                   int (*print)(const struct args *, const struct setup *, enum format));

// The words of every --plot, split at spaces and commas. Free them with file_list_free.
char **experiment_plot_words(const struct args *args);
void experiment_print_chart(struct chart *chart); // and frees it

const char *experiment_status(const struct outcome *outcome);
// The same for a person, to whom a run with warnings is never a plain "ok".
const char *experiment_status_in_words(const struct setup *setup, const struct outcome *outcome);

// Prints `"KEY": {"name": value, ...}` for every quantity of a kind.
void experiment_print_json(const char *key, const struct scene *scene, enum quantity_kind kind,
                           const double *values);
void experiment_print_json_value(const struct param *param, double value);
void experiment_print_json_warnings(const struct setup *setup, const struct outcome *outcome);

#endif
