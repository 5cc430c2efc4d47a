#include "base/embedded.h"

#include <assert.h>
#include <string.h>

const char *embedded_text(const char *path)
{
    const struct embedded_file *file = embedded_files;
    while (file->path && strcmp(file->path, path) != 0)
        file++;
    assert(file->path);
    return file->text;
}
