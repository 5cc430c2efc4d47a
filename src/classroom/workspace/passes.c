#include "classroom/workspace/passes.h"

#include "base/file.h"

#include <stdlib.h>
#include <unistd.h>

static char *path_of(const char *workspace, const char *exercise)
{
    return buf_format("%s/.build/passed/%s", workspace, exercise);
}

bool passes_add(const char *workspace, const char *exercise, struct error *error)
{
    char *folder = path_of(workspace, ""), *file = path_of(workspace, exercise);
    bool ok =
        file_exists(file) || (file_make_folders(folder, error) && file_create(file, "", 0, error));
    free(file);
    free(folder);
    return ok;
}

char **passes_list(const char *workspace)
{
    char *folder = path_of(workspace, "");
    char **names = file_list(folder);
    free(folder);
    return names;
}

uint64_t passes_stamp(const char *workspace)
{
    char *folder = path_of(workspace, "");
    uint64_t stamp = file_stamp(folder);
    free(folder);
    return stamp;
}

void passes_remove(const char *workspace, const char *exercise)
{
    char *file = path_of(workspace, exercise);
    unlink(file);
    free(file);
}
