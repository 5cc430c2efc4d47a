// The end of a live equation: its value and unit and, for an inequality, whether it holds.
#ifndef RENDER_TEX_ANSWER_H
#define RENDER_TEX_ANSWER_H

#include "render/tex/draw.h"

struct answer {
    const struct node *part; // what is worked out; NULL if the equation is not live
    bool has_working;        // its numbers say more than the result does
    bool continues;          // the part ends the equation, so "= ..." can follow on
    bool starts_afresh;      // it is compared with the end, so its working cannot start with "="
    const char *unit;
    int digits;
};

struct answer answer_find(const struct tex *tex, const struct tex_symbols *symbols);

// "= 0.26 rad", or "= 2.52, not < 2". Of the style it uses the symbols, alphabet and stand-in.
struct slab answer_draw(struct draw_style style, const struct answer *answer);

#endif
