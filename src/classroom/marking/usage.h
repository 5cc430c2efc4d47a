// What a folder takes up.
#ifndef CLASSROOM_MARKING_USAGE_H
#define CLASSROOM_MARKING_USAGE_H

#include <stdbool.h>
#include <sys/types.h>

// Whether there are more entries or bytes than these under `folder`. It counts no further.
bool usage_folder_exceeds(const char *folder, int entries, off_t bytes);

#endif
