// Arranging the symbols, the working and the answer in the fewest rows.
#include "typeset/tex/working.h"

enum { SMALL_INDENT = 2, FRACTION_HEIGHT = 3 };

static struct tex_box draw_symbols(const struct tex *tex, const struct working *working,
                                   enum tex_shape shape)
{
    struct draw_style style = working->style;
    style.shape = shape;
    struct tex_box box = draw_node(style, tex->root);
    if (tex->stop && !working->answer.part)
        tex_box_add_text(&box, word_shown(tex->stop, style.unicode), ROLE_PLAIN);
    return box;
}

// A long left side would leave too little room after the "=".
static int choose_column(int column, int needed, int width)
{
    return column <= width / 3 || column + needed <= width ? column : SMALL_INDENT;
}

static int relation_column(const struct tex_box *box)
{
    for (int i = 0; i < box->seam_count; i++)
        if (box->seams[i].rank == RANK_RELATION && box->seams[i].depth == 0)
            return box->seams[i].start;
    return 0;
}

// Keeps the "=" in line and the fractions stacked, and gives up each in turn if it has to.
static struct tex_box fold_symbols(const struct tex *tex, struct working *working)
{
    struct tex_box best = {0};
    int width = working->margins.width;
    for (int attempt = 0; attempt < 4 && (!best.spots || best.width > width); attempt++) {
        struct tex_box box = draw_symbols(tex, working, attempt < 2 ? SHAPE_DISPLAY : SHAPE_FLAT);
        int column = relation_column(&box);
        struct indents margins = {.width = width};
        if (attempt % 2 == 0)
            margins.align = choose_column(column, box.width - column, width);
        struct tex_box rows = fold_box(&box, &box, margins);
        tex_box_free(&box);
        if (best.spots && best.width <= rows.width) {
            tex_box_free(&rows);
            continue;
        }
        tex_box_free(&best);
        best = rows;
        working->margins = margins;
    }
    return best;
}

static void add_answer_row(struct tex_box *page, const struct working *working, int column)
{
    struct tex_box answer = answer_draw(working->style, &working->answer);
    if (answer.width > working->margins.width) {
        struct tex_answer bare = working->answer;
        bare.unit = "";
        tex_box_free(&answer);
        answer = answer_draw(working->style, &bare);
    }
    int spare = working->margins.width - answer.width;
    tex_box_add_row(page, spare < 0 ? 0 : spare < column ? spare : column, answer);
}

// Working that is tall, or that is only an answer, saves its rows by going beside the symbols.
static bool add_beside(struct tex_box *page, struct working working)
{
    int column = working.margins.align;
    bool has_working = working.answer.has_working;
    working.margins.first = working.margins.align = page->width + 1;
    working.with_answer = !has_working;
    if (!working.answer.continues || (has_working && tex_box_height(page) < FRACTION_HEIGHT) ||
        !working_fits_one_row(&working))
        return false;
    working_plan(&working);
    if (working.height > tex_box_height(page))
        return false;
    struct tex_box rows = working_draw_rows(&working);
    if (rows.above > page->above || rows.below > page->below)
        tex_box_free(&rows);
    if (!rows.spots && working.with_answer)
        tex_box_place(&rows, working.margins.first, 0, answer_draw(working.style, &working.answer));
    tex_box_place(page, 0, 0, rows);
    if (!working.with_answer)
        add_answer_row(page, &working, column);
    return true;
}

static void add_below(struct tex_box *page, struct working working)
{
    int column = working.answer.starts_afresh ? 0 : working.margins.align;
    column = choose_column(column, working_usual_width(&working), working.margins.width);
    working.margins.first = working.margins.align = column;
    working_plan(&working);
    int bottom = page->below + working.height;
    struct tex_box rows = working_draw_rows(&working);
    bool answered = rows.spots && working.with_answer;
    if (rows.spots)
        tex_box_add_row(page, 0, rows);
    if (!working.with_answer)
        page->below = bottom;
    if (!answered)
        add_answer_row(page, &working, column);
    if (page->below < bottom)
        page->below = bottom;
}

struct grid tex_typeset(const struct tex *tex, const struct tex_symbols *symbols,
                        struct tex_style style)
{
    struct working working = working_start(tex, symbols, style.unicode);
    struct tex_box page = draw_symbols(tex, &working, SHAPE_DISPLAY);
    working.margins = (struct indents){.align = relation_column(&page), .width = style.width};
    bool broken = page.width > style.width;
    if (broken) {
        tex_box_free(&page);
        page = fold_symbols(tex, &working);
    }
    if (working.answer.part && (broken || !add_beside(&page, working)))
        add_below(&page, working);
    return tex_box_to_grid(page);
}

void tex_add_linear(struct buf *out, const struct tex *tex, const struct tex_symbols *symbols,
                    bool unicode)
{
    struct working working = working_start(tex, symbols, unicode);
    working.style.shape = SHAPE_PROSE;
    struct tex_box box = draw_symbols(tex, &working, SHAPE_PROSE);
    if (working.answer.part) {
        tex_box_add_text(&box, working.answer.starts_afresh ? ": " : " ", ROLE_PLAIN);
        tex_box_append(&box, working_draw_row(&working));
    }
    tex_box_print_row(box, out);
}
