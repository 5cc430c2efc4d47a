#include "sim/program.h"
#include "scenes/archerfish/model.h"

const struct scene_program archerfish_program = {
    .model = "archerfish.js",
    .view = "archerfish-view.js",
    .controls = (const char *const[]){"flight_time", "air_drag", "eye_depth", "n_water", "boost",
                                      "aim", "sight", NULL},
};
