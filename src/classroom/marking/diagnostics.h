// Reading what gcc or clang said, in the C locale.
#ifndef CLASSROOM_MARKING_DIAGNOSTICS_H
#define CLASSROOM_MARKING_DIAGNOSTICS_H

#include "classroom/marking/verdict.h"

// Adds the first message that holds `word`, and the line of source that the compiler quotes.
bool diagnostics_add_first(struct buf *out, const char *messages, const char *word);

// Whether they find fault with the file, and tell of no trouble with the machine.
bool diagnostics_blame_file(const char *messages);

// Why NAME.c, whose text is `source`, does not compile.
struct verdict diagnostics_explain(const char *name, const char *source, const char *messages);

#endif
