#include "render/plot.h"

#include "base/mem.h"

#include <stdlib.h>

bool plot_has_fault(const struct plot *plot, enum plot_fault fault)
{
    for (int i = 0; plot->faults && i < plot->series[PLOT_NOW].count; i++)
        if (plot->faults[i] == fault)
            return true;
    return false;
}

void plot_free(struct plot *plot)
{
    for (int i = 0; i < COUNT(plot->owned); i++)
        free(plot->owned[i]);
    *plot = (struct plot){0};
}
