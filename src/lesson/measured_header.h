// The header of a file of measurements: which column is what, and in which unit.
#ifndef LESSON_MEASURED_HEADER_H
#define LESSON_MEASURED_HEADER_H

#include "base/csv.h"
#include "sim/measured.h"

struct measured_source {
    int cell;      // its place in a row
    double factor; // from the file's unit to the signal's
};

struct measured_header {
    const struct csv_row *row;
    int first_row;                                        // of numbers, in the table
    struct measured_source sources[1 + SCENE_MAX_VALUES]; // the time, then each column of the data
};

// Sets the data's columns, and its `left_out`. An error starts "PATH:LINE: ".
bool measured_header_read(struct measured_header *header, const struct csv *csv,
                          const struct scene *scene, struct measured_data *data,
                          struct error *error);

#endif
