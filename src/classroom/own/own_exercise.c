#include "classroom/own/own_exercise.h"

#include "base/file.h"
#include "base/mem.h"
#include "classroom/own/folder.h"
#include "classroom/own/settings.h"
#include "classroom/own/texts.h"
#include "classroom/workspace/put.h"
#include "lesson/course.h"

#include <stdlib.h>

enum { TEXT_BYTES = 1 << 24 };

// A lesson may be called exercise.md, or have a solution.c beside it, so the names are not enough.
bool own_exercise_is_folder(const char *path)
{
    char *solution = buf_format("%s/solution.c", path);
    char *settings = buf_format("%s/exercise.md", path);
    char **lessons = file_is_folder(path) ? course_files(path) : NULL;
    bool found = file_exists(settings) ? own_settings_fit(settings, file_exists(solution))
                                       : file_exists(solution) && lessons && !*lessons;
    if (lessons)
        file_list_free(lessons);
    free(solution);
    free(settings);
    return found;
}

const struct exercise *own_exercise_load(const char *folder, struct error *error)
{
    if (!file_is_folder(folder)) {
        error_set(error, "there is no folder %.400s", folder);
        return NULL;
    }
    struct own_folder *own = own_folder_read(folder);
    int index = 0;
    for (const struct own_file *file; (file = own_folder_file(own, index)); index++) {
        if (!problems_none(&file->problems, file->path, error)) {
            own_folder_free(own);
            return NULL;
        }
    }
    return &own->exercise;
}

// The check goes where kit_write puts every exercise's.
static char *path_in(const char *workspace, const char *exercise, int text)
{
    return text == OWN_TEXT_CHECK
               ? buf_format("%s/kit/src/exercises/check_%s.c", workspace, exercise)
               : buf_format("%s/kit/own/%s/%s", workspace, exercise, own_text_names[text]);
}

bool own_exercise_hand_out(const struct exercise *exercise, const char *workspace,
                           struct error *error)
{
    bool ok = true;
    for (int i = 0; ok && exercise->files && i < OWN_TEXTS; i++) {
        char *path = path_in(workspace, exercise->name, i);
        ok = put_file(path, exercise->files[i].text, true, &(int){0}, error);
        free(path);
    }
    return ok;
}

const struct exercise *own_exercise_in_workspace(const char *workspace, const char *name)
{
    struct own_folder *own = mem_alloc(1, sizeof *own);
    own->exercise = (struct exercise){.name = own_folder_keep(own, mem_string(name)),
                                      .lesson = OWN_LESSON,
                                      .checks = own->check_names,
                                      .files = own->texts};
    bool ok = true;
    for (int i = 0; ok && i < OWN_TEXTS; i++) {
        char *path = path_in(workspace, name, i);
        struct buf text = {0};
        struct error ignored;
        ok = file_read(path, TEXT_BYTES, &text, &ignored) && text.length > sizeof "// ";
        own->texts[i] =
            (struct embedded_file){own_text_names[i], own_folder_keep(own, buf_take(&text))};
        free(path);
    }
    if (ok)
        return &own->exercise;
    own_folder_free(own);
    return NULL;
}

char **own_exercise_names(const char *workspace)
{
    char *folder = buf_format("%s/kit/own", workspace);
    char **names = file_list(folder);
    free(folder);
    return names;
}

void own_exercise_free(const struct exercise *exercise)
{
    union {
        const struct exercise *part;
        struct own_folder *whole;
    } own = {exercise};
    if (exercise && exercise->files)
        own_folder_free(own.whole);
}
