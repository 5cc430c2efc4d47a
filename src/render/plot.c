#include "render/plot.h"

#include "base/mem.h"

#include <stdlib.h>

void plot_free(struct plot *plot)
{
    for (int i = 0; i < COUNT(plot->owned); i++)
        free(plot->owned[i]);
    *plot = (struct plot){0};
}
