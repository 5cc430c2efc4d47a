// Saving the present run for use elsewhere.
#ifndef TUTOR_EXPORT_H
#define TUTOR_EXPORT_H

#include "tutor/tutor.h"

// Writes SCENE-N.csv, and the command that repeats it as SCENE-N.sh, in the present folder under
// the first N that is free. The tutor's message says how it went.
void export_run(struct tutor *tutor);

#endif
