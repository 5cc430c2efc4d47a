// Arranging the symbols, the working and the answer in the fewest rows.
#include "typeset/tex/unread.h"
#include "typeset/tex/working.h"

enum { FRACTION_HEIGHT = 3 };

static const char *stop_of(const struct tex *tex, const struct working *working)
{
    return tex->stop && !working->answer.part ? word_shown(tex->stop, working->style.unicode) : "";
}

static struct tex_box draw_symbols(const struct tex *tex, const struct working *working)
{
    struct tex_box box = draw_node(working->style, tex->root);
    tex_box_add_text(&box, stop_of(tex, working), ROLE_PLAIN);
    return box;
}

// Sets the working's margins to match. Returns false if the symbols take more than one line.
static bool add_symbols(struct tex_box *page, const struct tex *tex, struct working *working,
                        int width)
{
    working->margins = (struct indents){.align = -1, .width = width};
    if (node_is_lines(tex->root)) {
        *page = draw_lines(working->style, tex->root, &working->margins);
        return false;
    }
    *page = draw_symbols(tex, working);
    if (page->width <= width) {
        working->margins.align = tex_box_relation_column(page);
        return true;
    }
    tex_box_free(page);
    *page = draw_folded(working->style, tex->root, stop_of(tex, working), &working->margins);
    return false;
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
    column = fold_choose_column(column, working_usual_width(&working), working.margins.width);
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
    if (tex->unread)
        return tex_box_to_grid(unread_draw(tex, style.unicode, style.width));
    struct working working = working_start(tex, symbols, style.unicode);
    struct tex_box page;
    bool whole = add_symbols(&page, tex, &working, style.width);
    if (working.answer.part && (!whole || !add_beside(&page, working)))
        add_below(&page, working);
    return tex_box_to_grid(page);
}

void tex_add_linear(struct buf *out, const struct tex *tex, const struct tex_symbols *symbols,
                    bool unicode)
{
    if (tex->unread) {
        unread_add_linear(out, tex, unicode);
        return;
    }
    struct working working = working_start(tex, symbols, unicode);
    working.style.shape = SHAPE_PROSE;
    struct tex_box box = draw_symbols(tex, &working);
    if (working.answer.part) {
        tex_box_add_text(&box, working.answer.starts_afresh ? ": " : " ", ROLE_PLAIN);
        tex_box_append(&box, working_draw_row(&working));
    }
    tex_box_print_row(box, out);
}
