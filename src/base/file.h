// Whole files and folders. Errors name the path and the cause.
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/error.h"

// Adds a regular file's bytes to `into`. One longer than `limit` is refused.
bool file_read(const char *path, size_t limit, struct buf *into, struct error *error);

// Replaces the file in one step: a reader, a crash or a full disk never sees half of it. Its
// permissions stay as they were.
bool file_replace(const char *path, const char *bytes, size_t length, struct error *error);

// Writes a file that must not exist yet.
bool file_create(const char *path, const char *bytes, size_t length, struct error *error);

// The same, with no permission that the file `model` lacks.
bool file_create_like(const char *path, const char *model, const char *bytes, size_t length,
                      struct error *error);

// As mkdir -p. Those made for the learner's state are private, as the XDG specification asks.
bool file_make_folders(const char *path, struct error *error);
bool file_make_folders_above(const char *path, struct error *error); // so that it can be written

void file_remove_tree(const char *path); // follows no links
bool file_exists(const char *path);
bool file_is_folder(const char *path);
// Whether `path` is `folder` or under it, once links are followed. Both must exist; "" is ".".
bool file_is_inside(const char *path, const char *folder);

// Differs after the file is saved, replaced or removed. For polling, which also works on NFS.
uint64_t file_stamp(const char *path);

// A folder's entries, less those that start with a dot, in byte order, ending in NULL.
char **file_list(const char *folder);
char **file_list_all(const char *folder); // with those too, but for . and ..
void file_list_free(char **names);

#endif
