#include "progress/file.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/mem.h"
#include "base/text.h"
#include "progress/format.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

static enum progress_found classify(const char *path, const struct buf *bytes, struct facts *facts,
                                    struct error *error)
{
    switch (progress_parse(buf_text(bytes), bytes->length, facts, error)) {
    case PROGRESS_DAMAGED:
        error_set(error, "%.400s is damaged (%s)", path, error->text);
        return FOUND_DAMAGE;
    case PROGRESS_NEWER:
        error_set(error, "%.400s is from a newer mechtutor (%s)", path, error->text);
        return FOUND_UNUSABLE;
    default:
        facts_sort(facts);
        return FOUND_FACTS;
    }
}

enum progress_found progress_file_read(const char *path, struct facts *facts, struct error *error)
{
    if (access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return FOUND_FACTS;
    struct buf bytes = {0};
    enum progress_found found = file_read(path, PROGRESS_MAX_BYTES, &bytes, error)
                                    ? classify(path, &bytes, facts, error)
                                    : FOUND_UNUSABLE;
    buf_free(&bytes);
    return found;
}

bool progress_file_write(const char *path, const struct facts *facts, struct error *error)
{
    struct buf bytes = {0};
    progress_print(facts, &bytes);
    // Passing `ulimit -f` should fail as a full disk does, and not end the lesson.
    struct sigaction ignore = {.sa_handler = SIG_IGN}, before;
    sigaction(SIGXFSZ, &ignore, &before);
    bool ok =
        bytes.length <= PROGRESS_MAX_BYTES
            ? file_replace(path, bytes.data, bytes.length, error)
            : error_set(error, "%.400s would pass the limit of %d bytes", path, PROGRESS_MAX_BYTES);
    sigaction(SIGXFSZ, &before, NULL);
    buf_free(&bytes);
    return ok;
}

char *progress_file_set_aside(const char *path, struct error *error)
{
    for (int number = 1;; number++) {
        // Creating the name first claims it, so the rename replaces nothing of anyone's.
        char *aside = buf_format("%s.damaged-%d", path, number);
        int fd = open(aside, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (fd >= 0 && close(fd) == 0 && rename(path, aside) == 0)
            return aside;
        int cause = errno;
        if (fd >= 0)
            unlink(aside);
        free(aside);
        if (fd >= 0 || cause != EEXIST) {
            error_set(error, "%.400s is damaged and cannot be moved: %s", path, strerror(cause));
            return NULL;
        }
    }
}

static char *folder_of(const char *path)
{
    return mem_substring(path, (size_t)(strrchr(path, '/') - path));
}

void progress_file_tidy(const char *path)
{
    char *folder = folder_of(path);
    char **names = file_list(folder);
    for (char **name = names; *name; name++) {
        char *entry = buf_format("%s/%s", folder, *name);
        const char *rest = text_starts_with(entry, path) ? entry + strlen(path) : "";
        size_t digits = *rest == '.' ? strspn(rest + 1, "0123456789") : 0;
        if (digits > 0 && strcmp(rest + 1 + digits, ".tmp") == 0)
            unlink(entry);
        free(entry);
    }
    file_list_free(names);
    free(folder);
}

static int open_lock(const char *path, struct error *error)
{
    char *folder = folder_of(path), *lock = buf_format("%s.lock", path);
    int fd = LOCK_FAILED;
    if (file_make_folders(folder, error) &&
        (fd = open(lock, O_RDWR | O_CREAT | O_CLOEXEC, 0666)) < 0)
        error_set(error, "cannot write in %.400s: %s", folder, strerror(errno));
    free(folder);
    free(lock);
    return fd;
}

int progress_file_lock(const char *path, double patience, struct error *error)
{
    static const struct timespec pause = {.tv_nsec = 1000000};
    int fd = open_lock(path, error);
    double deadline = clock_now() + patience;
    // Any other failure is a file system with no locks, where saving is still worth trying.
    while (fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (clock_now() >= deadline) {
            close(fd);
            return LOCK_BUSY;
        }
        nanosleep(&pause, NULL);
    }
    return fd;
}
