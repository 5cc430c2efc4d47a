#include "typeset/tex/working.h"

#include "typeset/tex/tex.h"

#include <limits.h>

enum {
    USUAL_WIDTH = 5,              // 0.213: decides where a row of numbers breaks
    WIDE_WIDTH = 7,               // (-1.93): decides what shares a row
    WIDEST_WIDTH = 9,             // -0.000123: the same, where there is nothing to shorten
    FULL_DETAIL = TEX_MAX_LENGTH, // more levels than any tree has
    MOST_DETAIL = 6,              // the first to try when that is too wide
};

struct working working_start(const struct tex *tex, const struct tex_symbols *symbols, bool unicode)
{
    return (struct working){
        .answer = answer_find(tex, symbols),
        .style = {.symbols = symbols, .unicode = unicode, .detail = FULL_DETAIL},
        .with_answer = true,
    };
}

// An inequality's numbers do not equal what is above them, so they have no "=" in front.
struct tex_box working_draw_row(const struct working *working)
{
    struct tex_box box = {0};
    const struct tex_answer *answer = &working->answer;
    if (answer->has_working || answer->starts_afresh) {
        struct draw_style style = working->style;
        style.numbers = answer->has_working;
        tex_box_add_text(&box, answer->starts_afresh ? "" : "= ", ROLE_PLAIN);
        tex_box_append(&box, draw_node(style, answer->part));
    }
    if (working->with_answer) {
        box.width += box.width > 0;
        tex_box_append(&box, answer_draw(working->style, answer));
    }
    return box;
}

static int width_with(struct working working, int stand_in)
{
    working.style.stand_in = stand_in;
    struct tex_box box = working_draw_row(&working);
    int width = box.width;
    tex_box_free(&box);
    return width;
}

int working_usual_width(const struct working *working)
{
    struct working numbers = *working;
    numbers.with_answer = !working->answer.has_working;
    return width_with(numbers, USUAL_WIDTH);
}

bool working_fits_one_row(const struct working *working)
{
    int width = width_with(*working, working->answer.has_working ? WIDE_WIDTH : WIDEST_WIDTH);
    return working->margins.first + width <= working->margins.width;
}

// With `steady`, the rows break where the stand-ins' would, so no term hops between rows.
static struct tex_box fold(struct working working, bool steady)
{
    struct tex_box box = working_draw_row(&working);
    if (steady)
        working.style.stand_in = USUAL_WIDTH;
    struct tex_box guide = working_draw_row(&working);
    struct tex_box rows = fold_box(&box, &guide, working.margins);
    tex_box_free(&box);
    tex_box_free(&guide);
    if (rows.width > working.margins.width || tex_box_height(&rows) > working.height)
        tex_box_free(&rows);
    return rows;
}

// Steps to the next shorter way of writing the numbers; false if there is none.
static bool shorten(struct working *working)
{
    struct draw_style *style = &working->style;
    if (style->units) {
        style->units = false;
    } else if (style->detail > 1) {
        style->detail = style->detail > MOST_DETAIL ? MOST_DETAIL : style->detail - 1;
    } else if (working->margins.terms_only) {
        working->margins.terms_only = false;
    } else {
        return false;
    }
    return true;
}

struct tex_box working_draw_rows(const struct working *working)
{
    struct working tried = *working;
    tried.margins.terms_only = true;
    struct tex_box rows;
    do {
        rows = fold(tried, true);
        if (!rows.spots)
            rows = fold(tried, false);
    } while (!rows.spots && shorten(&tried));
    return rows;
}

void working_plan(struct working *working)
{
    working->with_answer = true;
    working->with_answer = !working->answer.has_working || working_fits_one_row(working);
    working->style.units = true;
    working->style.units = working_fits_one_row(working);
    struct working trial = *working;
    trial.style.stand_in = USUAL_WIDTH;
    trial.height = INT_MAX;
    struct tex_box rows = working_draw_rows(&trial);
    working->height = rows.spots ? tex_box_height(&rows) : 0;
    tex_box_free(&rows);
}
