// Between the files that draw a plot as SVG: the field inside its axes.
#ifndef RENDER_PLOT_SVG_FIELD_H
#define RENDER_PLOT_SVG_FIELD_H

#include "render/plot_range.h"
#include "render/svg.h"

enum { FIELD_INSET = 5 }; // px from its edge to the ends of the ranges, so that points show whole

struct svg_field {
    struct svg svg;
    const struct plot *plot;
    struct span x, y;
};

vec2 plot_svg_pixel(const struct svg_field *field, vec2 point);
void plot_svg_marks(const struct svg_field *field);

#endif
