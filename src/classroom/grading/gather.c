#include "classroom/grading/gather.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/paths.h"
#include "base/text.h"
#include "classroom/grading/file_names.h"
#include "classroom/grading/site_names.h"
#include "classroom/grading/versions.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// An archive may hold another, or itself.
enum { MOST_NESTED_ARCHIVES = 2, MOST_ARCHIVES = 24 };

struct gathering {
    struct student *student;
    struct version_list versions;
    struct archive_store *store;
    enum gather_scope scope;
    bool hidden;  // in a hidden folder, where only code counts
    int archives; // that were tried
    bool typed;   // there is a text entry or a link
};

static void take_entry(struct gathering *gathering, const struct found_file *parent,
                       const char *name, int depth);
static void gather(struct gathering *gathering, const struct found_file *folder, int depth);

static void name_unmarked(struct student *student, const struct found_file *file)
{
    int meant = file_name_meant(student->sheet.exercises, found_file_name(file));
    if (meant >= 0)
        submission_note(student, "%s was not marked: the exercise's file is %s.c", file->label,
                        student->sheet.exercises.items[meant]->name);
    else
        submission_note(student, "%s is not an exercise", file->label);
}

static char *unpack(struct gathering *gathering, const struct found_file *file, struct error *said)
{
    if (!file_name_can_unpack(found_file_name(file)))
        error_set(said, "only zip and tar files are opened");
    else if (file->packing == MOST_NESTED_ARCHIVES)
        error_set(said, "it is inside %d others", MOST_NESTED_ARCHIVES);
    else if (gathering->archives++ >= MOST_ARCHIVES)
        error_set(said, "there are more than %d archives", MOST_ARCHIVES);
    else
        return archive_unpack(gathering->store, file->path, ARCHIVE_OF_STUDENT, said);
    return NULL;
}

static void take_archive(struct gathering *gathering, const struct found_file *file)
{
    struct error said;
    char *folder = unpack(gathering, file, &said);
    if (!folder) {
        submission_note(gathering->student, "%s is not unpacked: %s", file->label, said.text);
        gathering->student->incomplete = true;
        return;
    }
    if (*said.text)
        submission_note(gathering->student, "%s was unpacked with a warning (%s)", file->label,
                        said.text);
    enum gather_scope scope = gathering->scope;
    gathering->scope = GATHER_ALL;
    gather(gathering, &(struct found_file){folder, file->label, file->upload, file->packing + 1},
           0);
    gathering->scope = scope;
    free(folder);
}

// A workspace may have more exercises than the assignment that is being marked.
static bool is_other_exercise(struct exercise_set exercises, const char *name)
{
    return file_name_exercise(exercises, name) < 0 &&
           file_name_exercise(exercise_set_built_in(), name) >= 0;
}

// A zip or gzip file whose name has no ending. With one, it may be a document such as report.docx.
static bool is_unnamed_archive(const struct found_file *file)
{
    if (strchr(found_file_name(file), '.') || !submission_is_real(file->path, S_IFREG))
        return false;
    char start[5] = "";
    FILE *in = fopen(file->path, "rb");
    bool found = in && fread(start, 1, 4, in) == 4 &&
                 (text_starts_with(start, "PK\3\4") || text_starts_with(start, "\x1F\x8B"));
    if (in)
        fclose(in);
    return found;
}

static void take_file(struct gathering *gathering, const struct found_file *file)
{
    struct student *student = gathering->student;
    struct exercise_set exercises = gathering->versions.exercises;
    const char *name = found_file_name(file);
    if (submission_is_ignored(exercises, file->path, name) || is_other_exercise(exercises, name) ||
        (gathering->hidden && !submission_may_be_code(exercises, name)))
        return;
    bool archive = file_name_archive_stem(name) > 0 || is_unnamed_archive(file);
    if (!submission_is_real(file->path, S_IFREG)) {
        submission_note(student, "%s is a link or a special file, and was not read", file->label);
        student->incomplete |= archive;
    } else if (gathering->scope == GATHER_STRAYS) {
        submission_note(student, "%s is in no workspace, and was not marked", file->label);
        student->incomplete |= archive;
        versions_add_stray(&gathering->versions, file);
    } else if (archive) {
        take_archive(gathering, file);
    } else if (!versions_offer(&gathering->versions, file) && !file_name_is_backup(name)) {
        name_unmarked(student, file);
        versions_add_stray(&gathering->versions, file);
    }
}

