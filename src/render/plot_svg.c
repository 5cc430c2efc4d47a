#include "render/plot_svg.h"

#include "base/mem.h"
#include "base/number.h"
#include "render/plot_curves.h"
#include "render/plot_svg_field.h"
#include "render/plot_ticks.h"
#include "render/raster.h"

#include <stdlib.h>

// In px.
enum { X_LABEL_ROOM = 30, Y_LABEL_ROOM = 14, LEAST_POINT_ROOM = 9, KEY_LENGTH = 20, GAP = 4 };
enum { CROSS_SPACING = 26 };

// Each curve has dashes and a point of its own, so that none rests on colour.
static const struct svg_look {
    double width; // px
    const char *dashes;
    const char *point; // a path from its centre
    bool filled;
} looks[PLOT_STROKES] = {
    [PLOT_NOW] = {1.8, NULL, "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0 -4 0", true},
    [PLOT_SECOND] = {1.3, "8 2 2 2", "m-2.5 -2.5h5v5h-5z", false},
    [PLOT_THIRD] = {0.9, "4 3", "m-3 0h6m-3 -3v6", false},
    [PLOT_BEFORE] = {2.2, "0.1 4", "m-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0 -6.4 0", false},
    [PLOT_THEORY] = {0.5, NULL, "m-2.5 -2.5l5 5m0 -5l-5 5", false},
    [PLOT_LIMIT] = {0.8, "14 4", "m-3 0h6", false},
};

static const char *const fault_names[] = {
    [PLOT_DOUBTFUL] = "warning", [PLOT_BLOWN_UP] = "blows up"};

vec2 plot_svg_pixel(const struct svg_field *field, vec2 point)
{
    struct span x = field->x, y = field->y;
    if (field->plot->log_x) {
        x = (struct span){log(x.low), log(x.high)};
        point.x = log(point.x);
    }
    vec2 room = {field->svg.size.x - 2 * FIELD_INSET, field->svg.size.y - 2 * FIELD_INSET};
    return (vec2){FIELD_INSET + room.x * (point.x - x.low) / (x.high - x.low),
                  FIELD_INSET + room.y * (y.high - point.y) / (y.high - y.low)};
}

static struct svg_stroke line_of(enum plot_stroke stroke)
{
    return (struct svg_stroke){plot_curves_role(stroke), looks[stroke].width, looks[stroke].dashes};
}

static bool has_points(const struct svg_field *field, enum plot_stroke stroke)
{
    const struct plot_series *series = &field->plot->series[stroke];
    int shown = 0;
    for (int i = 0; series->discrete && i < series->count; i++)
        shown += plot_range_holds(field->x, plot_point(series, i).x);
    return field->plot->x_names || (shown > 0 && field->svg.size.x / shown >= LEAST_POINT_ROOM);
}

static void draw_point(const struct svg *svg, vec2 at, enum plot_stroke stroke)
{
    enum role role = plot_curves_role(stroke);
    if (!svg_is_near(svg, at))
        return;
    buf_addf(svg->out, "<path d=\"M%.1f %.1f%s\" fill=\"%s\"", at.x, at.y, looks[stroke].point,
             looks[stroke].filled ? svg_colour(svg, role, 1).text : "none");
    svg_add_stroke(svg, (struct svg_stroke){role, 1.1, NULL});
    buf_add(svg->out, "/>\n");
}

// Points that can be counted are joined by a thin line, unless they stand for names. The theory
// has sparse crosses, so that agreement shows.
static void draw_series(const struct svg_field *field, enum plot_stroke stroke)
{
    const struct plot_series *series = &field->plot->series[stroke];
    bool points = has_points(field, stroke);
    struct svg_stroke line = line_of(stroke);
    vec2 *pixels = mem_alloc((size_t)series->count + 1, sizeof *pixels);
    for (int i = 0; i < series->count; i++)
        pixels[i] = plot_svg_pixel(field, plot_point(series, i));
    line.width *= points ? 0.5 : 1;
    if (!field->plot->x_names)
        svg_path(&field->svg, pixels, series->count, line);
    vec2 last = {INFINITY, INFINITY};
    for (int i = 0; i < series->count; i++) {
        bool cross =
            stroke == PLOT_THEORY && vec2_length(vec2_sub(pixels[i], last)) > CROSS_SPACING;
        last = cross ? pixels[i] : last;
        bool alone = (i == 0 || !isfinite(pixels[i - 1].y)) &&
                     (i + 1 == series->count || !isfinite(pixels[i + 1].y));
        if (points || alone || cross)
            draw_point(&field->svg, pixels[i], stroke);
    }
    free(pixels);
}

