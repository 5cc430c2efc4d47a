// A file of measurements, as docs/measured.md describes it.
#ifndef LESSON_MEASURED_FILE_H
#define LESSON_MEASURED_FILE_H

#include "sim/measured.h"

enum { MEASURED_MAX_BYTES = 16 << 20 };

// The scene, with the file to compare its runs with. NULL on failure, with "PATH:LINE: cause".
struct measured *measured_load(const char *path, const struct scene *scene, struct error *error);

// Fails if no measurement falls within the run, which would leave it without a misfit.
bool measured_check_run(const struct setup *setup, struct error *error);

#endif
