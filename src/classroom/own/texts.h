// What a workspace is given of a teacher's exercise. None of it has the solution's code.
#ifndef CLASSROOM_OWN_TEXTS_H
#define CLASSROOM_OWN_TEXTS_H

#include "classroom/own/folder.h"

enum { OWN_TEXT_STARTER, OWN_TEXT_HINTS, OWN_TEXT_CHECK };
extern const char *const own_text_names[OWN_TEXTS];

void own_texts_make(struct own_folder *own); // once the cases are worked out

#endif
