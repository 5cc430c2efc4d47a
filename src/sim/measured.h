// A scene with measurements to compare its runs with. It is the same scene with more metrics, the
// misfits, so whatever can show, sweep or test a metric can do so with those.
#ifndef SIM_MEASURED_H
#define SIM_MEASURED_H

#include "sim/curves.h"

// A row is a time, in s, and then a value for each column, in its signal's unit; NaN for none.
// Times never go back.
struct measured_data {
    char *path;
    int signals[SCENE_MAX_VALUES]; // of each column
    int column_count;
    double *values;
    int row_count;
    struct buf left_out; // a sentence on the file's other columns; or empty
};

void measured_data_free(struct measured_data *data);
const double *measured_row(const struct measured_data *data, int row);
int measured_column(const struct measured_data *data, int signal); // or -1
// The column that a graph can show: its signal's, or else its second's; or -1.
int measured_graph_column(const struct measured_data *data, struct graph graph);
double measured_at(const struct measured_data *data, int column, double time); // NaN in a gap

struct measured {
    struct scene scene; // whose runs last as long as the data
    const struct scene *base;
    struct measured_data data;
    struct quantity metrics[SCENE_MAX_VALUES];
};

// Takes the data over, even if it fails and returns NULL.
struct measured *measured_new(const struct scene *scene, struct measured_data data,
                              struct error *error);
void measured_free(struct measured *measured); // NULL too

int measured_metric(const struct measured *measured, int column); // its misfit

// How many rows with a value are within the run, and so count towards a misfit.
int measured_rows_within(const struct setup *setup);
// Sentences on what was read, and what of it is not used.
void measured_add_summary(struct buf *out, const struct setup *setup);

#endif
