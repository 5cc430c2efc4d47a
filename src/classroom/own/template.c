#include "classroom/own/template.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/text.h"
#include "classroom/own/folder.h"
#include "classroom/own/source.h"
#include "classroom/workspace/put.h"

#include <stdlib.h>
#include <string.h>

static bool is_free(const char *folder, struct error *error)
{
    char **names = file_list(folder);
    bool empty = !put_is_taken(folder) || (file_is_folder(folder) && !*names);
    file_list_free(names);
    return empty || error_set(error, "%.400s already exists, and was left as it is", folder);
}

static bool write_renamed(const char *path, const char *text, const char *name, struct error *error)
{
    static const char example[] = "law_example";
    const char *at = strstr(text, example);
    char *renamed =
        at ? buf_format("%.*slaw_%s%s", (int)(at - text), text, name, at + strlen(example)) : NULL;
    bool ok = put_file(path, renamed ? renamed : text, false, &(int){0}, error);
    free(renamed);
    return ok;
}

bool own_template_write(const char *folder, struct error *error)
{
    static const char from[] = "data/templates/exercise/";
    char *name = own_folder_name(folder);
    bool ok = is_free(folder, error) && own_source_check_name(name, error);
    for (const struct embedded_file *file = embedded_files; ok && file->path; file++) {
        if (!text_starts_with(file->path, from))
            continue;
        char *path = buf_format("%s/%s", folder, file->path + strlen(from));
        ok = write_renamed(path, file->text, name, error);
        free(path);
    }
    free(name);
    return ok;
}
