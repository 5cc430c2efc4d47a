// A misfit is the root mean square of the run's signal less the measured one, over the rows that
// have a value. The run is read at each row's own time, on the line between the steps either side.
#include "sim/measured.h"

#include "base/mem.h"
#include "base/number.h"
#include "base/paths.h"
#include "base/text.h"
#include "sim/sim.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

static const double SAME_TIME = 1e-6; // of a step: a time in a file is rounded

// Kept after the base scene's own state.
struct misfit_sums {
    int next;                               // the first row that is not yet counted
    double time, signals[SCENE_MAX_VALUES]; // at the last step that was read
    double squares[SCENE_MAX_VALUES];       // for each column
    int counts[SCENE_MAX_VALUES];
};

void measured_data_free(struct measured_data *data)
{
    free(data->path);
    free(data->values);
    buf_free(&data->left_out);
}

const double *measured_row(const struct measured_data *data, int row)
{
    return data->values + (size_t)row * (size_t)(1 + data->column_count);
}

int measured_column(const struct measured_data *data, int signal)
{
    for (int i = 0; i < data->column_count; i++)
        if (data->signals[i] == signal)
            return i;
    return -1;
}

int measured_graph_column(const struct measured_data *data, struct graph graph)
{
    if (graph.against != AGAINST_TIME && measured_column(data, graph.against) < 0)
        return -1;
    int column = measured_column(data, graph.signal);
    return column < 0 && graph.paired ? measured_column(data, graph.second) : column;
}

static double between(double from, double to, double share)
{
    return share >= 1 ? to : share <= 0 ? from : from + share * (to - from);
}

double measured_at(const struct measured_data *data, int column, double time)
{
    for (int i = 0; i < data->row_count; i++) {
        const double *row = measured_row(data, i);
        if (fabs(row[0] - time) <= 1e-9 * fabs(time))
            return row[1 + column];
        if (row[0] > time) {
            const double *last = i > 0 ? measured_row(data, i - 1) : NULL;
            return last ? between(last[1 + column], row[1 + column],
                                  (time - last[0]) / (row[0] - last[0]))
                        : (double)NAN;
        }
    }
    return NAN;
}

static size_t sums_offset(const struct scene *base)
{
    size_t unit = alignof(struct misfit_sums);
    return (base->state_size + unit - 1) / unit * unit;
}

static struct misfit_sums *sums_of(const struct sim *sim)
{
    return (void *)((char *)sim->state + sums_offset(sim->setup.scene->measured->base));
}

static bool is_due(const struct measured_data *data, int row, double time, double dt)
{
    return row < data->row_count && measured_row(data, row)[0] <= time + SAME_TIME * dt;
}

// Counts the rows up to a time. Once the action is over the clock goes on alone, and the
// signals have held since the step after the last that was read.
static void count_rows(struct misfit_sums *sums, const struct sim *sim, double until)
{
    const struct measured_data *data = &sim->setup.scene->measured->data;
    double signals[SCENE_MAX_VALUES];
    sim_read(sim, signals);
    double span = fmin(sim->dt, sim->time - sums->time); // a stop cuts its step short
    for (; is_due(data, sums->next, until, sim->dt); sums->next++) {
        const double *row = measured_row(data, sums->next);
        double share = span > 0 ? (row[0] - sums->time) / span : 1;
        for (int i = 0; i < data->column_count && row[0] >= 0; i++) {
            if (isnan(row[1 + i]))
                continue;
            int signal = data->signals[i];
            double error = between(sums->signals[signal], signals[signal], share) - row[1 + i];
            sums->squares[i] += error * error;
            sums->counts[i]++;
        }
    }
    sums->time = sim->time;
    memcpy(sums->signals, signals, (size_t)sim->setup.scene->signal_count * sizeof *signals);
}

static void watch(struct sim *sim)
{
    const struct measured *measured = sim->setup.scene->measured;
    struct misfit_sums *sums = sums_of(sim);
    if (measured->base->watch)
        measured->base->watch(sim);
    if (is_due(&measured->data, sums->next, sim->time + sim->dt, sim->dt))
        count_rows(sums, sim, sim->time);
}

