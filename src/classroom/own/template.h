// An exercise to start from, which works as it is.
#ifndef CLASSROOM_OWN_TEMPLATE_H
#define CLASSROOM_OWN_TEMPLATE_H

#include "base/error.h"

// Writes it into a new or empty folder, and names it after that.
bool own_template_write(const char *folder, struct error *error);

#endif
