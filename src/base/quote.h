// Writing text and numbers so that CSV, JSON, HTML and a shell read them as data.
#ifndef BASE_QUOTE_H
#define BASE_QUOTE_H

#include "base/buf.h"

#include <stdio.h>

// Text that a spreadsheet would take for a formula gets a leading apostrophe.
void quote_csv_text(FILE *out, const char *text);
void quote_csv_number(FILE *out, double value); // empty if not finite
void quote_json_text(FILE *out, const char *text);
void quote_json_number(FILE *out, double value); // null if not finite

// For HTML or XML, between tags or in an attribute's double quotes. Newlines and tabs are kept, and
// other control characters become '?'.
void quote_add_markup(struct buf *out, const char *text);

char *quote_shell_word(const char *text); // the caller frees it

#endif
