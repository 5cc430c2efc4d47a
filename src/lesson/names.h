// Names for lessons and steps that do not give their own. The caller frees each result.
#ifndef LESSON_NAMES_H
#define LESSON_NAMES_H

#include <stdbool.h>

enum { NAME_MAX_BYTES = 80 };

char *names_of_lesson(const char *path); // "01-damper/lesson.md" and "damper.md" are "damper"
char *names_of_folder(const char *path); // that the file is in, less "NN-"
char *names_slug(const char *title);     // "Torque, at last" is "torque-at-last"

const char *names_unnumbered(const char *name); // past "NN-"
bool names_is_number(const char *name);

#endif
