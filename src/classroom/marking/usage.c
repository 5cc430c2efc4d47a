#include "classroom/marking/usage.h"

#include "base/file.h"

#include <dirent.h>
#include <fcntl.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// The text of /proc/PID/NAME, or nothing. The caller frees it.
static char *process_file(pid_t pid, const char *name)
{
    char *path = buf_format("/proc/%ld/%s", (long)pid, name);
    struct buf text = {0};
    struct error ignored;
    file_read(path, 4096, &text, &ignored);
    free(path);
    return buf_take(&text);
}

bool usage_is_asleep(pid_t pid)
{
    char *status = process_file(pid, "stat");
    const char *name_end = strrchr(status, ')');
    bool asleep = name_end && strncmp(name_end, ") S", 3) == 0;
    free(status);
    return asleep;
}

uint64_t usage_mapped_bytes(void)
{
    char *sizes = process_file(getpid(), "statm");
    uint64_t pages = strtoull(sizes, NULL, 10);
    free(sizes);
    return pages * (uint64_t)sysconf(_SC_PAGESIZE);
}

// Takes what the folder holds from what is left, and says whether that ran out.
static bool exhausts(int parent, const char *name, int *entries, off_t *bytes)
{
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = fd >= 0 ? fdopendir(fd) : NULL;
    if (!folder)
        return false;
    bool over = false;
    for (struct dirent *entry; !over && (entry = readdir(folder));) {
        struct stat status;
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0 ||
            fstatat(fd, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        *bytes -= status.st_size;
        over = --*entries < 0 || *bytes < 0 ||
               (S_ISDIR(status.st_mode) && exhausts(fd, entry->d_name, entries, bytes));
    }
    closedir(folder);
    return over;
}

bool usage_folder_exceeds(const char *folder, int entries, off_t bytes)
{
    return exhausts(AT_FDCWD, folder, &entries, &bytes);
}

uint64_t usage_library_bytes(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return 0;
    ElfW(Ehdr) header;
    ElfW(Phdr) segment;
    uint64_t bytes = 0;
    size_t count = read(fd, &header, sizeof header) == sizeof header ? header.e_phnum : 0;
    for (size_t i = 0; i < count; i++) {
        off_t at = (off_t)(header.e_phoff + i * sizeof segment);
        if (pread(fd, &segment, sizeof segment, at) == sizeof segment &&
            (segment.p_type == PT_LOAD || segment.p_type == PT_TLS))
            bytes += segment.p_memsz;
    }
    close(fd);
    return bytes;
}