// The kit has a spare starter for each of a teacher's own exercises, which is easy to open by
// mistake.
static void take_spare_starter(struct gathering *gathering, const struct found_file *kit,
                               const char *name)
{
    char *path = buf_format("%s/own/%s/starter.c", kit->path, name);
    char *label = buf_format("%s/own/%s/starter.c", kit->label, name);
    if (submission_is_real(path, S_IFREG))
        versions_add_stray(&gathering->versions,
                           &(struct found_file){path, label, kit->upload, kit->packing});
    free(path);
    free(label);
}

// The kit's own sources may have an exercise's name, but none at its top does.
static void take_from_kit(struct gathering *gathering, const struct found_file *kit, int depth)
{
    char **names = file_list(kit->path);
    for (char **name = names; *name; name++)
        if (file_name_numbered(gathering->versions.exercises, *name) >= 0)
            take_entry(gathering, kit, *name, depth);
    file_list_free(names);
    for (int i = 0; i < gathering->versions.exercises.count; i++)
        take_spare_starter(gathering, kit, gathering->versions.exercises.items[i]->name);
}

static void take_folder(struct gathering *gathering, const struct found_file *folder, int depth)
{
    bool was_hidden = gathering->hidden;
    gathering->hidden |= *found_file_name(folder) == '.';
    // A hidden workspace, such as the tutor's own, never has a row to itself.
    bool has_own_row = gathering->scope != GATHER_ALL && !gathering->hidden &&
                       submission_is_workspace(gathering->versions.exercises, folder->path);
    if (submission_is_kit(folder->path))
        take_from_kit(gathering, folder, depth + 1);
    else if (!has_own_row && !submission_is_clutter(folder->path))
        gather(gathering, folder, depth + 1);
    gathering->hidden = was_hidden;
}

static void take_entry(struct gathering *gathering, const struct found_file *parent,
                       const char *name, int depth)
{
    char *path = buf_format("%s/%s", parent->path, name);
    char *label = buf_format("%s%s%s", parent->label, *parent->label ? "/" : "", name);
    struct found_file entry = {path, label, parent->upload, parent->packing};
    if (submission_is_real(path, S_IFDIR))
        take_folder(gathering, &entry, depth);
    else if (!file_is_folder(path))
        take_file(gathering, &entry);
    else if (!gathering->hidden)
        submission_note(gathering->student, "%s is a link, and was not followed", label);
    free(path);
    free(label);
}

// A site's download among the students' folders would be marked as one student's many versions.
static bool is_download(const struct gathering *gathering, const char *folder)
{
    return gathering->student->site == SITE_NONE && site_names_count_students(folder) > 1;
}

static void gather(struct gathering *gathering, const struct found_file *folder, int depth)
{
    struct student *student = gathering->student;
    const char *label = *folder->label ? folder->label : paths_name(folder->path);
    if (depth > SUBMISSION_MAX_DEPTH || access(folder->path, R_OK | X_OK) != 0) {
        submission_note(student, "%s cannot be read: %s", label,
                        depth > SUBMISSION_MAX_DEPTH ? "it is too deep" : strerror(errno));
        student->incomplete = true;
    } else if (depth == 0 && is_download(gathering, folder->path)) {
        submission_note(student, "%s is a whole class's download, so give it to grade by itself",
                        label);
        gathering->student->incomplete = true;
    } else {
        char **names = file_list_all(folder->path);
        for (char **name = names; *name; name++)
            take_entry(gathering, folder, *name, depth);
        file_list_free(names);
    }
}

static void take_part(struct gathering *gathering, const struct submission_part *part)
{
    struct found_file found = {part->path, part->label, part->upload, 0};
    gathering->scope = part->scope;
    if (part->scope == GATHER_NONE) {
        submission_note(gathering->student, "a text entry or link was not marked (%s)",
                        part->label);
        gathering->typed = true;
    } else if (file_is_folder(part->path)) {
        gather(gathering, &found, 0);
    } else {
        take_file(gathering, &found);
    }
}

void gather_submission(struct student *student, bool answers_wanted, struct archive_store *store)
{
    struct gathering gathering = {
        student, {student->sheet.exercises, .answers_wanted = answers_wanted}, .store = store};
    for (int i = 0; i < student->part_count; i++)
        take_part(&gathering, &student->parts[i]);
    student->incomplete |= gathering.typed && !versions_hold_work(&gathering.versions);
    versions_choose(&gathering.versions, student);
    versions_free(&gathering.versions);
}

bool gather_finds_code(struct exercise_set exercises, const char *folder)
{
    struct student nobody = {.sheet.exercises = exercises};
    struct gathering gathering = {
        &nobody, {.exercises = exercises}, .scope = GATHER_STRAYS, .hidden = true};
    gather(&gathering, &(struct found_file){folder, "", 0, 0}, 0);
    bool holds = nobody.notes.length > 0;
    versions_free(&gathering.versions);
    buf_free(&nobody.notes);
    return holds;
}
