// Glyphs placed about a baseline, and the places where a row of them may be broken.
#ifndef TYPESET_TEX_BOX_H
#define TYPESET_TEX_BOX_H

#include "render/grid.h"

#include <stdbool.h>

struct spot {
    int x, y;                          // y grows downwards from the baseline
    uint32_t glyph, marks[CELL_MARKS]; // and its combining characters, or 0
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
struct tex_box {
    struct spot *spots;
    struct seam *seams;
    int spot_count, seam_count;
    int width, above, below;
};

struct tex_box tex_box_of(const char *text);
void tex_box_free(struct tex_box *box);
int tex_box_height(const struct tex_box *box);
int tex_box_relation_column(const struct tex_box *box); // of the first outside brackets; or 0

void tex_box_put(struct tex_box *box, int x, int y, const char *text, enum role role);
void tex_box_add_text(struct tex_box *box, const char *text, enum role role);
void tex_box_add_seam(struct tex_box *box, enum rank rank, int spaces, const char *sign);
void tex_box_append(struct tex_box *box, struct tex_box right);
void tex_box_place(struct tex_box *box, int x, int y,
                   struct tex_box part); // which can no longer be broken
void tex_box_add_row(struct tex_box *box, int indent, struct tex_box row); // underneath; the same
struct tex_box tex_box_slice(const struct tex_box *box, int start,
                             int end); // a copy of these columns

struct tex_box tex_box_stack(struct tex_box top, struct tex_box bottom, bool unicode);
struct tex_box tex_box_bracket(struct tex_box inside, const char *open, const char *close,
                               bool unicode);
struct tex_box tex_box_parenthesize(struct tex_box inside, bool unicode);
struct tex_box tex_box_radical(struct tex_box inside, bool unicode);

struct grid tex_box_to_grid(struct tex_box box);
void tex_box_print_row(struct tex_box row, struct buf *out); // with no newline

#endif
