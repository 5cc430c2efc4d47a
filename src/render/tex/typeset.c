// Arranging the symbols, the numbers and the result in the fewest rows.
//
// The height must not depend on the values, so rows are planned with stand-ins of fixed width.
// Numbers that then prove too long for the plan give up their units, then a digit, and then are
// worked out a level at a time, until they fit.
#include "render/tex/answer.h"
#include "render/tex/figure.h"
#include "render/tex/fold.h"

#include <limits.h>

enum {
    USUAL_WIDTH = 5,    // 0.213: decides where a row of numbers breaks
    WIDE_WIDTH = 7,     // (-1.93): decides what shares a row
    FULL_DETAIL = 1000, // more levels than any tree has
    MOST_DETAIL = 6,    // the first to try when that is too wide
    SMALL_INDENT = 2,
};

struct plan {
    struct answer answer;
    struct pen pen;
    struct margins margins;
    bool with_answer; // on the row of the numbers
    int height;
};

static struct box draw_symbols(struct pen pen, const struct tex *tex, bool live)
{
    struct box box = draw_node(pen, tex->root);
    if (tex->stop && !live)
        box_add_text(&box, word_shown(tex->stop, pen.unicode), ROLE_PLAIN);
    return box;
}

// "= numbers", and the answer too if the plan has it there. An inequality's numbers do not equal
// what is above them, so they have no "=" in front.
static struct box draw_working(struct pen pen, const struct plan *plan)
{
    struct box box = {0};
    const struct node *part = plan->answer.part;
    if (plan->answer.has_working || part->next) {
        box_add_text(&box, part->next && !part->joint ? "" : "= ", ROLE_PLAIN);
        pen.numbers = plan->answer.has_working;
        box_add(&box, draw_node(pen, part));
    }
    if (plan->with_answer) {
        box.width += box.width > 0;
        box_add(&box, answer_draw(pen, &plan->answer));
    }
    return box;
}

static int planned_width(const struct plan *plan, int stand_in)
{
    struct pen pen = plan->pen;
    pen.stand_in = stand_in;
    struct box box = draw_working(pen, plan);
    int width = box.width;
    box_free(&box);
    return width;
}

static bool fits_one_row(const struct plan *plan)
{
    return plan->margins.first + planned_width(plan, WIDE_WIDTH) <= plan->margins.width;
}

// With `steady`, the rows break where the stand-ins' would, so no term hops between rows.
static struct box fold_working(struct pen pen, const struct plan *plan, bool steady)
{
    struct box box = draw_working(pen, plan);
    if (steady)
        pen.stand_in = USUAL_WIDTH;
    struct box guide = draw_working(pen, plan);
    struct box rows = fold_box(&box, &guide, plan->margins);
    box_free(&box);
    box_free(&guide);
    return rows;
}

// Steps to the next shorter way of writing the numbers; false if there is none.
static bool shorten(struct pen *pen)
{
    if (pen->units) {
        pen->units = false;
    } else if (pen->digits == FIGURE_DIGITS) {
        pen->digits--;
    } else {
        pen->digits = FIGURE_DIGITS;
        pen->detail = pen->detail > MOST_DETAIL ? MOST_DETAIL : pen->detail - 1;
    }
    return pen->detail > 0;
}

static struct box fit_working(struct pen pen, const struct plan *plan)
{
    do
        for (int steady = 1; steady >= 0; steady--) {
            struct box rows = fold_working(pen, plan, steady);
            if (rows.width <= plan->margins.width && box_height(&rows) <= plan->height)
                return rows;
            box_free(&rows);
        }
    while (shorten(&pen));
    struct box rows = {0};
    if (plan->with_answer)
        box_place(&rows, plan->margins.first, 0, answer_draw(pen, &plan->answer));
    return rows;
}

// Settles what shares the numbers' row and how tall they may be; 0 rows if they can never fit.
static void plan_working(struct plan *plan)
{
    plan->with_answer = true;
    plan->with_answer = !plan->answer.has_working || fits_one_row(plan);
    plan->pen.units = true;
    plan->pen.units = fits_one_row(plan);
    struct pen pen = plan->pen;
    pen.stand_in = USUAL_WIDTH;
    plan->height = INT_MAX;
    struct box rows = fit_working(pen, plan);
    plan->height = rows.spots ? box_height(&rows) : 0;
    box_free(&rows);
}

// A long left side would leave too little room after the "=".
static int choose_column(int column, int needed, int width)
{
    return column <= width / 3 || column + needed <= width ? column : SMALL_INDENT;
}

static int relation_column(const struct box *box)
{
    for (int i = 0; i < box->seam_count; i++)
        if (box->seams[i].rank == RANK_RELATION)
            return box->seams[i].start;
    return 0;
}

