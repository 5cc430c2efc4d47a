// The end of a live equation: its value and unit and, for an inequality, whether it holds.
#ifndef TYPESET_TEX_ANSWER_H
#define TYPESET_TEX_ANSWER_H

#include "typeset/tex/draw.h"

struct tex_answer {
    const struct tex_node *part; // what is worked out; NULL if the equation is not live
    bool has_working;            // its numbers say more than the result does
    bool continues;              // the part ends the equation, so "= ..." can follow on
    bool starts_afresh; // it is compared with the end, so its working cannot start with "="
    const char *unit;
    int digits;
};

struct tex_answer answer_find(const struct tex *tex, const struct tex_symbols *symbols);

// "= 0.26 rad", or "= 2.52, not < 2". Of the style it uses the symbols, alphabet and stand-in.
struct tex_box answer_draw(struct draw_style style, const struct tex_answer *answer);

#endif
