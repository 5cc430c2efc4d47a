#include "base/file.h"

#include "base/mem.h"
#include "base/paths.h"
#include "base/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool failed(struct error *error, const char *verb, const char *path)
{
    return error_set(error, "cannot %s %.400s: %s", verb, path, strerror(errno));
}

static bool read_open(int fd, const char *path, size_t limit, struct buf *into, struct error *error)
{
    struct stat status;
    if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        return error_set(error, "cannot read %.400s: it is not a regular file", path);
    char block[8192];
    size_t total = 0;
    ssize_t got;
    while ((got = read(fd, block, sizeof block)) > 0) {
        total += (size_t)got;
        if (total > limit)
            return error_set(error, "%.400s is larger than the limit of %zu bytes", path, limit);
        buf_add_bytes(into, block, (size_t)got);
    }
    return got == 0 || failed(error, "read", path);
}

bool file_read(const char *path, size_t limit, struct buf *into, struct error *error)
{
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return failed(error, "read", path);
    bool ok = read_open(fd, path, limit, into, error);
    close(fd);
    return ok;
}

// Leaves no file behind on failure, and the cause in errno.
static bool write_new(const char *path, const char *bytes, size_t length, mode_t mode, bool durable)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (fd < 0)
        return false;
    ssize_t wrote = 0;
    while (length > 0 && (wrote = write(fd, bytes, length)) > 0) {
        bytes += wrote;
        length -= (size_t)wrote;
    }
    bool ok = length == 0 && (!durable || fsync(fd) == 0);
    int cause = ok ? 0 : errno;
    if (close(fd) != 0 && ok) {
        ok = false;
        cause = errno;
    }
    if (!ok)
        unlink(path);
    errno = cause;
    return ok;
}

bool file_create(const char *path, const char *bytes, size_t length, struct error *error)
{
    return write_new(path, bytes, length, 0666, false) || failed(error, "write", path);
}

// Those of the regular file that is there, or else those of a new one.
static bool find_permissions(const char *path, mode_t *mode)
{
    struct stat status;
    bool found = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    *mode = found ? status.st_mode & 0777 : 0666;
    return found;
}

bool file_create_like(const char *path, const char *model, const char *bytes, size_t length,
                      struct error *error)
{
    mode_t mode;
    find_permissions(model, &mode);
    return write_new(path, bytes, length, mode, true) || failed(error, "write", path);
}

bool file_replace(const char *path, const char *bytes, size_t length, struct error *error)
{
    char *draft = buf_format("%s.%ld.tmp", path, (long)getpid());
    unlink(draft);
    mode_t mode;
    bool existed = find_permissions(path, &mode), ok = write_new(draft, bytes, length, mode, true);
    if (ok && existed)
        chmod(draft, mode); // to undo the umask, where the file system has permissions
    ok = ok && rename(draft, path) == 0;
    if (!ok) {
        failed(error, "write", path);
        unlink(draft);
    }
    free(draft);
    return ok;
}

bool file_make_folders(const char *path, struct error *error)
{
    char *partial = buf_format("%s/", path);
    mode_t mode = paths_is_state(path) ? 0700 : 0777;
    bool ok = true;
    for (char *slash = strchr(partial + 1, '/'); ok && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!file_is_folder(partial) && mkdir(partial, mode) != 0) {
            failed(error, "make the folder", partial);
            ok = file_is_folder(partial); // another process may just have made it
        }
        *slash = '/';
    }
    free(partial);
    return ok;
}

bool file_make_folders_above(const char *path, struct error *error)
{
    char *folder = paths_folder(path);
    bool ok = file_make_folders(folder, error);
    free(folder);
    return ok;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

void file_remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_is_inside(const char *path, const char *folder)
{
    char *inner = realpath(*path ? path : ".", NULL);
    char *outer = realpath(*folder ? folder : ".", NULL);
    size_t length = outer && outer[1] ? strlen(outer) : 0; // the root's slash is its own end
    bool inside = inner && outer && strncmp(inner, outer, length) == 0 &&
                  (inner[length] == '/' || !inner[length]);
    free(inner);
    free(outer);
    return inside;
}

uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    return (system_modified(&status) * 31 + (uint64_t)status.st_size) * 31 + status.st_ino;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool is_listed(const char *name, bool hidden)
{
    return name[0] != '.' || (hidden && strcmp(name, ".") != 0 && strcmp(name, "..") != 0);
}

static char **list(const char *folder, bool hidden)
{
    char **names = NULL;
    size_t count = 0;
    DIR *dir = opendir(folder);
    for (struct dirent *entry; dir && (entry = readdir(dir));)
        if (is_listed(entry->d_name, hidden))
            *MEM_APPEND(names, count) = mem_string(entry->d_name);
    if (dir)
        closedir(dir);
    names = mem_grow(names, count, sizeof *names);
    qsort(names, count, sizeof *names, by_name);
    return names;
}

char **file_list(const char *folder)
{
    return list(folder, false);
}

char **file_list_all(const char *folder)
{
    return list(folder, true);
}

void file_list_free(char **names)
{
    for (char **name = names; *name; name++)
        free(*name);
    free(names);
}
