#include "classroom/grading/versions.h"

#include "base/mem.h"
#include "base/paths.h"
#include "base/text.h"
#include "classroom/assignment/answers.h"
#include "classroom/grading/file_names.h"
#include "classroom/marking/mark.h"
#include "classroom/marking/source_text.h"
#include "classroom/workspace/material.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// From the least to the most likely to be what the student meant to hand in.
enum placing {
    PLACED_ELSEWHERE, // in a file that cannot be marked, such as answers.docx or main.c
    PLACED_BACKUP,
    PLACED_RENAMED,
    PLACED_HIDDEN,
    PLACED_LOOSE,
    PLACED_RIGHT
};

struct file_version {
    char *path, *label;
    long long upload;
    int packing;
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

static bool is_starter(const char *code, const struct exercise *exercise)
{
    char *starter = bare_code(material_starter(exercise));
    bool same = strcmp(code, starter) == 0;
    free(starter);
    return same;
}

static void read_version(struct exercise_set exercises, struct file_version *version,
                         const char *path)
{
    struct buf source = {0};
    struct verdict ignored;
    if (mark_read(path, &source, &ignored))
        version->code = bare_code(buf_text(&source));
    version->worked =
        !version->code ||
        (*version->code && !is_starter(version->code, exercises.items[version->exercise]));
    buf_free(&source);
}

const char *found_file_name(const struct found_file *file)
{
    return paths_name(file->label);
}

// Canvas calls a file that is sent again NAME-1.c.
static bool has_right_name(const struct found_file *file, const char *stem, const char *ending)
{
    const char *name = found_file_name(file);
    if (strncasecmp(name, stem, strlen(stem)) != 0)
        return false;
    name += strlen(stem);
    if (file->upload > 0 && *name == '-')
        name += 1 + strspn(name + 1, "0123456789");
    return strcasecmp(name, ending) == 0;
}

static bool is_hidden(const struct found_file *file)
{
    return *file->label == '.' || strstr(file->label, "/.");
}

static enum placing placing_of(const struct exercise *exercise, const struct found_file *file)
{
    if (!has_right_name(file, exercise->name, ".c"))
        return file_name_is_backup(file->label) ? PLACED_BACKUP : PLACED_RENAMED;
    if (is_hidden(file))
        return PLACED_HIDDEN;
    char *place = buf_format("/exercises/%s/%s.c", exercise->lesson, exercise->name);
    bool right = text_ends_with(file->path, place);
    free(place);
    return right ? PLACED_RIGHT : PLACED_LOOSE;
}

static void keep_version(struct version_list *versions, struct file_version version,
                         const struct found_file *file)
{
    version.path = mem_string(file->path);
    version.label = mem_string(file->label);
    version.upload = file->upload;
    version.packing = file->packing;
    *MEM_APPEND(versions->items, versions->count) = version;
}

// As it is handed out, the file has numbers only in its comments, and perhaps in the tasks' names.
static bool holds_an_answer(const char *text)
{
    for (const char *at = text; *at; at++) {
        if (*at == '#')
            at += strcspn(at, "\n") - 1;
        else if (isdigit((unsigned char)*at) && (at == text || strchr(" :=.-\n", at[-1])))
            return true;
    }
    return false;
}

static void offer_answers(struct version_list *versions, const struct found_file *file)
{
    struct verdict ignored;
    struct file_version version = {.code = answers_read(file->path, &ignored),
                                   .exercise = versions->exercises.count,
                                   .placing = is_hidden(file) ? PLACED_HIDDEN : PLACED_LOOSE};
    if (!has_right_name(file, "answers", ".txt"))
        version.placing = PLACED_RENAMED;
    version.worked = !version.code || holds_an_answer(version.code);
    keep_version(versions, version, file);
}

static bool is_c_or_text(const char *name)
{
    return file_name_is_source(name) || text_ends_with(name, ".txt");
}

// `code` has no spaces or comments.
static bool defines(const char *code, const struct exercise *exercise)
{
    char *call = buf_format("law_%s(", exercise->name);
    const char *at = strstr(code, call);
    while (at && !text_starts_with(at + strcspn(at, ")"), "){"))
        at = strstr(at + 1, call);
    free(call);
    return at != NULL;
}

void versions_add_stray(struct version_list *versions, const struct found_file *file)
{
    const char *name = found_file_name(file);
    struct file_version version = {
        .exercise = versions->exercises.count, .placing = PLACED_ELSEWHERE, .worked = true};
    if (versions->answers_wanted && strcasestr(name, "answer"))
        keep_version(versions, version, file);
    struct buf source = {0};
    struct verdict ignored;
    if (is_c_or_text(name) && mark_read(file->path, &source, &ignored)) {
        char *code = bare_code(buf_text(&source));
        for (version.exercise = 0; version.exercise < versions->exercises.count; version.exercise++)
            if (defines(code, versions->exercises.items[version.exercise]) &&
                !is_starter(code, versions->exercises.items[version.exercise]))
                keep_version(versions, version, file);
        free(code);
    }
    buf_free(&source);
}

bool versions_offer(struct version_list *versions, const struct found_file *file)
{
    const char *name = found_file_name(file);
    if (versions->answers_wanted && file_name_is_answers(name) && !file_name_is_source(name)) {
        offer_answers(versions, file);
        return true;
    }
    int index = file_name_meant(versions->exercises, name);
    if (index < 0)
        return false;
    struct file_version version = {.exercise = index,
                                   .placing = placing_of(versions->exercises.items[index], file)};
    read_version(versions->exercises, &version, file->path);
    if (version.placing > PLACED_RENAMED ||
        (!version.code && file_name_numbered(versions->exercises, name) >= 0) ||
        (is_c_or_text(name) && version.code &&
         defines(version.code, versions->exercises.items[index]))) {
        keep_version(versions, version, file);
        return true;
    }
    free(version.code);
    return false;
}

bool versions_hold_work(const struct version_list *versions)
{
    bool code = false, answers = !versions->answers_wanted;
    for (int i = 0; i < versions->count; i++)
        *(versions->items[i].exercise < versions->exercises.count ? &code : &answers) |=
            versions->items[i].worked;
    return code && answers;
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
    long number = 0;
    for (const char *name = paths_name(path); *(name += strcspn(name, "0123456789"));) {
        char *end;
        number = strtol(name, &end, 10);
        name = end;
    }
    return number;
}

// Of two that a browser or a course site numbered, the higher is the later.
static bool is_better_placed(const struct file_version *a, const struct file_version *b)
{
    bool both_named = a->placing > PLACED_RENAMED && b->placing > PLACED_RENAMED;
    if (both_named && a->upload != b->upload)
        return a->upload > b->upload;
    if (both_named && a->packing != b->packing)
        return a->packing < b->packing;
    if (a->placing != b->placing)
        return a->placing > b->placing;
    if (depth_of(a->label) != depth_of(b->label))
        return depth_of(a->label) < depth_of(b->label);
    return a->placing == PLACED_RENAMED && last_number(a->label) > last_number(b->label);
}

static const struct file_version *best_of(const struct version_list *versions, int exercise)
{
    const struct file_version *best = NULL;
    for (int i = 0; i < versions->count; i++) {
        const struct file_version *each = &versions->items[i];
        if (each->exercise == exercise && each->placing > PLACED_BACKUP &&
            (!best || (each->worked != best->worked ? each->worked : is_better_placed(each, best))))
            best = each;
    }
    return best;
}

// The caller frees it.
static char *proper_name(const struct version_list *versions, int exercise)
{
    return exercise == versions->exercises.count
               ? mem_string(ANSWERS_FILE)
               : buf_format("%s.c", versions->exercises.items[exercise]->name);
}

// Work that is only in the wrong file is for the teacher to move, and is no reason for a 0.
static bool note_elsewhere(const struct version_list *versions, struct student *student,
                           int exercise)
{
    for (int i = 0; i < versions->count; i++) {
        const struct file_version *each = &versions->items[i];
        if (each->exercise == exercise && each->placing == PLACED_ELSEWHERE) {
            char *name = proper_name(versions, exercise);
            if (strcmp(name, each->label) != 0) // or else it has been named as in no workspace
                submission_note(student, "what belongs in %s seems to be in %s", name, each->label);
            free(name);
            student->incomplete = true;
            return true;
        }
    }
    return false;
}

static void choose(const struct version_list *versions, struct student *student, int exercise,
                   bool only_worked)
{
    const struct file_version *best = best_of(versions, exercise);
    bool beat_starter = false, worked = best && best->worked;
    if (!worked && note_elsewhere(versions, student, exercise))
        return;
    for (int i = 0; i < versions->count; i++) {
        const struct file_version *each = &versions->items[i];
        if (each->exercise != exercise || each == best)
            continue;
        if (!each->worked)
            beat_starter |= worked && is_better_placed(each, best);
        else if (each->placing == PLACED_BACKUP && !worked)
            submission_note(student, "%s is a backup, and was not marked", each->label);
        else if (each->placing > PLACED_BACKUP && best &&
                 !(each->code && best->code && strcmp(each->code, best->code) == 0))
            submission_note(student, "%s is a second copy, and was not marked", each->label);
    }
    if (!best || (only_worked && !worked))
        return;
    bool answers = exercise == versions->exercises.count;
    *(answers ? &student->answers : &student->files[exercise]) = mem_string(best->path);
    char *name = proper_name(versions, exercise);
    if (beat_starter)
        submission_note(student, "%s was marked in place of an untouched %s", best->label, name);
    else if (best->placing == PLACED_RENAMED)
        submission_note(student, "%s was marked as %s", best->label, name);
    free(name);
}

void versions_choose(const struct version_list *versions, struct student *student)
{
    bool only_worked = student->incomplete;
    for (int i = 0; i < versions->exercises.count + versions->answers_wanted; i++)
        choose(versions, student, i, only_worked);
}

void versions_free(struct version_list *versions)
{
    for (int i = 0; i < versions->count; i++) {
        free(versions->items[i].path);
        free(versions->items[i].label);
        free(versions->items[i].code);
    }
    free(versions->items);
}
