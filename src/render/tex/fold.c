#include "render/tex/fold.h"

#include "base/text.h"

#include <assert.h>

// The row that follows seam `after`, or the first row if that is -1.
static int indent_of(const struct slab *slab, int after, struct margins margins)
{
    if (after < 0)
        return margins.first;
    const struct seam *seam = &slab->seams[after];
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
static int choose_seam(const struct slab *slab, int after, struct margins margins)
{
    int shift = indent_of(slab, after, margins);
    if (after >= 0)
        shift += text_width(slab->seams[after].sign) - slab->seams[after].start;
    int best = slab->seam_count;
    if (slab->width + shift <= margins.width)
        return best;
    for (int i = after + 1; i < slab->seam_count; i++) {
        const struct seam *seam = &slab->seams[i];
        if (margins.terms_only && (seam->depth > 0 || seam->rank == RANK_PRODUCT))
            continue;
        if (seam->start + shift <= indent_of(slab, i, margins) + text_width(seam->sign))
            continue; // the rest would start no further left than it does now
        if (seam->end + shift > margins.width)
            return best < slab->seam_count ? best : i;
        if (best == slab->seam_count || !is_better(&slab->seams[best], seam))
            best = i;
    }
    return best;
}

struct slab fold_slab(const struct slab *slab, const struct slab *guide, struct margins margins)
{
    assert(slab->seam_count == guide->seam_count);
    struct slab rows = {0};
    for (int after = -1; after < slab->seam_count;) {
        int next = choose_seam(guide, after, margins);
        struct slab row = {0};
        if (after >= 0)
            slab_add_text(&row, slab->seams[after].sign, ROLE_PLAIN);
        slab_append(&row,
                    slab_slice(slab, after < 0 ? 0 : slab->seams[after].start,
                               next < slab->seam_count ? slab->seams[next].end : slab->width));
        slab_add_row(&rows, indent_of(slab, after, margins), row);
        after = next;
    }
    return rows;
}
