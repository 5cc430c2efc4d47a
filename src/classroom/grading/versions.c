#include "classroom/grading/versions.h"

#include "base/mem.h"
#include "base/text.h"
#include "classroom/grading/file_names.h"
#include "classroom/marking/mark.h"
#include "classroom/marking/source_text.h"
#include "classroom/workspace/material.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// From the least to the most likely to be what the student meant to hand in.
enum placing { PLACED_BACKUP, PLACED_RENAMED, PLACED_HIDDEN, PLACED_LOOSE, PLACED_RIGHT };

struct file_version {
    char *path;
    char *code; // without comments or spaces; NULL if it cannot be read
    int exercise;
    enum placing placing;
    bool worked; // it is neither empty nor the starter
};

static char *bare_code(const char *source)
{
    char *code = source_text_code(source), *end = code;
    for (const char *at = code; *at; at++)
        if (!isspace((unsigned char)*at))
            *end++ = *at;
    *end = '\0';
    return code;
}

static void read_version(struct exercise_set exercises, struct file_version *version)
{
    struct buf source = {0};
    struct verdict ignored;
    if (mark_read(version->path, &source, &ignored))
        version->code = bare_code(buf_text(&source));
    char *starter = bare_code(material_starter(exercises.items[version->exercise]));
    version->worked = !version->code || (*version->code && strcmp(version->code, starter) != 0);
    free(starter);
    buf_free(&source);
}

static enum placing placing_of(struct exercise_set exercises, const char *path, size_t root_length,
                               int index)
{
    const char *name = strrchr(path, '/') + 1;
    if (file_name_exercise(exercises, name) < 0)
        return file_name_is_backup(name) ? PLACED_BACKUP : PLACED_RENAMED;
    if (strstr(path + root_length, "/."))
        return PLACED_HIDDEN;
    char *place = buf_format("/exercises/%s/%s.c", exercises.items[index]->lesson,
                             exercises.items[index]->name);
    bool right = text_ends_with(path, place);
    free(place);
    return right ? PLACED_RIGHT : PLACED_LOOSE;
}

static bool has_its_function(struct exercise_set exercises, const struct file_version *version)
{
    char *call = buf_format("law_%s(", exercises.items[version->exercise]->name);
    bool found = version->code && strstr(version->code, call);
    free(call);
    return found;
}

bool versions_offer(struct version_list *versions, const char *path)
{
    const char *name = strrchr(path, '/') + 1;
    int index = file_name_meant(versions->exercises, name);
    if (index < 0)
        return false;
    struct file_version version = {
        .path = mem_string(path),
        .exercise = index,
        .placing = placing_of(versions->exercises, path, versions->root_length, index)};
    read_version(versions->exercises, &version);
    bool c_or_text = file_name_is_source(name) || text_ends_with(name, ".txt");
    if (version.placing > PLACED_RENAMED ||
        (!version.code && file_name_numbered(versions->exercises, name) >= 0) ||
        (c_or_text && has_its_function(versions->exercises, &version))) {
        *MEM_APPEND(versions->items, versions->count) = version;
        return true;
    }
    free(version.path);
    free(version.code);
    return false;
}

bool versions_hold_work(const struct version_list *versions)
{
    for (int i = 0; i < versions->count; i++)
        if (versions->items[i].worked)
            return true;
    return false;
}

static int depth_of(const char *path)
{
    int depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}

static long last_number(const char *path)
{
    const char *name = strrchr(path, '/');
    long number = 0;
    for (name = name ? name : path; *(name += strcspn(name, "0123456789"));) {
        char *end;
        number = strtol(name, &end, 10);
        name = end;
    }
    return number;
}

// Of two that a browser or a course site numbered, the higher is the later.
static bool is_better_placed(const struct file_version *a, const struct file_version *b)
{
    if (a->placing != b->placing)
        return a->placing > b->placing;
    if (depth_of(a->path) != depth_of(b->path))
        return depth_of(a->path) < depth_of(b->path);
    return a->placing == PLACED_RENAMED && last_number(a->path) > last_number(b->path);
}

static const struct file_version *best_of(const struct version_list *versions, int exercise)
{
    const struct file_version *best = NULL;
    for (int i = 0; i < versions->count; i++) {
        const struct file_version *each = &versions->items[i];
        if (each->exercise == exercise && each->placing != PLACED_BACKUP &&
            (!best || (each->worked != best->worked ? each->worked : is_better_placed(each, best))))
            best = each;
    }
    return best;
}

static void choose(const struct version_list *versions, struct student *student, int exercise)
{
    const struct file_version *best = best_of(versions, exercise);
    size_t root = versions->root_length + 1;
    bool beat_starter = false, worked = best && best->worked;
    for (int i = 0; i < versions->count; i++) {
        const struct file_version *each = &versions->items[i];
        if (each->exercise != exercise || each == best)
            continue;
        if (!each->worked)
            beat_starter |= worked && is_better_placed(each, best);
        else if (each->placing == PLACED_BACKUP && !worked)
            submission_note(student, "%s is a backup, and was not marked", each->path + root);
        else if (each->placing != PLACED_BACKUP && best &&
                 !(each->code && best->code && strcmp(each->code, best->code) == 0))
            submission_note(student, "%s is a second copy, and was not marked", each->path + root);
    }
    if (!best)
        return;
    student->files[exercise] = mem_string(best->path);
    if (beat_starter)
        submission_note(student, "%s was marked in place of an untouched %s.c", best->path + root,
                        student->sheet.exercises.items[exercise]->name);
    else if (best->placing == PLACED_RENAMED)
        submission_note(student, "%s was marked as %s.c", best->path + root,
                        student->sheet.exercises.items[exercise]->name);
}

void versions_choose(const struct version_list *versions, struct student *student)
{
    for (int i = 0; i < student->sheet.exercises.count; i++)
        choose(versions, student, i);
}

void versions_free(struct version_list *versions)
{
    for (int i = 0; i < versions->count; i++) {
        free(versions->items[i].path);
        free(versions->items[i].code);
    }
    free(versions->items);
}
