// The leaves of MathML: elements that hold text, which is always escaped.
#ifndef TYPESET_TEX_MARKUP_H
#define TYPESET_TEX_MARKUP_H

#include "typeset/tex/words.h"

// `tag` may have attributes after its name.
void markup_add(struct buf *out, const char *tag, const char *text);
void markup_add_word(struct buf *out, const char *tag, const struct word *word);
void markup_add_space(struct buf *out, double ems);

#endif
