// A run as CSV: a row a step from t = 0, written as it goes, in constant memory.
#ifndef SIM_TRACE_H
#define SIM_TRACE_H

#include "sim/outcome.h"

#include <stdio.h>

struct outcome trace_write(FILE *out, const struct setup *setup); // stops early if a write fails

#endif
