// The leaves of MathML: elements that hold text, which is always escaped.
#ifndef TYPESET_TEX_MARKUP_H
#define TYPESET_TEX_MARKUP_H

#include "typeset/tex/words.h"

// `tag` may have attributes after its name.
void markup_add(struct buf *out, const char *tag, const char *text);
void markup_add_word(struct buf *out, const char *tag, const struct word *word);
void markup_add_space(struct buf *out, double ems);

// What is added between these two gets the accent, which stretches over it if it is `wide`.
void markup_open_accent(struct buf *out, const struct word *accent);
void markup_close_accent(struct buf *out, const struct word *accent, bool wide);

// The element that puts scripts beside its base or, if `stacked`, under and over it.
const char *markup_script_tag(bool lower, bool upper, bool stacked);

#endif
