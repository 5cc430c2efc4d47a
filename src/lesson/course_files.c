// Finding the file of a lesson or a model, by its name or its path.
#include "base/file.h"
#include "base/mem.h"
#include "base/nearest.h"
#include "base/paths.h"
#include "lesson/course.h"
#include "lesson/names.h"
#include "lesson/parse.h"
#include "model/model.h"
#include "scenes/catalog.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct lesson_paths {
    char **list;
    size_t count;
};

static void add_path(struct lesson_paths *paths, char *path)
{
    *MEM_APPEND(paths->list, paths->count) = path;
}

static char **finish(struct lesson_paths *paths)
{
    return mem_grow(paths->list, paths->count, sizeof *paths->list);
}

static char *joined(const char *folder, const char *name)
{
    size_t length = strlen(folder);
    return buf_format("%s%s%s", folder, length && folder[length - 1] == '/' ? "" : "/", name);
}

static bool add_if_there(struct lesson_paths *paths, char *path)
{
    if (!file_exists(path)) {
        free(path);
        return false;
    }
    add_path(paths, path);
    return true;
}

static bool is_markdown(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot, ".md") == 0;
}

static void add_folder(struct lesson_paths *paths, const char *folder)
{
    if (add_if_there(paths, joined(folder, "lesson.md")))
        return;
    char **names = file_list(folder);
    for (char **name = names; *name; name++) {
        char *path = joined(folder, *name);
        if (file_is_folder(path))
            add_if_there(paths, joined(path, "lesson.md"));
        else if (is_markdown(*name) && strcasecmp(*name, "README.md") != 0)
            add_path(paths, mem_string(path));
        free(path);
    }
    file_list_free(names);
}

static void add_any(struct lesson_paths *paths, const char *path)
{
    if (file_is_folder(path))
        add_folder(paths, path);
    else
        add_path(paths, mem_string(path));
}

char **course_files(const char *path)
{
    struct lesson_paths paths = {0};
    add_any(&paths, path);
    return finish(&paths);
}

static void add_shipped(struct lesson_paths *paths, const char *folder)
{
    char *shipped = paths_data(folder);
    add_any(paths, shipped);
    free(shipped);
}

char **course_examples(void)
{
    struct lesson_paths paths = {0};
    add_shipped(&paths, "lessons/models");
    return finish(&paths);
}

char **course_files_on_offer(void)
{
    struct lesson_paths paths = {0};
    add_shipped(&paths, "lessons");
    const char *chosen = getenv("MECHTUTOR_PATH");
    char *copy = mem_string(chosen ? chosen : ""), *rest = copy;
    for (const char *entry; (entry = strsep(&rest, ":"));)
        if (*entry)
            add_any(&paths, entry);
    free(copy);
    return finish(&paths);
}

int course_number(const char *path)
{
    char **paths = course_files_on_offer();
    int number = 0;
    for (int i = 0; paths[i] && !number; i++)
        number = strcmp(paths[i], path) == 0 ? i + 1 : 0;
    file_list_free(paths);
    return number;
}

// Only reading a lesson tells its name, which takes time, and it is nearly always that of its file.
static void put_likeliest_first(char **paths, const char *name)
{
    bool alike = false;
    for (char **path = paths; *path && !alike; path++) {
        char *own = names_of_lesson(*path), *moved = *path;
        alike = strcasecmp(own, name) == 0;
        free(own);
        if (alike) {
            memmove(paths + 1, paths, (size_t)(path - paths) * sizeof(char *));
            paths[0] = moved;
        }
    }
}

