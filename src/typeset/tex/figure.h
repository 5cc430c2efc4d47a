// A value and its unit as an equation shows them.
#ifndef TYPESET_TEX_FIGURE_H
#define TYPESET_TEX_FIGURE_H

#include "typeset/tex/tex.h"

enum { FIGURE_DIGITS = 3 };

void figure_add(struct buf *out, struct tex_value figure, int digits, bool unicode);
void figure_add_stand_in(struct buf *out, int width, const char *unit, bool unicode);
void figure_add_superscript(struct buf *out, const char *whole_number, size_t length);

#endif
