// The text of a learner's C file.
#ifndef CLASSROOM_MARKING_SOURCE_TEXT_H
#define CLASSROOM_MARKING_SOURCE_TEXT_H

#include "base/buf.h"

#include <stdbool.h>

// Turns UTF-16 into UTF-8 and every line ending into '\n', and drops a byte order mark and the
// Ctrl-Z that ends a DOS file. False if it is not text.
bool source_text_decode(struct buf *source);

// The same lines without comments, or what is inside quotes. The caller frees it.
char *source_text_code(const char *source);

#endif