// The path of the lesson on offer that has this name, even a broken one; or NULL and an error.
static char *path_among(char **paths, const char *name, struct error *error)
{
    char *found = NULL;
    struct lesson_paths others = {0};
    put_likeliest_first(paths, name);
    for (char **path = paths; *path && !found; path++) {
        if (!file_exists(*path))
            continue;
        struct problems ignored = {0};
        struct lesson *lesson = lesson_read(*path, LESSON_BRIEF, &ignored);
        found = strcasecmp(lesson->name, name) == 0 ? mem_string(*path) : NULL;
        add_path(&others, mem_string(lesson->name));
        lesson_free(lesson);
        problems_free(&ignored);
    }
    char **names = finish(&others);
    nearest_find((const char *const *)names, name, "lesson", error);
    file_list_free(names);
    file_list_free(paths);
    return found;
}

// Examples come last, so that they hide no lesson of the user's.
static char *path_of_name(const char *name, struct error *error)
{
    struct error ignored;
    char *path = path_among(course_files_on_offer(), name, error);
    return path || file_exists(name) ? path : path_among(course_examples(), name, &ignored);
}

static bool is_path(const char *text)
{
    return strchr(text, '/') || is_markdown(text);
}

// A name comes first, so that a stray file called "arm" does not hide that lesson.
static char *path_to_open(const char *name_or_path, struct error *error)
{
    char *path = NULL;
    if (is_path(name_or_path))
        error_set(error, "there is no lesson at %.400s", name_or_path);
    else
        path = path_of_name(name_or_path, error);
    if (!path) {
        path = file_is_folder(name_or_path) ? joined(name_or_path, "lesson.md")
                                            : mem_string(name_or_path);
    }
    return path;
}

struct lesson *course_open(const char *name_or_path, bool *unknown, struct error *error)
{
    char *path = path_to_open(name_or_path, error);
    *unknown = !file_exists(path);
    struct lesson *lesson = *unknown ? NULL : lesson_load(path, error);
    free(path);
    return lesson;
}

// With NULL for a name, the first.
static const struct scene *read_model(const char *path, const char *name, struct lesson **owner,
                                      struct error *error)
{
    struct problems problems = {0};
    struct lesson *lesson = lesson_read(path, LESSON_WHOLE, &problems);
    struct nearest nearest = {.typed = name};
    const struct model *model = NULL;
    for (int i = 0; !model && i < lesson->model_count; i++)
        if (!name || strcasecmp(lesson->models[i]->scene.name, name) == 0)
            model = lesson->models[i];
        else
            nearest_offer(&nearest, lesson->models[i]->scene.name);
    bool ok = model && !model->broken;
    if (!model && nearest.best)
        nearest_error(&nearest, "model", error);
    else if (!ok && problems_none(&problems, path, error))
        error_set(error, "%.400s has no model block", path);
    problems_free(&problems);
    if (!ok)
        lesson_free(lesson);
    *owner = ok ? lesson : NULL;
    return ok ? &model->scene : NULL;
}

static void report_unknown_scene(const char *name, struct error *error)
{
    struct nearest nearest = {.typed = name};
    char **examples = course_examples();
    for (const struct scene *const *scene = scene_list; *scene; scene++)
        nearest_offer(&nearest, (*scene)->name);
    for (char **example = examples; *example; example++) {
        char *path = *example;
        nearest_offer(&nearest, *example = names_of_lesson(path));
        free(path);
    }
    nearest_error(&nearest, "scene", error);
    file_list_free(examples);
}

const struct scene *course_open_scene(const char *name_or_path, struct lesson **owner,
                                      struct error *error)
{
    *owner = NULL;
    const struct scene *scene = scene_find(name_or_path, error);
    if (scene)
        return scene;
    const char *colon = file_exists(name_or_path) ? NULL : strrchr(name_or_path, ':');
    char *file = colon ? mem_substring(name_or_path, (size_t)(colon - name_or_path))
                       : mem_string(name_or_path);
    char *path = path_to_open(file, error);
    if (file_exists(path))
        scene = read_model(path, colon ? colon + 1 : NULL, owner, error);
    else if (!is_path(file))
        report_unknown_scene(file, error);
    free(path);
    free(file);
    return scene;
}
