// Text files as people save them, made into one clean form.
#ifndef LESSON_DECODE_H
#define LESSON_DECODE_H

#include "base/error.h"

#include <stddef.h>

// Reads UTF-8, UTF-16 or Windows-1252; a NUL must follow the bytes. The result is UTF-8 with plain
// spaces, quotes and minus signs, and no control character but '\n'. The caller frees it.
// NULL if the system's iconv lacks the encoding.
char *decode_text(const char *bytes, size_t length);

// The same, but nothing is tidied except that NULs are dropped. For a table, whose tabs and quotes
// have a meaning.
char *decode_utf8(const char *bytes, size_t length);

// decode_text of a file of at most `limit` bytes; or NULL and an error.
char *decode_file(const char *path, size_t limit, struct error *error);

#endif
