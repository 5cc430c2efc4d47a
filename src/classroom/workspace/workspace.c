#include "classroom/workspace/workspace.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/mem.h"
#include "base/paths.h"
#include "base/text.h"
#include "classroom/workspace/material.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

// Unlike file_exists, this sees a link that leads nowhere.
static bool is_taken(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

static bool holds(const char *folder, const char *name)
{
    char *path = buf_format("%s/%s", folder, name);
    bool found = is_taken(path);
    free(path);
    return found;
}

bool workspace_is_one(const char *folder)
{
    return holds(folder, "kit/learner.h") && holds(folder, "exercises");
}

char *workspace_find(struct error *error)
{
    char *folder = getcwd(NULL, 0);
    for (char *slash; folder && (slash = strrchr(folder, '/')); *slash = '\0')
        if (workspace_is_one(folder))
            return folder;
    free(folder);
    const char *chosen = getenv("MECHTUTOR_WORKSPACE");
    folder = chosen && *chosen ? mem_string(chosen) : paths_state("workspace");
    if (!folder)
        error_set(error, "there is nowhere to keep exercises: set HOME or MECHTUTOR_WORKSPACE");
    return folder;
}

char *workspace_file(const char *folder, const struct exercise *exercise)
{
    return buf_format("%s/exercises/%s/%s.c", folder, exercise->lesson, exercise->name);
}

static bool reads_as(const char *path, const char *text)
{
    struct buf old = {0};
    struct error ignored;
    bool same = file_read(path, strlen(text), &old, &ignored) && strcmp(buf_text(&old), text) == 0;
    buf_free(&old);
    return same;
}

// Writes a file that is missing or, with `update`, one that differs. Counts it if it does.
static bool put(const char *path, const char *text, bool update, int *written, struct error *error)
{
    bool taken = is_taken(path);
    if (taken && (!update || reads_as(path, text)))
        return true;
    char *parent = mem_substring(path, (size_t)(strrchr(path, '/') - path));
    bool ok = file_make_folders(parent, error) &&
              (taken ? file_replace : file_create)(path, text, strlen(text), error);
    free(parent);
    *written += ok;
    return ok;
}

static bool put_kit(const char *folder, struct error *error)
{
    bool ok = true;
    int written = 0;
    for (const struct embedded_file *file = embedded_files; ok && file->path; file++) {
        const struct place *place = places;
        while (place < places + COUNT(places) && !text_starts_with(file->path, place->from))
            place++;
        if (place == places + COUNT(places))
            continue;
        char *path = buf_format("%s/%s%s", folder, place->to, file->path + strlen(place->from));
        ok = put(path, file->text, !place->students, &written, error);
        free(path);
    }
    return ok;
}

// Someone's own project is no place for a workspace: its `make check` would not be ours.
static bool is_free(const char *folder, struct error *error)
{
    static const char *const names[] = {"Makefile", "makefile", "GNUmakefile", "kit"};
    if (holds(folder, "exercises/damper") || holds(folder, "kit/learner.h"))
        return true;
    for (int i = 0; i < COUNT(names); i++)
        if (holds(folder, names[i]))
            return error_set(error,
                             "%.400s is not a workspace, and has its own %s; choose a new folder",
                             folder, names[i]);
    return true;
}

int workspace_make(const char *folder, bool solved, struct error *error)
{
    int added = 0;
    bool ok = is_free(folder, error);
    for (int i = 0; ok && i < EXERCISE_COUNT; i++) {
        char *path = workspace_file(folder, exercise_list[i]);
        char *solution = solved ? material_solved(exercise_list[i]) : NULL;
        ok =
            put(path, solved ? solution : material_starter(exercise_list[i]), false, &added, error);
        free(solution);
        free(path);
    }
    return ok && put_kit(folder, error) ? added : -1;
}

static char *back_up(const char *path, struct error *error)
{
    char *backup = NULL;
    for (int number = 1; !backup || is_taken(backup); number++) {
        free(backup);
        backup = buf_format("%s.%d.bak", path, number);
    }
    if (rename(path, backup) == 0)
        return backup;
    error_set(error, "cannot back up %.400s: %s", path, strerror(errno));
    free(backup);
    return NULL;
}

bool workspace_reset(const char *folder, const struct exercise *exercise, char **backup,
                     struct error *error)
{
    char *path = workspace_file(folder, exercise);
    bool worked_on = is_taken(path) && !reads_as(path, material_starter(exercise));
    *backup = worked_on ? back_up(path, error) : NULL;
    free(path);
    return (!worked_on || *backup) && workspace_make(folder, false, error) >= 0;
}
