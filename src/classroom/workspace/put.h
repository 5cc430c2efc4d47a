// Writing into a student's folder without losing what is there.
#ifndef CLASSROOM_WORKSPACE_PUT_H
#define CLASSROOM_WORKSPACE_PUT_H

#include "base/error.h"

bool put_is_taken(const char *path); // unlike file_exists, it sees a link that leads nowhere
bool put_reads_as(const char *path, const char *text);

// Writes a file that is missing or, with `update`, one that differs. Counts it if it does.
bool put_file(const char *path, const char *text, bool update, int *written, struct error *error);

char *put_backup_name(const char *path); // the first free PATH.N.bak; the caller frees it

// Renames a file to that name, which the caller frees. NULL on failure.
char *put_aside(const char *path, struct error *error);

#endif