static double x_of(const struct svg_field *field, int point)
{
    const struct plot_series *series = &field->plot->series[PLOT_NOW];
    return plot_svg_pixel(field, plot_point(series, (int)raster_clamp(point, 0, series->count - 1)))
        .x;
}

static void shade(const struct svg *svg, vec2 one, vec2 other, enum plot_fault fault)
{
    svg_box(svg, one, other, svg_colour(svg, ROLE_BAD, 0.12));
    if (fault == PLOT_BLOWN_UP)
        svg_hatch(svg, (vec2){fmin(one.x, other.x), one.y}, (vec2){fmax(one.x, other.x), other.y},
                  ROLE_BAD);
}

// A run of faulty points is shaded as far as half way to its neighbours.
static void draw_faults(const struct svg_field *field)
{
    const enum plot_fault *faults = field->plot->faults;
    int count = faults ? field->plot->series[PLOT_NOW].count : 0;
    for (int first = 0, next = 0; first < count; first = next) {
        while (next < count && faults[next] == faults[first])
            next++;
        if (faults[first] != PLOT_SOUND)
            shade(&field->svg, (vec2){(x_of(field, first - 1) + x_of(field, first)) / 2, 0},
                  (vec2){(x_of(field, next - 1) + x_of(field, next)) / 2, field->svg.size.y},
                  faults[first]);
    }
}

static double widest_label(const struct plot_ticks *ticks)
{
    double width = 0;
    for (int i = 0; i < ticks->count; i++)
        width = fmax(width, svg_text_width(number_rounded(ticks->at[i], TICK_DIGITS).text));
    return width;
}

static struct plot_ticks x_ticks(const struct svg_field *field)
{
    const char *const *names = field->plot->x_names;
    struct plot_ticks ticks = {0};
    if (!names) {
        ticks = plot_ticks_along(field->x, field->plot->log_x, field->svg.size.x, X_LABEL_ROOM);
        return plot_ticks_along(field->x, field->plot->log_x, field->svg.size.x,
                                fmax(X_LABEL_ROOM, 1.5 * widest_label(&ticks)));
    }
    for (; names[ticks.count] && ticks.count < MOST_TICKS; ticks.count++)
        ticks.at[ticks.count] = ticks.count;
    return ticks;
}

// Each tick's line runs across the field, which is at `corner`.
static void draw_ticks(const struct svg *svg, const struct svg_field *field, vec2 corner,
                       const struct plot_ticks *y)
{
    const double half = 0.3; // px, of a line's width
    vec2 far = vec2_add(corner, field->svg.size);
    struct plot_ticks x = x_ticks(field);
    struct svg_stroke firm = {ROLE_FRAME, 0.7, NULL};
    struct svg_colour faint = svg_colour(svg, ROLE_FRAME, 0.2);
    for (int i = 0; i < x.count; i++) {
        double at = corner.x + plot_svg_pixel(field, (vec2){x.at[i], 0}).x;
        if (at < corner.x || at > far.x)
            continue;
        svg_box(svg, (vec2){at - half, corner.y}, (vec2){at + half, far.y}, faint);
        svg_line(svg, (vec2){at, far.y}, (vec2){at, far.y + GAP / 2.0}, firm);
        svg_text(svg, (vec2){at, far.y + SVG_LINE * 0.7},
                 field->plot->x_names ? field->plot->x_names[i]
                                      : number_rounded(x.at[i], TICK_DIGITS).text,
                 (struct svg_font){0});
    }
    for (int i = 0; i < y->count; i++) {
        double at = corner.y + plot_svg_pixel(field, (vec2){1, y->at[i]}).y;
        svg_box(svg, (vec2){corner.x, at - half}, (vec2){far.x, at + half},
                y->at[i] == 0 ? svg_colour(svg, ROLE_FRAME, 0.8) : faint);
        svg_text(svg, (vec2){corner.x - GAP, at}, number_rounded(y->at[i], TICK_DIGITS).text,
                 (struct svg_font){.side = -1});
    }
    svg_path(svg, (vec2[]){corner, {corner.x, far.y}, far}, 3, firm);
}

