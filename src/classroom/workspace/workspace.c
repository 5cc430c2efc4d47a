#include "classroom/workspace/workspace.h"

#include "base/mem.h"
#include "base/paths.h"
#include "classroom/workspace/kit.h"
#include "classroom/workspace/material.h"
#include "classroom/workspace/put.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool holds(const char *folder, const char *name)
{
    char *path = buf_format("%s/%s", folder, name);
    bool found = put_is_taken(path);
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

int workspace_make(struct exercise_set exercises, const char *folder, bool solved,
                   struct error *error)
{
    int added = 0;
    bool ok = is_free(folder, error);
    for (int i = 0; ok && i < exercises.count; i++) {
        char *path = workspace_file(folder, exercises.items[i]);
        char *solution = solved ? material_solved(exercises.items[i]) : NULL;
        ok = put_file(path, solved ? solution : material_starter(exercises.items[i]), false, &added,
                      error);
        free(solution);
        free(path);
    }
    return ok && kit_write(exercises, folder, error) ? added : -1;
}

bool workspace_reset(struct exercise_set exercises, const char *folder,
                     const struct exercise *exercise, char **backup, struct error *error)
{
    char *path = workspace_file(folder, exercise);
    bool worked_on = put_is_taken(path) && !put_reads_as(path, material_starter(exercise));
    *backup = worked_on ? put_aside(path, error) : NULL;
    free(path);
    return (!worked_on || *backup) && workspace_make(exercises, folder, false, error) >= 0;
}
