#include "classroom/grading/submission.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/text.h"
#include "classroom/grading/file_names.h"
#include "classroom/grading/versions.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FEEDBACK_BYTES = 1 << 20 };

void submission_note(struct student *student, const char *format, ...)
{
    buf_add(&student->notes, student->notes.length > 0 ? "; " : "");
    va_list arguments;
    va_start(arguments, format);
    buf_addv(&student->notes, format, arguments);
    va_end(arguments);
}

// A link could lead to someone else's work, or to a file that only the teacher may read.
bool submission_is_real(const char *path, mode_t kind)
{
    struct stat status;
    return lstat(path, &status) == 0 && (status.st_mode & S_IFMT) == kind;
}

bool submission_is_workspace(struct exercise_set exercises, const char *folder)
{
    bool found = false;
    for (int i = 0; i < exercises.count && !found; i++) {
        char *lesson = buf_format("%s/exercises/%s", folder, exercises.items[i]->lesson);
        found = file_is_folder(lesson);
        free(lesson);
    }
    return found;
}

static bool is_feedback_file(const char *folder, const char *name)
{
    char *path = buf_format("%s/%s", folder, name);
    struct buf text = {0};
    struct error error;
    bool found = (text_ends_with(name, ".txt") || text_ends_with(name, ".bak")) &&
                 submission_is_real(path, S_IFREG) &&
                 file_read(path, FEEDBACK_BYTES, &text, &error) &&
                 strncmp(buf_text(&text), FEEDBACK_HEADING, strlen(FEEDBACK_HEADING)) == 0;
    buf_free(&text);
    free(path);
    return found;
}

// It is known by what it holds, as it may have any name. A marking cut short leaves it empty.
static bool is_feedback(const char *folder)
{
    char **names = file_list_all(folder);
    int found = 0, others = 0;
    for (char **name = names; *name && others == 0; name++) {
        if (is_feedback_file(folder, *name))
            found++;
        else
            others += strcmp(*name, ".DS_Store") != 0;
    }
    file_list_free(names);
    return others == 0 && (found > 0 || text_ends_with(folder, "-feedback"));
}

// A student may be called Kit.
static bool is_kit(const char *folder)
{
    char *header = buf_format("%s/learner.h", folder);
    bool kit = text_ends_with(folder, "/kit") && file_exists(header);
    free(header);
    return kit;
}

bool submission_is_clutter(const char *folder)
{
    static const char *const names[] = {"/__MACOSX", "/.git", "/.hg", "/.svn", "/.build"};
    for (int i = 0; i < COUNT(names); i++)
        if (text_ends_with(folder, names[i]))
            return true;
    return is_kit(folder) || is_feedback(folder);
}

bool submission_may_be_code(struct exercise_set exercises, const char *name)
{
    return file_name_is_source(name) || file_name_archive_stem(name) > 0 ||
           file_name_meant(exercises, name) >= 0;
}

bool submission_is_ignored(struct exercise_set exercises, const char *path)
{
    const char *name = strrchr(path, '/') + 1;
    struct stat status;
    bool empty = lstat(path, &status) == 0 && status.st_size == 0;
    return file_name_is_clutter(name) ||
           (!submission_may_be_code(exercises, name) && (empty || *name == '.'));
}

struct gathering {
    struct student *student;
    struct version_list versions;
    enum gather_scope scope;
    bool hidden;   // in a hidden folder, where only code counts
    bool archives; // one was seen
};

static void name_unmarked(struct student *student, const char *name, const char *shown)
{
    int meant = file_name_meant(student->sheet.exercises, name);
    if (meant >= 0)
        submission_note(student, "%s was not marked: the exercise's file is %s.c", shown,
                        student->sheet.exercises.items[meant]->name);
    else
        submission_note(student, "%s is not an exercise", shown);
}

