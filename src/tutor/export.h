// Saving the present run for use elsewhere.
#ifndef TUTOR_EXPORT_H
#define TUTOR_EXPORT_H

#include "tutor/tutor.h"

// Writes SCENE-N.csv, and the command that repeats it as SCENE-N.sh, in the present folder under
// the first N that is free. The tutor's message says how it went. A run that the learner's function
// drove is saved frame by frame, and its script says that it is not repeated.
void export_run(struct tutor *tutor);

#endif
