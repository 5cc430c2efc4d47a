#include "classroom/assignment/identify_lint.h"

#include "base/number.h"
#include "classroom/assignment/samples.h"

#include <stdlib.h>

enum { TRIED_VALUES = 33 };

// Two recordings can be told apart if some signal differs by this much of its span, root mean
// square. The tutor's misfit, which has three digits, shows it.
#define LEAST_DIFFERENCE 0.001

struct identify_trial {
    double value;
    struct identify_samples samples;
};

static double sample(const struct identify_samples *samples, int row, int column)
{
    return samples->values[row * samples->width + column];
}

static double span_of(const struct identify_samples *samples, int column)
{
    double low = INFINITY, high = -INFINITY;
    for (int row = 0; row < samples->rows; row++) {
        low = fmin(low, sample(samples, row, column));
        high = fmax(high, sample(samples, row, column));
    }
    // The file's last digits are no span to speak of.
    return fmax(fmax(high - low, 1e-3 * fmax(fabs(low), fabs(high))), 1e-9);
}

// The distance from `own` to the nearest blend of two other recordings, which stands for the runs
// between theirs. With u = own - from and v = to - from, each signal in units of its span, that is
// |u - s v| at s = u.v / v.v, kept from 0 to 1. It is given as a root mean square over the rows.
static double distance(const struct identify_samples *own, const struct identify_samples *from,
                       const struct identify_samples *to)
{
    int rows = own->rows < from->rows ? own->rows : from->rows;
    rows = to->rows < rows ? to->rows : rows;
    double uu = 0, uv = 0, vv = 0;
    for (int column = 1; column < own->width; column++) {
        double span = span_of(own, column);
        for (int row = 0; row < rows; row++) {
            double u = (sample(own, row, column) - sample(from, row, column)) / span;
            double v = (sample(to, row, column) - sample(from, row, column)) / span;
            uu += u * u;
            uv += u * v;
            vv += v * v;
        }
    }
    double s = vv > 0 ? fmin(1, fmax(0, uv / vv)) : 0;
    return sqrt(fmax(0, uu - 2 * s * uv + s * s * vv) / rows);
}

static bool run_trial(struct identify_trial *trial, const struct identify_task *task, double value,
                      struct problems *problems)
{
    struct error error;
    trial->value = value;
    return samples_record(&trial->samples, task, value, &error) ||
           problems_add(problems, task->line, "the run with %s = %s is not sound: %s",
                        identify_quantity(task)->name, number_rounded(value, 4).text, error.text);
}

static bool differs_enough(const struct identify_task *task, const struct identify_trial *own,
                           const struct identify_trial *from, const struct identify_trial *to,
                           struct problems *problems)
{
    double difference = distance(&own->samples, &from->samples, &to->samples);
    return difference >= LEAST_DIFFERENCE ||
           problems_add(
               problems, task->line,
               "the recording cannot tell %s = %s from %s%s: they differ by %.2g%% of its "
               "span, and need %g%%. Change the signal, settings, time, range or tolerance",
               identify_quantity(task)->name, number_rounded(own->value, 4).text,
               from == to ? "" : "about ", number_rounded((from->value + to->value) / 2, 4).text,
               100 * difference, 100 * LEAST_DIFFERENCE);
}

// The values that only just fail must give other recordings.
static bool tells_near_values(const struct identify_task *task, const struct identify_trial *own,
                              struct problems *problems)
{
    bool ok = true;
    for (int side = -1; ok && side <= 1; side += 2) {
        double value = own->value + side * identify_tolerance(task, own->value);
        if (value < task->range.low || value > task->range.high)
            continue;
        struct identify_trial near;
        ok = run_trial(&near, task, value, problems) &&
             differs_enough(task, own, &near, &near, problems);
        free(near.samples.values);
    }
    return ok;
}

// So must those further off, which they do not if, say, only the value's square counts.
static bool tells_far_values(const struct identify_task *task, const struct identify_trial *own,
                             const struct identify_trial *all, struct problems *problems)
{
    double tolerance = identify_tolerance(task, own->value);
    for (const struct identify_trial *from = all; from + 1 < all + TRIED_VALUES; from++)
        if ((from[1].value < own->value - tolerance || from->value > own->value + tolerance) &&
            !differs_enough(task, own, from, from + 1, problems))
            return false;
    return true;
}

static void check_guessing(const struct identify_task *task, struct problems *problems)
{
    enum { GUESSES = 100 };
    double best = 0;
    for (int i = 0; i <= GUESSES; i++)
        best = fmax(best, identify_share_fitted(task, identify_at(task, (double)i / GUESSES)));
    char *text = buf_format("one guess is right for %.0f%% of students; widen the range or narrow "
                            "the tolerance",
                            100 * best);
    if (best > 0.5)
        problems_add(problems, task->line, "%s", text);
    else if (best > 0.25)
        problems_warn(problems, task->line, "%s", text);
    free(text);
}

void identify_lint(const struct identify_task *task, struct problems *problems)
{
    check_guessing(task, problems);
    struct identify_trial trials[TRIED_VALUES] = {0};
    bool ok = true;
    for (int i = 0; ok && i < TRIED_VALUES; i++)
        ok = run_trial(&trials[i], task, identify_at(task, i / (TRIED_VALUES - 1.0)), problems);
    for (int i = 0; ok && i < TRIED_VALUES; i++)
        ok = tells_near_values(task, &trials[i], problems) &&
             tells_far_values(task, &trials[i], trials, problems);
    for (int i = 0; i < TRIED_VALUES; i++)
        free(trials[i].samples.values);
}
