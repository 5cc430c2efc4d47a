// Breaking a row that is too wide.
#ifndef RENDER_TEX_FOLD_H
#define RENDER_TEX_FOLD_H

#include "render/tex/slab.h"

struct margins {
    int first; // the column where the first row starts
    int align; // the column for a relation that starts a later row
    int width;
    bool terms_only; // break nowhere inside a term of a sum
};

// The rows of `slab`, one under another. They break where `guide` would, which has the same
// seams: `slab` itself, or a stand-in whose widths do not change from frame to frame.
struct slab fold_slab(const struct slab *slab, const struct slab *guide, struct margins margins);

#endif
