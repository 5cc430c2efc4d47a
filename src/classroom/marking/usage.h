// What a process is doing, and what a folder or a library takes up.
#ifndef CLASSROOM_MARKING_USAGE_H
#define CLASSROOM_MARKING_USAGE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

// True if it waits of its own accord, and not for a processor or a disk, or because it is stopped.
bool usage_is_asleep(pid_t pid);

uint64_t usage_mapped_bytes(void); // of this process

// Whether there are more entries or bytes than these under `folder`. It counts no further.
bool usage_folder_exceeds(const char *folder, int entries, off_t bytes);

// The memory that a library's code and static variables need, or 0 if it cannot be read.
uint64_t usage_library_bytes(const char *path);

#endif
