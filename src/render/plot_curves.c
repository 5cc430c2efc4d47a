#include "render/plot_curves.h"

#include "render/pen.h"
#include "render/raster.h"

// Columns from one cross of the theory to the next, and from one glimpse of a hidden curve to the
// next.
enum { CROSS_SPACING = 6, GLIMPSE_SPACING = 5 };
enum { FILLED_CELL = 6 }; // of its 8 dots

static const double LEAST_POINT_COLUMNS = 1.4, LEAST_STEM_COLUMNS = 2; // for each point

// Pairs are for ASCII and for Braille.
static const struct look {
    enum role role;
    enum stroke stroke[2];
    bool thick;      // two dots, in Braille
    uint32_t letter; // that stands for the line in ASCII; 0 leaves it to the pen
    uint32_t stem[2];
    const char *line_key[2], *point[2];
} looks[PLOT_STROKES] = {
    // clang-format off
    [PLOT_NOW] = {ROLE_BODY, {STROKE_SOLID, STROKE_SOLID}, true, '*', {'|', U'│'},
                  {"**", "⠶⠶"}, {"*", "●"}},
    [PLOT_SECOND] = {ROLE_SECOND, {STROKE_SOLID, STROKE_DASHED}, false, '~', {0},
                     {"~~", "⠒ ⠒"}, {"~", "□"}},
    [PLOT_THIRD] = {ROLE_ANGLE, {STROKE_SOLID, STROKE_SOLID}, false, '+', {0},
                    {"++", "⠒⠒"}, {"+", "+"}},
    [PLOT_BEFORE] = {ROLE_GHOST, {STROKE_DOTTED, STROKE_SOLID}, false, 0, {':', U'┊'},
                     {"..", "⠒⠒"}, {"o", "o"}},
    [PLOT_THEORY] = {ROLE_TARGET, {STROKE_RINGS, STROKE_DOTTED}, false, 0, {0},
                     {"x", "x"}, {"x", "x"}},
    [PLOT_LIMIT] = {ROLE_BAD, {STROKE_SOLID, STROKE_DOTTED}, false, '=', {0},
                    {"==", "⠂⠂"}, {"=", "="}},
    // clang-format on
};

enum role plot_curves_role(enum plot_stroke stroke)
{
    return looks[stroke].role;
}

// The columns that each point has to itself, or 0 for a series that is one line.
static double point_columns(struct plot_field field, enum plot_stroke stroke)
{
    const struct plot_series *series = &field.plot->series[stroke];
    int shown = 0;
    for (int i = 0; series->discrete && i < series->count && shown <= field.cells.width; i++)
        shown += plot_range_holds(field.axes->x, plot_point(series, i).x);
    double columns = shown > 0 ? (double)field.cells.width / shown : 0;
    return columns >= LEAST_POINT_COLUMNS ? columns : 0;
}

const char *plot_curves_key(struct plot_field field, enum plot_stroke stroke)
{
    const struct look *look = &looks[stroke];
    return (point_columns(field, stroke) > 0 ? look->point : look->line_key)[field.braille];
}

static bool is_finite(vec2 point)
{
    return isfinite(point.x) && isfinite(point.y);
}

// `drop` moves it down, in rows.
static void trace(struct pen *pen, const struct plot_axes *axes, const struct plot_series *series,
                  double drop)
{
    pen_lift(pen);
    for (int i = 0; i < series->count; i++) {
        vec2 cell = plot_axes_cell(axes, plot_point(series, i));
        cell.y += drop;
        if (pen->down || (i + 1 < series->count && is_finite(plot_point(series, i + 1))))
            pen_to(pen, cell);
        else
            pen_dot(pen, cell); // it has no neighbour to join
    }
}

static void draw_line(struct grid layer, struct plot_field field, enum plot_stroke stroke)
{
    const struct look *look = &looks[stroke];
    const struct plot_series *series = &field.plot->series[stroke];
    struct pen pen =
        pen_new(layer, (struct ink){look->stroke[field.braille], look->role}, field.braille);
    pen.spacing = field.braille ? 2 : 1;
    double half = field.braille && look->thick ? 0.5 / DOTS_DOWN : 0;
    trace(&pen, field.axes, series, -half);
    if (half > 0)
        trace(&pen, field.axes, series, half);
    for (int i = 0; !field.braille && look->letter && i < layer.width * layer.height; i++)
        if (layer.cells[i].glyph != ' ')
            layer.cells[i].glyph = look->letter;
}

static bool is_braille(const struct cell *cell)
{
    return (cell->glyph & ~0xFFU) == BRAILLE_BLANK;
}

// True if the layer has ink in the column, and nothing that is under it would show beside it.
static bool hides_column(struct grid under, struct grid layer, int x)
{
    bool covers = false;
    for (int y = 0; y < under.height; y++) {
        const struct cell *cell = grid_at(under, x, y);
        if (cell->glyph == ' ' || cell->role == ROLE_TARGET)
            continue;
        if (raster_is_blank(layer, x, y))
            return false;
        covers = true;
    }
    return covers;
}

static int dots_in(const struct cell *cell)
{
    int count = 0;
    for (uint32_t dots = cell->glyph & 0xFF; dots; dots &= dots - 1)
        count++;
    return count;
}

