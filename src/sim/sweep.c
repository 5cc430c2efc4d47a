#include "sim/sweep.h"

#include "base/clock.h"
#include "base/mem.h"
#include "sim/measured.h"
#include "sim/param.h"
#include "sim/sim.h"

#include <stdlib.h>
#include <string.h>

struct sweep_def sweep_teaching(const struct setup *setup, int param)
{
    const struct param fitted = setup_param(setup, param), *swept = &fitted;
    return (struct sweep_def){param, param_span(swept), SWEEP_POINTS, param_is_logarithmic(swept)};
}

static double value_at(struct sweep_def def, int i)
{
    if (i == 0 || i == def.points - 1)
        return i == 0 ? def.range.low : def.range.high;
    double fraction = (double)i / (def.points - 1);
    if (def.logarithmic)
        return def.range.low * pow(def.range.high / def.range.low, fraction);
    return (def.range.low * (def.points - 1 - i) + def.range.high * i) / (def.points - 1);
}

static void choose_values(struct sweep *sweep, struct sweep_def def)
{
    const struct param *param = &sweep->setup.scene->params[def.param];
    bool whole = param->whole || param->choices;
    sweep->points = mem_alloc((size_t)def.points, sizeof *sweep->points);
    for (int i = 0; i < def.points; i++) {
        double value = whole ? round(value_at(def, i)) : value_at(def, i);
        if (!whole || i == 0 || value != sweep->points[sweep->count - 1].value)
            sweep->points[sweep->count++].value = value;
    }
}

static bool check_size(struct sweep *sweep, struct error *error)
{
    double steps = 0;
    for (int i = 0; i < sweep->count; i++) {
        sweep->setup.params[sweep->param] = sweep->points[i].value;
        if (!setup_check(&sweep->setup, error))
            return false;
        steps += (double)setup_steps(&sweep->setup);
    }
    return steps <= SWEEP_MAX_STEPS ||
           error_set(error, "this sweep is %.0f steps in all; the limit is %d", steps,
                     SWEEP_MAX_STEPS);
}

bool sweep_start(struct sweep *sweep, const struct setup *setup, struct sweep_def def,
                 struct error *error)
{
    *sweep = (struct sweep){.setup = *setup, .param = def.param};
    choose_values(sweep, def);
    if (check_size(sweep, error))
        return true;
    sweep_free(sweep);
    return false;
}

bool sweep_advance(struct sweep *sweep, double seconds)
{
    double until = clock_now() + seconds;
    while (sweep->done < sweep->count) {
        struct sweep_point *point = &sweep->points[sweep->done];
        if (!sweep->sim) {
            sweep->setup.params[sweep->param] = point->value;
            sweep->sim = sim_new(&sweep->setup);
        }
        if (sim_work(sweep->sim, until))
            break;
        point->outcome = outcome_of(sweep->sim);
        sweep->done++;
        sim_free(sweep->sim);
        sweep->sim = NULL;
        if (clock_now() > until)
            break;
    }
    return sweep->done < sweep->count;
}

struct setup sweep_setup_at(const struct sweep *sweep, int point)
{
    struct setup setup = sweep->setup;
    setup.params[sweep->param] = sweep->points[point].value;
    return setup;
}

void sweep_free(struct sweep *sweep)
{
    sim_free(sweep->sim);
    free(sweep->points);
    memset(sweep, 0, sizeof *sweep);
}

static bool is_telling(const struct sweep *sweep, int metric)
{
    double low = INFINITY, high = -INFINITY;
    int known = 0;
    for (int i = 0; i < sweep->done; i++) {
        double value = sweep->points[i].outcome.metrics[metric];
        low = fmin(low, value);
        high = fmax(high, value);
        known += isfinite(value) && value != 0 && value != 1;
    }
    return 4 * known > sweep->done && high - low > 0.1 * fmax(high, -low) + 1e-6;
}

int sweep_telling_metric(const struct sweep *sweep)
{
    if (sweep->setup.scene->measured)
        return measured_metric(sweep->setup.scene->measured, 0);
    for (int metric = 0; metric < sweep->setup.scene->metric_count; metric++)
        if (is_telling(sweep, metric))
            return metric;
    return 0;
}
