// The figures that are marked on a plot in SVG, each with its label where it hides least.
#include "render/plot_svg_field.h"

#include "render/camera.h"
#include "render/raster.h"

#include <stdio.h>

enum { SEARCH_STEP = 6 }; // px between the places that a label may take

// What it costs to cover a px of curve, or another label, as against standing a px further off.
static const double COVERING_CURVE = 8, COVERING_LABEL = 1e6;

// The length of the curves within a box of px, roughly.
static double curve_within(const struct svg_field *field, struct box box)
{
    double length = 0;
    for (int stroke = 0; stroke < PLOT_STROKES; stroke++) {
        const struct plot_series *series = &field->plot->series[stroke];
        int stride = series->count / 200 + 1;
        vec2 from = {NAN, NAN};
        for (int i = 0; i < series->count; i += stride) {
            vec2 to = plot_svg_pixel(field, plot_point(series, i));
            double across = raster_clamp(to.x, box.low.x, box.high.x) -
                            raster_clamp(from.x, box.low.x, box.high.x);
            double down = raster_clamp(to.y, box.low.y, box.high.y) -
                          raster_clamp(from.y, box.low.y, box.high.y);
            bool apart = (from.x < box.low.x && to.x < box.low.x) ||
                         (from.x > box.high.x && to.x > box.high.x) ||
                         (from.y < box.low.y && to.y < box.low.y) ||
                         (from.y > box.high.y && to.y > box.high.y);
            if (!apart && isfinite(from.y + to.y))
                length += fabs(across) + fabs(down);
            from = to;
        }
    }
    return length;
}

static bool overlap(struct box a, struct box b)
{
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

static struct box find_place(const struct svg_field *field, vec2 size, vec2 near,
                             const struct box *taken, int count)
{
    struct box best = {{0, 0}, size};
    double least = INFINITY;
    for (int y = 0; y + size.y <= field->svg.size.y; y += SEARCH_STEP)
        for (int x = 0; x + size.x <= field->svg.size.x; x += SEARCH_STEP) {
            struct box box = {{x, y}, {x + size.x, y + size.y}};
            double cost =
                hypot(raster_clamp(near.x, x, box.high.x) - near.x, y + size.y / 2 - near.y);
            for (int i = 0; i < count; i++)
                cost += overlap(box, taken[i]) ? COVERING_LABEL : 0;
            if (cost < least)
                cost += COVERING_CURVE * curve_within(field, box);
            if (cost < least) {
                least = cost;
                best = box;
            }
        }
    return best;
}

// Returns the box of px that its label should be next to, and keep off.
static struct box draw_shape(const struct svg_field *field, const struct plot_mark *mark)
{
    const double head = 6, reach = 3; // px
    const struct svg *svg = &field->svg;
    vec2 from = plot_svg_pixel(field, mark->from), to = plot_svg_pixel(field, mark->to);
    struct svg_stroke line = {mark->bad ? ROLE_BAD : ROLE_STRONG, 0.8, NULL};
    to.y = raster_clamp(to.y, 0, svg->size.y);
    if (mark->kind == PLOT_MARK_PLACE || mark->kind == PLOT_MARK_BAND) {
        struct svg_stroke edge = {ROLE_STRONG, 0.5, "2 2"};
        for (int i = 0; mark->kind == PLOT_MARK_BAND && i < 2; i++)
            svg_line(svg, (vec2){0, i ? to.y : from.y}, (vec2){svg->size.x, i ? to.y : from.y},
                     edge);
        svg_line(svg, (vec2){to.x, 0}, (vec2){to.x, svg->size.y}, line);
        return (struct box){{to.x - 1, 0}, {to.x + 1, 2 * SVG_LINE}};
    }
    if (mark->kind == PLOT_MARK_POINT) {
        buf_addf(svg->out, "<path d=\"M%.1f %.1fm-4 0l4 4l4 -4l-4 -4z\" fill=\"%s\"/>\n", to.x,
                 to.y, svg_colour(svg, line.role, 1).text);
        from = to;
    } else {
        from = mark->kind == PLOT_MARK_WIDTH ? (vec2){from.x, to.y} : (vec2){to.x, from.y};
        double length = fmin(head, vec2_length(vec2_sub(to, from)) / 2);
        svg_line(svg, from, to, line);
        svg_head(svg, to, vec2_sub(to, from), length, line.role);
        svg_head(svg, from, vec2_sub(from, to), length, line.role);
    }
    struct box box = BOX_EMPTY;
    box_add(&box, from, reach);
    box_add(&box, to, reach);
    return box;
}

void plot_svg_marks(const struct svg_field *field)
{
    const struct plot *plot = field->plot;
    const struct plot_mark *shown[PLOT_MARKS];
    struct box taken[2 * PLOT_MARKS];
    int count = 0;
    for (int i = 0; i < plot->mark_count; i++)
        if (plot_range_holds(field->x, plot->marks[i].to.x)) {
            shown[count] = &plot->marks[i];
            taken[count++] = draw_shape(field, &plot->marks[i]);
        }
    for (int i = 0; i < count; i++) {
        char text[2 * PLOT_TEXT];
        snprintf(text, sizeof text, "%s%s%s", shown[i]->name, *shown[i]->value ? " " : "",
                 shown[i]->value);
        vec2 size = {svg_text_width(text) + SEARCH_STEP, SVG_LINE};
        vec2 near = vec2_scale(vec2_add(taken[i].low, taken[i].high), 0.5);
        struct box place = taken[count + i] = find_place(field, size, near, taken, count + i);
        svg_text(&field->svg, vec2_add(place.low, vec2_scale(size, 0.5)), text,
                 (struct svg_font){.role = shown[i]->bad ? ROLE_BAD : ROLE_STRONG, .backed = true});
    }
}
