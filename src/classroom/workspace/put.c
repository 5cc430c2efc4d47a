#include "classroom/workspace/put.h"

#include "base/file.h"
#include "base/mem.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool put_is_taken(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool put_reads_as(const char *path, const char *text)
{
    struct buf old = {0};
    struct error ignored;
    bool same = file_read(path, strlen(text), &old, &ignored) && strcmp(buf_text(&old), text) == 0;
    buf_free(&old);
    return same;
}

bool put_file(const char *path, const char *text, bool update, int *written, struct error *error)
{
    bool taken = put_is_taken(path);
    if (taken && (!update || put_reads_as(path, text)))
        return true;
    bool ok = file_make_folders_above(path, error) &&
              (taken ? file_replace : file_create)(path, text, strlen(text), error);
    *written += ok;
    return ok;
}

char *put_backup_name(const char *path)
{
    char *backup = NULL;
    for (int number = 1; !backup || put_is_taken(backup); number++) {
        free(backup);
        backup = buf_format("%s.%d.bak", path, number);
    }
    return backup;
}

char *put_aside(const char *path, struct error *error)
{
    char *backup = put_backup_name(path);
    if (rename(path, backup) == 0)
        return backup;
    error_set(error, "cannot back up %.400s: %s", path, strerror(errno));
    free(backup);
    return NULL;
}