static void draw_axis_names(const struct svg *svg, const struct svg_field *field, vec2 corner)
{
    vec2 middle = vec2_add(corner, vec2_scale(field->svg.size, 0.5));
    double fit = (svg->size.y - 3 * GAP) / svg_text_width(field->plot->y_label);
    double half = svg_text_width(field->plot->y_label) * fmin(fit, 1) / 2 + GAP;
    svg_text(svg, (vec2){middle.x, svg->size.y - SVG_LINE / 2.0}, field->plot->x_label,
             (struct svg_font){0});
    buf_add(svg->out, "<g transform=\"rotate(-90)\">");
    svg_text(svg, (vec2){-raster_clamp(middle.y, half, svg->size.y - half), SVG_LINE / 2.0},
             field->plot->y_label, (struct svg_font){.size = fit < 1 ? SVG_FONT * fit : 0});
    buf_add(svg->out, "</g>\n");
}

// Makes room for an entry of the legend, on the next line if need be. Returns where its key starts.
static vec2 add_entry(const struct svg *svg, vec2 *next, const char *name, enum role role)
{
    double width = KEY_LENGTH + GAP + svg_text_width(name);
    if (next->x + width > svg->size.x && next->x > SVG_LINE * 2)
        *next = (vec2){SVG_LINE * 2, next->y + SVG_LINE};
    vec2 key = *next;
    svg_text(svg, (vec2){key.x + KEY_LENGTH + GAP, key.y}, name,
             (struct svg_font){.role = role, .side = 1});
    next->x += width + 3 * GAP;
    return key;
}

// Along the top, where it hides nothing. A lone curve needs none. Returns its height in px.
static double draw_legend(const struct svg *svg, const struct svg_field *field)
{
    const struct plot *plot = field->plot;
    vec2 next = {SVG_LINE * 2, SVG_LINE / 2.0};
    int curves = 0;
    for (enum plot_stroke stroke = PLOT_NOW; stroke < PLOT_STROKES; stroke++)
        curves += plot->series[stroke].count > 0;
    for (enum plot_stroke stroke = PLOT_NOW; curves > 1 && stroke < PLOT_STROKES; stroke++) {
        if (plot->series[stroke].count == 0)
            continue;
        vec2 key = add_entry(svg, &next, plot->series[stroke].name, plot_curves_role(stroke));
        if (has_points(field, stroke) || stroke == PLOT_THEORY)
            draw_point(svg, (vec2){key.x + KEY_LENGTH - GAP, key.y}, stroke);
        else
            svg_line(svg, key, (vec2){key.x + KEY_LENGTH, key.y}, line_of(stroke));
    }
    for (enum plot_fault fault = PLOT_DOUBTFUL; fault <= PLOT_BLOWN_UP; fault++) {
        if (!plot_has_fault(plot, fault))
            continue;
        vec2 key = add_entry(svg, &next, fault_names[fault], ROLE_BAD);
        shade(svg, (vec2){key.x, key.y - GAP}, (vec2){key.x + KEY_LENGTH, key.y + GAP}, fault);
    }
    if (*plot->note)
        add_entry(svg, &next, plot->note, ROLE_FRAME);
    return next.x > SVG_LINE * 2 ? next.y + SVG_LINE / 2.0 : 0;
}

void plot_svg(const struct svg *svg, const struct plot *plot)
{
    static const enum plot_stroke upwards[] = {PLOT_LIMIT,  PLOT_BEFORE, PLOT_THIRD,
                                               PLOT_SECOND, PLOT_NOW,    PLOT_THEORY};
    struct svg_field field = {*svg, plot, plot_range_x(plot), {0, 0}};
    field.y = plot_range_y(plot, field.x);
    struct plot_ticks y =
        plot_ticks_along(field.y, false, svg->size.y - 3 * SVG_LINE, Y_LABEL_ROOM);
    vec2 corner = {SVG_LINE + fmax(widest_label(&y), 1.5 * SVG_LINE) + 2 * GAP, 0};
    field.svg.size.x -= corner.x + 2 * GAP;
    corner.y = draw_legend(svg, &field) + GAP / 2.0;
    field.svg.size.y -= corner.y + 2 * SVG_LINE + GAP / 2.0;

    field.svg = svg_window(svg, corner, field.svg.size);
    draw_faults(&field);
    svg_end(&field.svg);
    draw_ticks(svg, &field, corner, &y);
    draw_axis_names(svg, &field, corner);

    field.svg = svg_window(svg, corner, field.svg.size);
    for (int i = 0; i < PLOT_STROKES; i++)
        draw_series(&field, upwards[i]);
    plot_svg_marks(&field);
    svg_end(&field.svg);
}
