// Everything that differs between Linux, macOS and the BSDs. data/kit/probe.sh finds out which of
// the HAVE_ blocks in system.c compile, for configure and for a workspace alike.
#ifndef BASE_SYSTEM_H
#define BASE_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/types.h>

char *system_program_path(void); // of this program, which the caller frees; or NULL
long system_processors(void);    // that this process may use

uint64_t system_modified(const struct stat *status); // ns since 1970
bool system_forbids_programs(const struct statvfs *status);
void system_close_from(int first);

// What makes a shared library fail to link if it uses a name that nothing defines.
const char *system_strict_link_flag(void);

// The memory that a library's code and static variables need, or 0 if that cannot be told.
uint64_t system_library_bytes(const char *path);

// From now on a descendant whose parent dies becomes a child of this process; or false.
bool system_adopt_orphans(void);

pid_t *system_processes(void); // all of them, then 0; the caller frees it

struct process_state {
    bool asleep;       // of its own accord, and not for a processor or a disk, or stopped
    uint64_t resident; // bytes
};
struct process_state system_process_state(pid_t pid); // zeroed if it has gone

uint64_t system_mapped_bytes(void); // of this process; or 0 if that cannot be told
long system_peak_kilobytes(const struct rusage *used);

#endif
