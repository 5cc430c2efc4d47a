#include "render/plot_labels.h"

#include "base/text.h"
#include "render/raster.h"

#include <stdio.h>

enum { MOST_PHRASES = PLOT_STROKES + 3, ROWS_A_MARK = 3 };

// What it costs to cover a cell, as against standing a column further off.
static const double COVERING_CURVE = 40, COVERING_WORDS = 1000, COVERING_ZERO = 0.3;

// Phrases that stay together, in a row or one above another.
struct phrases {
    char text[MOST_PHRASES][2 * PLOT_TEXT];
    enum role role[MOST_PHRASES];
    int count;
    int gap; // columns between them in a row, besides one
};

static void add_phrase(struct phrases *phrases, const char *key, const char *words, enum role role)
{
    if (!*words)
        return;
    snprintf(phrases->text[phrases->count], sizeof *phrases->text, "%s%s%s", key, *key ? " " : "",
             words);
    phrases->role[phrases->count++] = role;
}

static int width_of(const struct phrases *phrases, bool stacked)
{
    int width = stacked ? 0 : -1 - phrases->gap;
    for (int i = 0; i < phrases->count; i++) {
        int own = text_width(phrases->text[i]);
        width = !stacked ? width + 1 + phrases->gap + own : own > width ? own : width;
    }
    return width;
}

struct phrase_place {
    int x, y;
    bool stacked;
    double cost;
};

// Its spaces are not blank cells, so that nothing is later drawn through them.
static void write_phrases(struct grid grid, const struct phrases *phrases, struct phrase_place at)
{
    for (int i = 0, x = at.x; i < phrases->count; i++) {
        int end = grid_textf(grid, x - 1, at.y + (at.stacked ? i : 0), phrases->role[i], " %s ",
                             phrases->text[i]);
        x = at.stacked ? x : end + phrases->gap;
    }
}

static double cost_of_covering(const struct cell *cell)
{
    if (!cell || cell->role == ROLE_PLAIN)
        return 0;
    if (cell->role == ROLE_FRAME)
        return COVERING_ZERO;
    bool word = cell->glyph == ' ' || (cell->glyph >= '0' && cell->glyph < 'v');
    return word ? COVERING_WORDS : cell->role == ROLE_BAD ? COVERING_ZERO : COVERING_CURVE;
}

// With a cell of margin at each end. Gives up once the cost passes `limit`.
static double cost_of_box(struct grid grid, struct phrase_place at, int width, int height,
                          double limit)
{
    double cost = at.cost;
    for (int y = at.y; y < at.y + height && cost < limit; y++)
        for (int x = at.x - 1; x <= at.x + width && cost < limit; x++)
            cost += cost_of_covering(grid_at(grid, x, y));
    return cost;
}

// The place that covers least and is nearest to the cell `near`.
static struct phrase_place find_place(struct grid grid, const struct phrases *phrases, vec2 near)
{
    struct phrase_place best = {.cost = INFINITY};
    for (int stacked = 0; stacked <= (phrases->count > 1); stacked++) {
        int width = width_of(phrases, stacked), height = stacked ? phrases->count : 1;
        for (int y = 0; y + height <= grid.height; y++)
            for (int x = grid.width - width; x >= 0; x--) {
                double across = raster_clamp(near.x, x, x + width) - near.x;
                double down = raster_clamp(near.y, y + 0.5, y + height - 0.5) - near.y;
                struct phrase_place at = {x, y, stacked,
                                          fabs(across) + CELL_ASPECT * fabs(down) + stacked};
                at.cost = cost_of_box(grid, at, width, height, best.cost);
                best = at.cost < best.cost ? at : best;
            }
    }
    return best;
}

static void put_behind(struct plot_field field, int x, int y, uint32_t glyph)
{
    const struct cell *cell = grid_at(field.cells, x, y);
    if (cell && (cell->role == ROLE_PLAIN || cell->role == ROLE_FRAME || cell->role == ROLE_BAD))
        grid_put(field.cells, x, y, glyph, ROLE_STRONG);
}

// Both ends are cells, and are included.
static void draw_upright(struct plot_field field, double x, double from, double to)
{
    int last = (int)raster_clamp(fmax(from, to), -1, field.cells.height);
    for (int y = (int)raster_clamp(fmin(from, to), 0, field.cells.height); y <= last; y++)
        put_behind(field, raster_floor(x), y, field.braille ? U'╎' : '|');
}

static void draw_level(struct plot_field field, double y, double from, double to, uint32_t glyph)
{
    int last = (int)raster_clamp(fmax(from, to), -1, field.cells.width);
    for (int x = (int)raster_clamp(fmin(from, to), 0, field.cells.width); x <= last; x++)
        put_behind(field, x, raster_floor(y), glyph);
}

// A band narrower than a row is one double line.
static void draw_band(struct plot_field field, vec2 from, vec2 to)
{
    double end = plot_axes_cell(field.axes, (vec2){field.axes->x.high, 0}).x;
    if (fabs(to.y - from.y) < 1) {
        draw_level(field, (from.y + to.y) / 2, 0, end, field.braille ? U'═' : '=');
        return;
    }
    draw_level(field, from.y, 0, end, field.braille ? U'╌' : '=');
    draw_level(field, to.y, 0, end, field.braille ? U'╌' : '=');
}

