// A run as CSV: a row a step from t = 0, written as it goes, in constant memory.
#ifndef SIM_TRACE_H
#define SIM_TRACE_H

#include "sim/frames.h"
#include "sim/outcome.h"

#include <stdio.h>

struct outcome trace_write(FILE *out, const struct setup *setup); // stops early if a write fails

// The same columns, with a row for each frame, for a run that cannot be made again.
void trace_write_frames(FILE *out, const struct frames *frames);

#endif
