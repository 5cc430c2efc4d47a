// The progress file on disk, and the lock that copies of the program take turns with.
#ifndef PROGRESS_FILE_H
#define PROGRESS_FILE_H

#include "base/error.h"
#include "progress/facts.h"

enum progress_found { FOUND_FACTS, FOUND_DAMAGE, FOUND_UNUSABLE };

// Reads into an empty table, and sorts it. No file is no facts. A file that is unusable, because
// it is unreadable or newer, must be left alone.
enum progress_found progress_file_read(const char *path, struct facts *facts, struct error *error);

bool progress_file_write(const char *path, const struct facts *facts, struct error *error);

// Moves the file to a name that is not in use, which the caller frees; or NULL.
char *progress_file_set_aside(const char *path, struct error *error);

// Removes the half-written drafts of copies that were killed. The lock must be held.
void progress_file_tidy(const char *path);

enum { LOCK_FAILED = -1, LOCK_BUSY = -2 };

// Makes the folder and takes the lock, waiting up to `patience` seconds. Returns a descriptor,
// which is closed to let go, or one of the above. The lock of a killed process lapses by itself.
int progress_file_lock(const char *path, double patience, struct error *error);

#endif
