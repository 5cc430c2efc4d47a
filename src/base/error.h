// What went wrong, as one line for the user.
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/buf.h"

#include <stdbool.h>

struct error {
    char text[600];
};

// Returns false, so that a caller can `return error_set(...)`. The old text may be an argument.
bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2);

#endif
