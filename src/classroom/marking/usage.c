#include "classroom/marking/usage.h"

#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
