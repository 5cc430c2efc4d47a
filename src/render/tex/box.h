// Glyphs placed about a baseline, and the places where a row of them may be broken.
#ifndef RENDER_TEX_BOX_H
#define RENDER_TEX_BOX_H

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

// A zeroed box is empty. A function that is given a box by value uses it up.
struct box {
    struct spot *spots;
    struct seam *seams;
    int spot_count, seam_count;
    int width, above, below;
};

void box_free(struct box *box);
int box_height(const struct box *box);

void box_put(struct box *box, int x, int y, const char *text, enum role role);
void box_add_text(struct box *box, const char *text, enum role role);
void box_add_seam(struct box *box, enum rank rank, int spaces, const char *sign);
void box_append(struct box *box, struct box right);
void box_place(struct box *box, int x, int y, struct box part);  // which can no longer be broken
void box_add_row(struct box *box, int indent, struct box row);   // underneath; the same
struct box box_slice(const struct box *box, int start, int end); // a copy of these columns

struct box box_stack(struct box top, struct box bottom, bool unicode);
struct box box_bracket(struct box inside, char open, char close, bool unicode);
struct box box_radical(struct box inside, bool unicode);

struct grid box_to_grid(struct box box);

#endif
