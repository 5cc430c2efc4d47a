// Naming a graph in words, as a lesson's `plot` line and --plot do.
#ifndef SIM_GRAPH_H
#define SIM_GRAPH_H

#include "sim/curves.h"

// Reads SIGNAL [and SIGNAL] [against SIGNAL] from a NULL-ended list of words, and leaves `word` at
// the last one that it took.
bool graph_read(const struct scene *scene, char ***word, struct graph *graph, struct error *error);

#endif
