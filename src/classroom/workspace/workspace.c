#include "classroom/workspace/workspace.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/paths.h"
#include "classroom/own/own_exercise.h"
#include "classroom/workspace/kit.h"
#include "classroom/workspace/material.h"
#include "classroom/workspace/packet.h"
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
    return holds(folder, "kit/learner.h") &&
           (holds(folder, "exercises") || holds(folder, MANIFEST_FOLDER));
}

// Damage is no reason to look elsewhere: workspace_make will report it.
static bool suits(const char *folder, const struct exercise *exercise)
{
    if (!exercise)
        return true;
    struct manifests given;
    char *path = workspace_file(folder, exercise);
    bool suitable = !manifests_read(&given, folder, &(struct error){0}) ||
                    manifests_hold(&given, exercise->name) || put_is_taken(path);
    manifests_free(&given);
    free(path);
    return suitable;
}

char *workspace_find_for(const struct exercise *exercise, struct error *error)
{
    char *folder = getcwd(NULL, 0);
    for (char *slash; folder && (slash = strrchr(folder, '/')); *slash = '\0')
        if (workspace_is_one(folder) && suits(folder, exercise))
            return folder;
    free(folder);
    const char *chosen = getenv("MECHTUTOR_WORKSPACE");
    folder = chosen && *chosen && suits(chosen, exercise) ? mem_string(chosen)
                                                          : paths_state("workspace");
    if (!folder)
        error_set(error, "there is nowhere to keep exercises: set HOME or MECHTUTOR_WORKSPACE");
    if (folder && !suits(folder, exercise)) {
        error_set(error, "%s is not set here; to add it: mechtutor workspace %.400s --only %s",
                  exercise->name, folder, exercise->name);
        free(folder);
        return NULL;
    }
    return folder;
}

char *workspace_find(struct error *error)
{
    return workspace_find_for(NULL, error);
}

struct exercise_set workspace_exercises(struct exercise_set exercises, const char *folder)
{
    const struct exercise **items = NULL;
    int count = 0;
    for (int i = 0; i < exercises.count; i++)
        *MEM_APPEND(items, count) = exercises.items[i];
    char **names = own_exercise_names(folder);
    for (char **name = names; *name; name++) {
        const struct exercise *own = exercise_find(exercises, *name, &(struct error){0}) < 0
                                         ? own_exercise_in_workspace(folder, *name)
                                         : NULL;
        if (own)
            *MEM_APPEND(items, count) = own;
    }
    file_list_free(names);
    return (struct exercise_set){items, count};
}

void workspace_exercises_free(struct exercise_set exercises)
{
    for (int i = 0; i < exercises.count; i++)
        own_exercise_free(exercises.items[i]);
    free((void *)exercises.items);
}

int workspace_count(const char *folder)
{
    struct exercise_set exercises = workspace_exercises(exercise_set_built_in(), folder);
    struct manifests given;
    manifests_read(&given, folder, &(struct error){0});
    int count = 0;
    for (int i = 0; i < exercises.count; i++)
        count += manifests_hold(&given, exercises.items[i]->name);
    manifests_free(&given);
    workspace_exercises_free(exercises);
    return count;
}

char *workspace_file(const char *folder, const struct exercise *exercise)
{
    return buf_format("%s/exercises/%s/%s.c", folder, exercise->lesson, exercise->name);
}

bool workspace_is_free(const char *folder, struct error *error)
{
    static const char *const names[] = {"Makefile", "makefile", "GNUmakefile", "kit"};
    if (holds(folder, "exercises/damper") || holds(folder, "kit/learner.h") ||
        holds(folder, MANIFEST_FOLDER))
        return true;
    for (int i = 0; i < COUNT(names); i++)
        if (holds(folder, names[i]))
            return error_set(error,
                             "%.400s is not a workspace, and has its own %s; choose a new folder",
                             folder, names[i]);
    return true;
}

static bool put_exercise(const char *folder, const struct exercise *exercise, bool solved,
                         int *added, struct error *error)
{
    char *path = workspace_file(folder, exercise);
    char *solution = solved && !exercise->files ? material_solved(exercise) : NULL;
    bool ok = put_file(path, solution ? solution : material_starter(exercise), false, added, error);
    free(solution);
    free(path);
    return ok;
}

int workspace_make(struct exercise_set exercises, const char *folder, bool solved,
                   struct error *error)
{
    struct exercise_set all = workspace_exercises(exercises, folder);
    struct manifests given;
    int added = 0;
    bool ok = manifests_read(&given, folder, error) && workspace_is_free(folder, error);
    for (int i = 0; ok && i < all.count; i++)
        if (manifests_hold(&given, all.items[i]->name))
            ok = put_exercise(folder, all.items[i], solved, &added, error);
    ok = ok && packet_restore(&given, folder, error) && kit_write(all, folder, error);
    manifests_free(&given);
    workspace_exercises_free(all);
    return ok ? added : -1;
}

bool workspace_reset(struct exercise_set exercises, const char *folder,
                     const struct exercise *exercise, char **backup, struct error *error)
{
    char *path = workspace_file(folder, exercise);
    bool worked_on = put_is_taken(path) && !put_reads_as(path, material_starter(exercise));
    *backup = worked_on ? put_aside(path, error) : NULL;
    free(path);
    return (!worked_on || *backup) && workspace_make(exercises, folder, false, error) >= 0 &&
           put_exercise(folder, exercise, false, &(int){0}, error);
}