// A run that blows up has no misfit: over its first few rows it might seem to fit well. For the
// same reason, one that stops early has its last signals held against the later rows.
static void measure(const struct sim *sim, double *metrics, double *theory)
{
    const struct measured *measured = sim->setup.scene->measured;
    struct misfit_sums sums = *sums_of(sim);
    if (measured->base->measure)
        measured->base->measure(sim, metrics, theory);
    count_rows(&sums, sim, (double)setup_steps(&sim->setup) * sim->dt);
    for (int i = 0; i < measured->data.column_count; i++)
        metrics[measured_metric(measured, i)] = sim->fault || sums.counts[i] == 0
                                                    ? (double)NAN
                                                    : sqrt(sums.squares[i] / sums.counts[i]);
}

int measured_metric(const struct measured *measured, int column)
{
    return measured->base->metric_count + column;
}

static bool add_misfit(struct measured *measured, int column, struct error *error)
{
    const struct scene *base = measured->base;
    const struct quantity *signal = &base->signals[measured->data.signals[column]];
    char *name = measured->data.column_count > 1 ? buf_format("misfit_%s", signal->name)
                                                 : mem_string("misfit");
    measured->metrics[measured->scene.metric_count++] = (struct quantity){
        name, "", signal->unit,
        buf_format("root mean square of the run's %s less the measured", signal->name), false};
    for (enum quantity_kind kind = KIND_PARAM; kind < KIND_COUNT; kind++)
        if (scene_index(base, kind, name, error) >= 0)
            return error_set(error, "the %s scene already has something called '%s'; rename that",
                             base->name, name);
    return true;
}

// In whole steps, rounded up so that the run reaches the last row.
static double length_of(const struct measured_data *data, double step_rate)
{
    return ceil(measured_row(data, data->row_count - 1)[0] * step_rate - SAME_TIME) / step_rate;
}

struct measured *measured_new(const struct scene *scene, struct measured_data data,
                              struct error *error)
{
    struct measured *measured = mem_alloc(1, sizeof *measured);
    *measured = (struct measured){.scene = *scene, .base = scene, .data = data};
    for (int i = 0; i < scene->metric_count; i++)
        measured->metrics[i] = scene->metrics[i];
    measured->scene.measured = measured;
    measured->scene.metrics = measured->metrics;
    measured->scene.duration = length_of(&data, scene->params[STEP_RATE].initial);
    measured->scene.state_size = sums_offset(scene) + sizeof(struct misfit_sums);
    measured->scene.watch = watch;
    measured->scene.measure = measure;
    int room = SCENE_MAX_VALUES - scene->metric_count;
    bool ok = data.column_count <= room ||
              error_set(error, "%.300s has %d signals, and the %s scene has room for %d misfits",
                        data.path, data.column_count, scene->name, room);
    for (int i = 0; ok && i < data.column_count; i++)
        ok = add_misfit(measured, i, error);
    if (ok)
        return measured;
    measured_free(measured);
    return NULL;
}

void measured_free(struct measured *measured)
{
    if (!measured)
        return;
    for (int i = measured->base->metric_count; i < measured->scene.metric_count; i++) {
        free((char *)measured->metrics[i].name);
        free((char *)measured->metrics[i].about);
    }
    measured_data_free(&measured->data);
    free(measured);
}

static int rows_between(const struct measured_data *data, double from, double to)
{
    int count = 0;
    for (int i = 0; i < data->row_count; i++) {
        const double *row = measured_row(data, i);
        bool filled = false;
        for (int j = 0; j < data->column_count; j++)
            filled |= !isnan(row[1 + j]);
        count += filled && row[0] >= from && row[0] <= to;
    }
    return count;
}

int measured_rows_within(const struct setup *setup)
{
    double end = ((double)setup_steps(setup) + SAME_TIME) / setup->params[STEP_RATE];
    return rows_between(&setup->scene->measured->data, 0, end);
}

void measured_add_summary(struct buf *out, const struct setup *setup)
{
    const struct measured_data *data = &setup->scene->measured->data;
    int rows = rows_between(data, -INFINITY, INFINITY), within = measured_rows_within(setup);
    buf_add(out, "Measured: ");
    text_add_safe(out, paths_name(data->path));
    buf_addf(out, " has %d row%s, from %s to %s s.", rows, rows == 1 ? "" : "s",
             number_rounded(measured_row(data, 0)[0], 6).text,
             number_rounded(measured_row(data, data->row_count - 1)[0], 6).text);
    if (within < rows)
        buf_addf(out, " The misfit is over the %d within the run.", within);
    if (data->left_out.length > 0)
        buf_addf(out, " %s", data->left_out.data);
}
