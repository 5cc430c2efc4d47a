#include "render/plot_ticks.h"

#include "render/raster.h"

double plot_round_number(int index)
{
    static const double leading[] = {1, 2, 5};
    int decade = raster_floor(index / 3.0);
    return leading[index - 3 * decade] * pow(10, decade);
}

int plot_round_index(double least)
{
    int index = 3 * raster_floor(log10(least));
    while (plot_round_number(index) < least * (1 - 1e-9))
        index++;
    return index;
}

static struct plot_ticks linear_ticks(struct span span, double length, double label)
{
    struct plot_ticks ticks = {0};
    double apart = label + length / 30;
    double step =
        plot_round_number(plot_round_index((span.high - span.low) * fmin(apart / length, 0.5)));
    double first = ceil(span.low / step - 1e-6);
    for (; ticks.count < MOST_TICKS && first + ticks.count <= span.high / step + 1e-2;
         ticks.count++)
        ticks.at[ticks.count] = (first + ticks.count) * step;
    return ticks;
}

// At 1, 2 and 5 if a decade has room for them, and otherwise at powers of ten.
static struct plot_ticks log_ticks(struct span span, double length, double label)
{
    struct plot_ticks ticks = {0};
    double decade = length / (log10(span.high) - log10(span.low));
    int index = plot_round_index(span.low), stride = 1;
    if (3 * decade < 8 * label) {
        index = 3 * raster_floor((index + 2) / 3.0);
        stride = 3 * (int)ceil(label / decade);
    }
    for (; ticks.count < MOST_TICKS && plot_round_number(index) <= span.high * (1 + 1e-9);
         index += stride)
        ticks.at[ticks.count++] = plot_round_number(index);
    return ticks;
}

struct plot_ticks plot_ticks_along(struct span span, bool logarithmic, double length, double label)
{
    return logarithmic && span.high >= 8 * span.low ? log_ticks(span, length, label)
                                                    : linear_ticks(span, length, label);
}
