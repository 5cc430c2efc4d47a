#include "base/system.h"

#include "base/file.h"
#include "base/mem.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef HAVE_PRCTL
#include <sys/prctl.h>
#endif
#ifdef HAVE_SCHED_GETAFFINITY
#include <sched.h>
#endif
#ifdef HAVE_ELF
#include <link.h>
#endif
#ifdef HAVE_NSGETEXECUTABLEPATH
#include <mach-o/dyld.h>
#endif
#ifdef HAVE_ELF_AUX_INFO
#include <sys/auxv.h>
#endif

// Without Linux's /proc, the questions about processes go to ps.
static bool has_proc(void)
{
#ifdef HAVE_PROC
    return file_exists("/proc/self/statm");
#else
    return false;
#endif
}

// The caller frees the text that each of these two gives, which is empty on failure.
static char *read_proc(pid_t pid, const char *name)
{
    char *path = buf_format("/proc/%ld/%s", (long)pid, name);
    struct buf text = {0};
    struct error ignored;
    file_read(path, 4096, &text, &ignored);
    free(path);
    return buf_take(&text);
}

static char *read_ps(const char *options)
{
    char *command = buf_format("PATH=/bin:/usr/bin LC_ALL=C exec ps %s 2>/dev/null", options);
    struct buf text = {0};
    FILE *ps = popen(command, "r"); // NOLINT(cert-env33-c): the options are our own
    char block[4096];
    for (size_t got; ps && (got = fread(block, 1, sizeof block, ps)) > 0;)
        buf_add_bytes(&text, block, got);
    if (ps)
        pclose(ps);
    free(command);
    return buf_take(&text);
}

char *system_program_path(void)
{
    char path[PATH_MAX] = "/proc/self/exe";
#ifdef HAVE_NSGETEXECUTABLEPATH
    _NSGetExecutablePath(path, &(uint32_t){sizeof path});
#endif
#ifdef HAVE_ELF_AUX_INFO
    elf_aux_info(AT_EXECPATH, path, sizeof path);
#endif
    return realpath(path, NULL);
}

long system_processors(void)
{
#ifdef HAVE_SCHED_GETAFFINITY
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? online : 1;
}

uint64_t system_modified(const struct stat *status)
{
    uint64_t time = (uint64_t)status->st_mtime * 1000000000;
#ifdef HAVE_ST_MTIM
    time += (uint64_t)status->st_mtim.tv_nsec;
#endif
#ifdef HAVE_ST_MTIMESPEC
#ifndef HAVE_ST_MTIM // FreeBSD has both names
    time += (uint64_t)status->st_mtimespec.tv_nsec;
#endif
#endif
    return time;
}

bool system_forbids_programs(const struct statvfs *status)
{
#ifdef HAVE_ST_NOEXEC
    return status->f_flag & ST_NOEXEC;
#else
    (void)status;
    return false;
#endif
}

void system_close_from(int first)
{
#ifdef HAVE_CLOSE_RANGE
    if (close_range((unsigned)first, ~0U, 0) == 0)
        return;
#endif
    for (int fd = first; fd < 4096; fd++)
        close(fd);
}

const char *system_strict_link_flag(void)
{
#ifdef __ELF__
    return "-Wl,-z,defs";
#else
    return ""; // Apple's linker is strict already, and refuses -z
#endif
}

uint64_t system_library_bytes(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return 0;
    uint64_t bytes = 0;
#ifdef HAVE_ELF
    ElfW(Ehdr) header;
    ElfW(Phdr) segment;
    size_t count = read(fd, &header, sizeof header) == sizeof header ? header.e_phnum : 0;
    for (size_t i = 0; i < count; i++) {
        off_t at = (off_t)(header.e_phoff + i * sizeof segment);
        if (pread(fd, &segment, sizeof segment, at) == sizeof segment &&
            (segment.p_type == PT_LOAD || segment.p_type == PT_TLS))
            bytes += segment.p_memsz;
    }
#endif
    close(fd);
    return bytes;
}

bool system_adopt_orphans(void)
{
#ifdef HAVE_PRCTL
    return prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;
#else
    return false;
#endif
}

pid_t *system_processes(void)
{
    pid_t *ids = NULL;
    int count = 0;
    if (has_proc()) {
        char **names = file_list("/proc");
        for (char **name = names; *name; name++)
            if (strtol(*name, NULL, 10) > 0)
                *MEM_APPEND(ids, count) = (pid_t)strtol(*name, NULL, 10);
        file_list_free(names);
    } else {
        char *text = read_ps("-A -o pid="), *rest = text;
        for (const char *line; (line = strsep(&rest, "\n"));)
            if (strtol(line, NULL, 10) > 0)
                *MEM_APPEND(ids, count) = (pid_t)strtol(line, NULL, 10);
        free(text);
    }
    *MEM_APPEND(ids, count) = 0;
    return ids;
}

// The first two figures of statm: the pages mapped, then those resident.
static uint64_t statm_bytes(pid_t pid, bool resident)
{
    char *sizes = read_proc(pid, "statm"), *rest;
    uint64_t pages = strtoull(sizes, &rest, 10);
    if (resident)
        pages = strtoull(rest, NULL, 10);
    free(sizes);
    return pages * (uint64_t)sysconf(_SC_PAGESIZE);
}

struct process_state system_process_state(pid_t pid)
{
    struct process_state state;
    if (has_proc()) {
        char *status = read_proc(pid, "stat");
        const char *name_end = strrchr(status, ')');
        state.asleep = name_end && strncmp(name_end, ") S", 3) == 0;
        state.resident = statm_bytes(pid, true);
        free(status);
        return state;
    }
    char *options = buf_format("-o rss= -o state= -p %ld", (long)pid), *letters;
    char *line = read_ps(options);
    state.resident = strtoull(line, &letters, 10) * 1024;
    letters += strspn(letters, " ");
    state.asleep = *letters == 'S' || *letters == 'I'; // I: for over 20 s
    free(line);
    free(options);
    return state;
}

uint64_t system_mapped_bytes(void)
{
    return has_proc() ? statm_bytes(getpid(), false) : 0;
}

long system_peak_kilobytes(const struct rusage *used)
{
#ifdef __APPLE__
    return used->ru_maxrss / 1024; // in bytes there, which no test of the compiler can show
#else
    return used->ru_maxrss;
#endif
}
