// Measurements, as the ghost curve of a plot.
#include "sim/measured.h"
#include "tutor/plots.h"
#include "tutor/words.h"

#include <stdio.h>

bool plots_add_measured(struct plot *plot, const struct frames *run, struct graph graph)
{
    const struct scene *scene = run->setup.scene;
    if (!scene->measured)
        return false;
    const struct measured_data *data = &scene->measured->data;
    int column = measured_graph_column(data, graph);
    if (column < 0)
        return false;
    bool timed = graph.against == AGAINST_TIME;
    struct plot_series *series = &plot->series[PLOT_BEFORE];
    *series = (struct plot_series){.x = data->values +
                                        (timed ? 0 : 1 + measured_column(data, graph.against)),
                                   .y = data->values + 1 + column,
                                   .stride = 1 + (size_t)data->column_count,
                                   .count = data->row_count,
                                   .discrete = true};
    snprintf(series->name, sizeof series->name, "measured%s%s", graph.paired ? " " : "",
             graph.paired ? words_name(&scene->signals[data->signals[column]]).text : "");
    plot->stems = false;
    plot->x_to = timed ? run->setup.duration : 0;
    return true;
}

bool plots_add_measured_words(struct buf *out, const struct frames *run, struct graph graph,
                              double time)
{
    const struct scene *scene = run->setup.scene;
    int column = scene->measured ? measured_graph_column(&scene->measured->data, graph) : -1;
    if (column < 0)
        return false;
    const struct quantity *signal = &scene->signals[scene->measured->data.signals[column]];
    double value = measured_at(&scene->measured->data, column, time);
    if (isnan(value)) {
        buf_add(out, "; not measured");
    } else {
        buf_addf(out, "; measured, %s ", words_name(signal).text);
        words_add_amount(out, signal, value);
    }
    return true;
}
