// Models that are written inside a test, and their runs.
#ifndef TESTS_MODEL_WRITTEN_H
#define TESTS_MODEL_WRITTEN_H

#include "sim/outcome.h"

// Its lines start on line 3.
#define MODEL(lines) "```model\nname: m\n" lines "\n```\n"

// x = cos(2 t)
#define OSCILLATOR "state: v = 0\nrate: -4 * x\nstate: x = 1\nrate: v\n"

// `source` is the text of a file, or the name of an example. Both fail the test on a problem, and
// what they return is valid until the next call of either.
struct setup written_setup(const char *source, const char *settings);
struct outcome written_run(const char *source, const char *settings);

// Of the latest model.
double written_metric(const struct outcome *outcome, const char *name);
double written_final(const struct outcome *outcome, const char *signal);

#endif
