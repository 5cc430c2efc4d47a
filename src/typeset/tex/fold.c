#include "typeset/tex/fold.h"

#include "base/text.h"

#include <assert.h>

// The row that follows seam `after`, or the first row if that is -1.
static int indent_of(const struct tex_box *box, int after, struct indents margins)
{
    if (after < 0)
        return margins.first;
    const struct seam *seam = &box->seams[after];
    if (seam->depth > 0)
        return margins.align + 4;
    return seam->rank == RANK_LIST ? 0 : margins.align + (seam->rank == RANK_RELATION ? 0 : 2);
}

// A product is broken last of all; otherwise the fewer brackets around a seam, the better.
static bool is_better(const struct seam *a, const struct seam *b)
{
    if ((a->rank == RANK_PRODUCT) != (b->rank == RANK_PRODUCT))
        return b->rank == RANK_PRODUCT;
    return a->depth != b->depth ? a->depth < b->depth : a->rank < b->rank;
}

// The last of the best seams that fit, else the first that does not; seam_count for no break.
static int choose_seam(const struct tex_box *box, int after, struct indents margins)
{
    int shift = indent_of(box, after, margins);
    if (after >= 0)
        shift += text_width(box->seams[after].sign) - box->seams[after].start;
    int best = box->seam_count;
    if (box->width + shift <= margins.width)
        return best;
    for (int i = after + 1; i < box->seam_count; i++) {
        const struct seam *seam = &box->seams[i];
        if (margins.terms_only && (seam->depth > 0 || seam->rank == RANK_PRODUCT))
            continue;
        if (seam->start + shift <= indent_of(box, i, margins) + text_width(seam->sign))
            continue; // the rest would start no further left than it does now
        if (seam->end + shift > margins.width)
            return best < box->seam_count ? best : i;
        if (best == box->seam_count || !is_better(&box->seams[best], seam))
            best = i;
    }
    return best;
}

// A long left side would leave too little room after the "=".
int fold_choose_column(int column, int needed, int width)
{
    return column <= width / 3 || column + needed <= width ? column : SMALL_INDENT;
}

struct tex_box fold_box(const struct tex_box *box, const struct tex_box *guide,
                        struct indents margins)
{
    assert(box->seam_count == guide->seam_count);
    struct tex_box rows = {0};
    for (int after = -1; after < box->seam_count;) {
        int next = choose_seam(guide, after, margins);
        struct tex_box row = {0};
        if (after >= 0)
            tex_box_add_text(&row, box->seams[after].sign, ROLE_PLAIN);
        tex_box_append(&row,
                       tex_box_slice(box, after < 0 ? 0 : box->seams[after].start,
                                     next < box->seam_count ? box->seams[next].end : box->width));
        tex_box_add_row(&rows, indent_of(box, after, margins), row);
        after = next;
    }
    return rows;
}
