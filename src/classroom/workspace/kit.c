#include "classroom/workspace/kit.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/mem.h"
#include "base/text.h"
#include "classroom/workspace/material.h"
#include "classroom/workspace/put.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// Where embedded files go in a workspace, by the start of their paths. The first match counts.
static const struct place {
    const char *from, *to;
    bool students; // theirs to change, so never overwritten
} places[] = {
    {"data/kit/top/gitignore", ".gitignore", true},
    {"data/kit/top/", "", true},
    {"data/kit/", "kit/", false},
    {"src/", "kit/src/", false},
};

struct kit_writer {
    const char *folder;
    char **paths; // of every file of the kit
    int count;
    struct error *error;
};

static bool add(struct kit_writer *kit, const char *start, const char *name, const char *text,
                bool update)
{
    char *path = buf_format("%s/%s%s", kit->folder, start, name);
    *MEM_APPEND(kit->paths, kit->count) = path;
    return put_file(path, text, update, &(int){0}, kit->error);
}

static bool add_embedded(struct kit_writer *kit, const struct embedded_file *file)
{
    for (const struct place *place = places; place < places + COUNT(places); place++)
        if (text_starts_with(file->path, place->from))
            return add(kit, place->to, file->path + strlen(place->from), file->text,
                       !place->students);
    return true;
}

// Each exercise's checks, and the list of them that the build makes for the tutor.
static bool add_checks(struct exercise_set exercises, struct kit_writer *kit)
{
    struct buf declared = {0}, listed = {0};
    buf_add(&declared, "#include \"classroom/checks/exercise.h\"\n\n");
    bool ok = true;
    for (int i = 0; ok && i < exercises.count; i++) {
        const struct exercise *exercise = exercises.items[i];
        char *name = buf_format("check_%s.c", exercise->name);
        ok = add(kit, "kit/src/exercises/", name, material_check(exercise), true);
        free(name);
        buf_addf(&declared, "extern const struct exercise exercise_%s;\n", exercise->name);
        buf_addf(&listed, "    &exercise_%s,\n", exercise->name);
    }
    buf_addf(&declared, "\nconst struct exercise *const exercise_list[] = {\n%s    NULL,\n};\n",
             buf_text(&listed));
    ok = ok && add(kit, "kit/src/exercises/", "list.c", declared.data, true);
    buf_free(&declared);
    buf_free(&listed);
    return ok;
}

static bool belongs(const struct kit_writer *kit, const char *path)
{
    for (int i = 0; i < kit->count; i++)
        if (strcmp(kit->paths[i], path) == 0)
            return true;
    return false;
}

// The marker is built from every C file under kit/src, so one from an older kit would break it.
// It is renamed and not removed, in case it is the student's own.
static bool retire_others(const struct kit_writer *kit, const char *folder)
{
    char **names = file_list(folder);
    bool ok = true;
    for (char **name = names; ok && *name; name++) {
        char *path = buf_format("%s/%s", folder, *name), *backup = NULL;
        struct stat status;
        if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
            ok = retire_others(kit, path);
        else if (text_ends_with(path, ".c") && !belongs(kit, path))
            ok = (backup = put_aside(path, kit->error)) != NULL;
        free(backup);
        free(path);
    }
    file_list_free(names);
    return ok;
}

bool kit_write(struct exercise_set exercises, const char *folder, struct error *error)
{
    struct kit_writer kit = {.folder = folder, .error = error};
    bool ok = true;
    for (const struct embedded_file *file = embedded_files; ok && file->path; file++)
        ok = add_embedded(&kit, file);
    char *sources = buf_format("%s/kit/src", folder);
    ok = ok && add_checks(exercises, &kit) && retire_others(&kit, sources);
    free(sources);
    for (int i = 0; i < kit.count; i++)
        free(kit.paths[i]);
    free(kit.paths);
    return ok;
}
