// Opening zip and tar files with the system's unzip and tar, in a job and under the marker's
// limits.
#ifndef CLASSROOM_GRADING_ARCHIVES_H
#define CLASSROOM_GRADING_ARCHIVES_H

#include "base/error.h"

#include <sys/types.h>

// Where the archives' contents are kept. A zeroed one is empty.
struct archive_store {
    char *folder; // temporary, and made on first use
    int count;    // of archives tried
    pid_t
        remover; // removes the folder once `lifeline` is closed, so even if this process is killed
    int lifeline;
};

enum archive_owner { ARCHIVE_OF_STUDENT, ARCHIVE_OF_CLASS };

// The folder that now holds the archive's files, which the caller frees; `said` is then the
// program's first warning, or empty. NULL unless all of it was unpacked; `said` is then the cause.
char *archive_unpack(struct archive_store *store, const char *path, enum archive_owner owner,
                     struct error *said);

void archive_store_free(struct archive_store *store);

#endif
