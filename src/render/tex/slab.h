// Glyphs placed about a baseline, and the places where a row of them may be broken.
#ifndef RENDER_TEX_SLAB_H
#define RENDER_TEX_SLAB_H

#include "render/grid.h"

#include <stdbool.h>

struct spot {
    int x, y; // y grows downwards from the baseline
    uint32_t glyph, accent;
    enum role role;
};

// A lower rank is a better place to break.
enum rank { RANK_LIST, RANK_RELATION, RANK_SUM, RANK_PRODUCT };

struct seam {
    int end, start; // of the piece before it and the piece after
    enum rank rank;
    int depth;        // how many brackets it is in
    const char *sign; // what a row that starts here needs in front; or ""
};

// A zeroed slab is empty. A function that is given a slab by value uses it up.
struct slab {
    struct spot *spots;
    struct seam *seams;
    int spot_count, seam_count;
    int width, above, below;
};

void slab_free(struct slab *slab);
int slab_height(const struct slab *slab);

void slab_put(struct slab *slab, int x, int y, const char *text, enum role role);
void slab_add_text(struct slab *slab, const char *text, enum role role);
void slab_add_seam(struct slab *slab, enum rank rank, int spaces, const char *sign);
void slab_append(struct slab *slab, struct slab right);
void slab_place(struct slab *slab, int x, int y, struct slab part); // which can no longer be broken
void slab_add_row(struct slab *slab, int indent, struct slab row);  // underneath; the same
struct slab slab_slice(const struct slab *slab, int start, int end); // a copy of these columns

struct slab slab_stack(struct slab top, struct slab bottom, bool unicode);
struct slab slab_bracket(struct slab inside, char open, char close, bool unicode);
struct slab slab_radical(struct slab inside, bool unicode);

struct grid slab_to_grid(struct slab slab);

#endif
