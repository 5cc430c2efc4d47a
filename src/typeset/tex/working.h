// The working of a live equation: "= 0.15*0.21 - 0.01*1.9", with the answer after it if that fits.
//
// Its height must not depend on the values, so rows are planned with stand-ins of fixed width.
// Numbers that then prove too long for the plan give up their units, and then are worked out a
// level at a time, until they fit.
#ifndef TYPESET_TEX_WORKING_H
#define TYPESET_TEX_WORKING_H

#include "typeset/tex/answer.h"
#include "typeset/tex/fold.h"

struct working {
    struct tex_answer answer;
    struct draw_style style;
    struct indents margins;

    // The plan.
    bool with_answer;
    int height; // 0 if the numbers can never fit
};

struct working working_start(const struct tex *tex, const struct tex_symbols *symbols,
                             bool unicode);

// None of these three depends on the values.
int working_usual_width(const struct working *working);
bool working_fits_one_row(const struct working *working);
void working_plan(struct working *working);

struct tex_box working_draw_row(const struct working *working); // however wide

// Inside the margins and the planned height; empty if these numbers cannot be.
struct tex_box working_draw_rows(const struct working *working);

#endif