// Returns the cell that its label should be near.
static vec2 draw_shape(struct plot_field field, const struct plot_mark *mark)
{
    vec2 from = plot_axes_cell(field.axes, mark->from), to = plot_axes_cell(field.axes, mark->to);
    to.y = raster_clamp(to.y, 0, field.cells.height - 0.5);
    int x = raster_floor(to.x), y = raster_floor(to.y);
    if (mark->kind == PLOT_MARK_WIDTH) {
        draw_level(field, to.y, from.x, to.x, field.braille ? U'╌' : '=');
        // Arrows that have no room between the ends point at them from outside.
        int left = raster_floor(fmin(from.x, to.x)), right = raster_floor(fmax(from.x, to.x));
        int outside = right - left < 2;
        grid_put(field.cells, left - outside, y, outside ? '>' : '<', ROLE_STRONG);
        grid_put(field.cells, right + outside, y, outside ? '<' : '>', ROLE_STRONG);
        return (vec2){(from.x + to.x) / 2, to.y};
    }
    if (mark->kind == PLOT_MARK_BAND)
        draw_band(field, from, to);
    if (mark->kind == PLOT_MARK_PLACE || mark->kind == PLOT_MARK_BAND) {
        draw_upright(field, to.x, 0, field.cells.height);
        return (vec2){to.x, 1};
    }
    if (mark->kind == PLOT_MARK_HEIGHT)
        draw_upright(field, to.x, from.y, to.y);
    if (!mark->bad)
        grid_put(field.cells, x, y, field.braille ? U'◆' : '#', ROLE_STRONG);
    return to;
}

// A mark whose label would hide the curves is left out, with its shape.
static void draw_mark(struct plot_field field, const struct plot_mark *mark, bool first)
{
    struct phrases label = {0};
    add_phrase(&label, "", mark->name, mark->bad ? ROLE_BAD : ROLE_STRONG);
    add_phrase(&label, "", mark->value, mark->bad ? ROLE_BAD : ROLE_STRONG);
    struct grid cells = field.cells;
    field.cells = grid_new(cells.width, cells.height);
    grid_copy(field.cells, 0, 0, cells);
    struct phrase_place at = find_place(field.cells, &label, draw_shape(field, mark));
    if (at.cost < (first ? COVERING_WORDS : 2 * COVERING_CURVE)) {
        write_phrases(field.cells, &label, at);
        grid_copy(cells, 0, 0, field.cells);
    }
    grid_free(&field.cells);
}

// A lone curve needs no legend.
static struct phrases legend_of(struct plot_field field)
{
    const struct plot *plot = field.plot;
    struct phrases legend = {0};
    for (enum plot_stroke stroke = PLOT_NOW; stroke < PLOT_STROKES; stroke++)
        if (plot->series[stroke].count > 0)
            add_phrase(&legend, plot_curves_key(field, stroke), plot->series[stroke].name,
                       plot_curves_role(stroke));
    legend.count = legend.count > 1 ? legend.count : 0;
    add_phrase(&legend, "//", plot_has_fault(plot, PLOT_BLOWN_UP) ? "blows up" : "", ROLE_BAD);
    add_phrase(&legend, "\\\\", plot_has_fault(plot, PLOT_DOUBTFUL) ? "warning" : "", ROLE_BAD);
    add_phrase(&legend, "", plot->note, ROLE_GUIDE);
    return legend;
}

// Writes the title, and as much of the legend as fits beside it. Returns the rest.
static struct phrases draw_heading(struct grid heading, struct plot_field field)
{
    struct phrases legend = legend_of(field), rest = {0};
    int room = heading.width - grid_textf(heading, 0, 0, ROLE_PLAIN, " %s ", field.plot->title) - 1;
    int count = legend.count;
    legend.gap = width_of(&legend, false) + count - 1 <= room;
    while (legend.count > 0 && width_of(&legend, false) > room)
        legend.count--;
    for (int i = legend.count; i < count; i++)
        add_phrase(&rest, "", legend.text[i], legend.role[i]);
    write_phrases(heading, &legend,
                  (struct phrase_place){.x = heading.width - width_of(&legend, false)});
    return rest;
}

void plot_labels_draw(struct grid heading, struct plot_field field)
{
    const struct plot *plot = field.plot;
    struct phrases legend = draw_heading(heading, field);
    vec2 corner = {field.cells.width, 0};
    for (int i = 0; i < plot->mark_count && i <= field.cells.height / ROWS_A_MARK - 1; i++)
        if (plot_range_holds(field.axes->x, plot->marks[i].to.x))
            draw_mark(field, &plot->marks[i], i == 0);
    struct phrase_place at = find_place(field.cells, &legend, corner);
    if (at.cost < COVERING_WORDS)
        write_phrases(field.cells, &legend, at);
}