// A cell has one colour. In Braille it keeps the dots of both lines, and the colour of most.
// Noise fills its cells, and would swallow a line that ran through it.
static struct cell combine(struct cell under, struct cell over)
{
    if (!is_braille(&under) || !is_braille(&over) || under.role == ROLE_TARGET ||
        dots_in(&under) >= FILLED_CELL)
        return over;
    return (struct cell){.glyph = under.glyph | over.glyph,
                         .role = dots_in(&under) > dots_in(&over) ? under.role : over.role};
}

// Where the upper line hides the lower for long, the lower is let through now and then.
static void lay_over(struct grid under, struct grid layer)
{
    for (int x = 0, hidden = 0; x < under.width; x++) {
        hidden = hides_column(under, layer, x) ? hidden + 1 : 0;
        bool glimpse = hidden % GLIMPSE_SPACING == GLIMPSE_SPACING - 1;
        for (int y = 0; y < under.height; y++) {
            struct cell *cell = grid_at(under, x, y), over = *grid_at(layer, x, y);
            if (over.glyph == ' ' || (glimpse && cell->glyph != ' ' && cell->role != ROLE_TARGET))
                continue;
            *cell = combine(*cell, over);
        }
    }
}

static void draw_stem(struct plot_field field, const struct look *look, vec2 cell)
{
    double zero = plot_axes_cell(field.axes, (vec2){1, 0}).y;
    int top = (int)raster_clamp(fmin(cell.y, zero), 0, field.cells.height - 1);
    int bottom = (int)raster_clamp(fmax(cell.y, zero), 0, field.cells.height - 1);
    for (int y = top; y <= bottom; y++)
        grid_put(field.cells, raster_floor(cell.x), y, look->stem[field.braille], look->role);
}

// A point off the top or the bottom stays at the edge and points the way.
static void draw_points(struct plot_field field, enum plot_stroke stroke, bool stems)
{
    const struct plot_series *series = &field.plot->series[stroke];
    int bottom = field.cells.height - 1;
    for (int i = 0; i < series->count; i++) {
        vec2 point = plot_point(series, i), cell = plot_axes_cell(field.axes, point);
        if (!is_finite(cell) || !plot_range_holds(field.axes->x, point.x))
            continue;
        int y = raster_floor(cell.y);
        const char *glyph = y < 0 ? "^" : y > bottom ? "v" : looks[stroke].point[field.braille];
        if (stems)
            draw_stem(field, &looks[stroke], cell);
        else
            grid_text(field.cells, raster_floor(cell.x), (int)raster_clamp(y, 0, bottom), glyph,
                      looks[stroke].role);
    }
}

// Sparse and on top, so that agreement shows. Among points that are to be counted, a curve that
// has come to rest gets no more.
static void draw_crosses(struct plot_field field, bool among_points)
{
    const struct plot_series *series = &field.plot->series[PLOT_THEORY];
    vec2 last = {INFINITY, INFINITY};
    for (int i = 0; i < series->count; i++) {
        vec2 cell = plot_axes_cell(field.axes, plot_point(series, i));
        int x = raster_floor(cell.x), y = raster_floor(cell.y);
        // Only near the middle of its row does a cross lie on the curve.
        if (!is_finite(cell) || hypot(cell.x - last.x, cell.y - last.y) < CROSS_SPACING ||
            (field.braille && fabs(cell.y - y - 0.5) > 0.3))
            continue;
        if (among_points && y == raster_floor(last.y))
            continue;
        grid_put(field.cells, x, y, 'x', ROLE_TARGET);
        last = cell;
    }
}

void plot_curves_draw(struct plot_field field)
{
    static const enum plot_stroke upwards[] = {PLOT_LIMIT, PLOT_THEORY, PLOT_BEFORE,
                                               PLOT_THIRD, PLOT_SECOND, PLOT_NOW};
    double columns[PLOT_STROKES];
    struct grid layer = grid_new(field.cells.width, field.cells.height);
    for (int i = 0; i < PLOT_STROKES; i++) {
        enum plot_stroke stroke = upwards[i];
        columns[stroke] = point_columns(field, stroke);
        if (field.plot->series[stroke].count == 0 || columns[stroke] > 0 ||
            (stroke == PLOT_THEORY && !field.braille))
            continue;
        grid_fill(layer, ' ', ROLE_PLAIN);
        draw_line(layer, field, stroke);
        lay_over(field.cells, layer);
    }
    grid_free(&layer);
    if (columns[PLOT_THEORY] == 0)
        draw_crosses(field, columns[PLOT_NOW] > 0);
    double zero = plot_axes_cell(field.axes, (vec2){1, 0}).y;
    bool stems = field.plot->stems && zero >= 0 && zero < field.cells.height;
    for (int i = 0; i < PLOT_STROKES && stems; i++)
        if (columns[upwards[i]] >= LEAST_STEM_COLUMNS && looks[upwards[i]].stem[0])
            draw_points(field, upwards[i], true);
    for (int i = 0; i < PLOT_STROKES; i++)
        if (columns[upwards[i]] > 0)
            draw_points(field, upwards[i], false);
}
