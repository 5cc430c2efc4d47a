#ifndef TUTOR_SAVE_PROGRAM_H
#define TUTOR_SAVE_PROGRAM_H

#include "tutor/tutor.h"

// Writes the setup that is shown as SCENE-matter-N.js and .html, in the present folder under the
// first N that is free. The tutor's message says how it went.
void save_program(struct tutor *tutor, int unused);

// The heart of that program, or NULL and a message. The caller frees it.
char *save_program_preview(struct tutor *tutor);

#endif