static void take_file(struct gathering *gathering, const char *path)
{
    struct student *student = gathering->student;
    const char *name = strrchr(path, '/') + 1, *shown = path + gathering->versions.root_length + 1;
    if (submission_is_ignored(gathering->versions.exercises, path) ||
        (gathering->hidden && !submission_may_be_code(gathering->versions.exercises, name)))
        return;
    if (file_name_archive_stem(name) > 0) {
        submission_note(student, "%s is not unpacked", shown);
        gathering->archives = true;
    } else if (!submission_is_real(path, S_IFREG)) {
        submission_note(student, "%s is a link or a special file, and was not read", shown);
    } else if (gathering->scope == GATHER_STRAYS) {
        submission_note(student, "%s is in no workspace, and was not marked", shown);
    } else if (!versions_offer(&gathering->versions, path) && !file_name_is_backup(name)) {
        name_unmarked(student, name, shown);
    }
}

// The kit's own sources may have an exercise's name, but none at its top does.
static void take_from_kit(struct gathering *gathering, const char *kit)
{
    char **names = file_list(kit);
    for (char **name = names; *name; name++) {
        char *path = buf_format("%s/%s", kit, *name);
        if (file_name_numbered(gathering->versions.exercises, *name) >= 0)
            take_file(gathering, path);
        free(path);
    }
    file_list_free(names);
}

static void gather(struct gathering *gathering, const char *folder, int depth);

static void take_folder(struct gathering *gathering, const char *path, int depth)
{
    bool was_hidden = gathering->hidden;
    gathering->hidden |= strrchr(path, '/')[1] == '.';
    // A hidden workspace, such as the tutor's own, never has a row to itself.
    bool has_own_row = gathering->scope != GATHER_ALL && !gathering->hidden &&
                       submission_is_workspace(gathering->versions.exercises, path);
    if (is_kit(path))
        take_from_kit(gathering, path);
    else if (!has_own_row && !submission_is_clutter(path))
        gather(gathering, path, depth + 1);
    gathering->hidden = was_hidden;
}

static void gather(struct gathering *gathering, const char *folder, int depth)
{
    struct student *student = gathering->student;
    size_t root = gathering->versions.root_length + 1;
    if (depth > SUBMISSION_MAX_DEPTH || access(folder, R_OK | X_OK) != 0) {
        submission_note(student, "%s cannot be read: %s",
                        depth > 0 ? folder + root : strrchr(folder, '/') + 1,
                        depth > SUBMISSION_MAX_DEPTH ? "it is too deep" : strerror(errno));
        student->incomplete = true;
        return;
    }
    char **names = file_list_all(folder);
    for (char **name = names; *name; name++) {
        char *path = buf_format("%s/%s", folder, *name);
        if (submission_is_real(path, S_IFDIR))
            take_folder(gathering, path, depth);
        else if (!file_is_folder(path))
            take_file(gathering, path);
        else if (!gathering->hidden)
            submission_note(student, "%s is a link, and was not followed", path + root);
        free(path);
    }
    file_list_free(names);
}

void submission_gather(struct student *student, const char *folder, enum gather_scope scope)
{
    struct gathering gathering = {
        student, {student->sheet.exercises, .root_length = strlen(folder)}, .scope = scope};
    gather(&gathering, folder, 0);
    versions_choose(&gathering.versions, student);
    student->incomplete |=
        scope != GATHER_STRAYS && gathering.archives && !versions_hold_work(&gathering.versions);
    versions_free(&gathering.versions);
}

bool submission_holds_code(struct exercise_set exercises, const char *folder)
{
    struct student nobody = {.sheet.exercises = exercises};
    struct gathering gathering = {&nobody,
                                  {exercises, .root_length = strlen(folder)},
                                  .scope = GATHER_STRAYS,
                                  .hidden = true};
    gather(&gathering, folder, 0);
    bool holds = nobody.notes.length > 0;
    buf_free(&nobody.notes);
    return holds;
}