// Keeps the "=" in line and the fractions stacked, and gives up each in turn if it has to.
static struct box fold_symbols(struct pen pen, const struct tex *tex, bool live,
                               struct margins *margins)
{
    struct box best = {0};
    for (int attempt = 0; attempt < 4 && (!best.spots || best.width > margins->width); attempt++) {
        pen.shape = attempt < 2 ? SHAPE_DISPLAY : SHAPE_FLAT;
        struct box box = draw_symbols(pen, tex, live);
        int column = relation_column(&box);
        struct margins tried = {.width = margins->width};
        if (attempt % 2 == 0)
            tried.align = choose_column(column, box.width - column, tried.width);
        struct box rows = fold_box(&box, &box, tried);
        box_free(&box);
        if (best.spots && best.width <= rows.width) {
            box_free(&rows);
            continue;
        }
        box_free(&best);
        best = rows;
        *margins = tried;
    }
    return best;
}

// Beside the symbols, working that is tall or that is only a result costs no rows at all.
static bool add_beside(struct box *page, struct plan plan)
{
    struct box symbols = *page;
    plan.with_answer = true;
    plan.margins.first = plan.margins.align = symbols.width + 1;
    if (!plan.answer.continues || (plan.answer.has_working && box_height(&symbols) < 3) ||
        !fits_one_row(&plan))
        return false;
    plan_working(&plan);
    if (plan.height > box_height(&symbols))
        return false;
    struct box rows = fit_working(plan.pen, &plan);
    if (rows.above > symbols.above || rows.below > symbols.below) {
        box_free(&rows);
        box_place(&rows, plan.margins.first, 0, answer_draw(plan.pen, &plan.answer));
    }
    box_place(page, 0, 0, rows);
    return true;
}

static void add_answer_row(struct box *page, const struct plan *plan)
{
    struct box answer = answer_draw(plan->pen, &plan->answer);
    int spare = plan->margins.width - answer.width;
    box_add_row(page,
                spare < 0                     ? 0
                : spare < plan->margins.align ? spare
                                              : plan->margins.align,
                answer);
}

static void add_below(struct box *page, struct plan plan)
{
    const struct node *part = plan.answer.part;
    int column = part->next && !part->joint ? 0 : plan.margins.align;
    plan.margins.first = plan.margins.align =
        choose_column(column, planned_width(&plan, USUAL_WIDTH), plan.margins.width);
    plan_working(&plan);
    if (plan.height > 0) {
        int bottom = page->below + plan.height;
        struct box rows = fit_working(plan.pen, &plan);
        if (rows.width > plan.margins.width) { // nothing but the answer, and that too far right
            box_free(&rows);
            add_answer_row(page, &plan);
        } else {
            box_add_row(page, 0, rows);
        }
        page->below = bottom;
    }
    if (!plan.with_answer)
        add_answer_row(page, &plan);
}

static struct plan start_plan(const struct tex *tex, const struct tex_symbols *symbols,
                              bool unicode)
{
    return (struct plan){
        .answer = answer_find(tex, symbols),
        .pen = {.symbols = symbols,
                .unicode = unicode,
                .digits = FIGURE_DIGITS,
                .detail = FULL_DETAIL},
    };
}

struct grid tex_typeset(const struct tex *tex, const struct tex_symbols *symbols,
                        struct tex_style style)
{
    struct plan plan = start_plan(tex, symbols, style.unicode);
    bool live = plan.answer.part != NULL;
    plan.margins.width = style.width;
    struct box page = draw_symbols(plan.pen, tex, live);
    plan.margins.align = relation_column(&page);
    bool broken = page.width > style.width;
    if (broken) {
        box_free(&page);
        page = fold_symbols(plan.pen, tex, live, &plan.margins);
    }
    if (live && (broken || !add_beside(&page, plan)))
        add_below(&page, plan);
    return box_to_grid(page);
}

void tex_add_linear(struct buf *out, const struct tex *tex, const struct tex_symbols *symbols,
                    bool unicode)
{
    struct plan plan = start_plan(tex, symbols, unicode);
    plan.pen.shape = SHAPE_PROSE;
    plan.with_answer = true;
    struct box box = draw_symbols(plan.pen, tex, plan.answer.part != NULL);
    if (plan.answer.part) {
        box_add_text(&box, plan.answer.part->next ? ": " : " ", ROLE_PLAIN);
        box_add(&box, draw_working(plan.pen, &plan));
    }
    struct grid row = box_to_grid(box);
    struct buf line = {0};
    grid_print(row, &line);
    buf_add_bytes(out, line.data, line.length - 1); // less the newline
    buf_free(&line);
    grid_free(&row);
}
