// The back end that turns a plot into SVG: named axes, curves, marks and a legend.
#ifndef RENDER_PLOT_SVG_H
#define RENDER_PLOT_SVG_H

#include "render/plot.h"
#include "render/svg.h"

void plot_svg(const struct svg *svg, const struct plot *plot); // fills it; 200 by 100 px or more

#endif
