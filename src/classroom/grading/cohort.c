#include "classroom/grading/cohort.h"

#include "base/file.h"
#include "base/mem.h"
#include "classroom/grading/file_names.h"

#include <stdlib.h>
#include <string.h>

struct path_list {
    char **items;
    int count;
};

static void free_paths(struct path_list *paths)
{
    for (int i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free(paths->items);
}

// Adds each workspace before any inside it. Returns how many have none inside them.
static int find_workspaces(struct exercise_set exercises, struct path_list *found,
                           const char *folder, int depth)
{
    bool here = submission_is_workspace(exercises, folder);
    if (here)
        *MEM_APPEND(found->items, found->count) = mem_string(folder);
    int innermost = 0;
    char **names = file_list(folder);
    for (char **name = names; *name && depth < SUBMISSION_MAX_DEPTH; name++) {
        char *path = buf_format("%s/%s", folder, *name);
        if (strcmp(*name, "__MACOSX") != 0 && submission_is_real(path, S_IFDIR))
            innermost += find_workspaces(exercises, found, path, depth + 1);
        free(path);
    }
    file_list_free(names);
    return innermost > 0 ? innermost : here;
}

static bool holds_workspace(struct exercise_set exercises, const char *folder)
{
    struct path_list found = {0};
    bool holds = find_workspaces(exercises, &found, folder, 0) > 0;
    free_paths(&found);
    return holds;
}

static struct student *enrol(struct cohort *cohort, const char *name)
{
    struct student *student = MEM_APPEND(cohort->students, cohort->count);
    student->name = mem_string(name);
    student->files = mem_alloc((size_t)cohort->exercises.count, sizeof *student->files);
    student->sheet = sheet_new(cohort->exercises);
    return student;
}

// A folder that holds several workspaces may be a group or one student's versions: mark them all.
static void enrol_folder(struct cohort *cohort, const char *folder, const char *name)
{
    struct path_list found = {0};
    find_workspaces(cohort->exercises, &found, folder, 0);
    if (found.count <= 1)
        submission_gather(enrol(cohort, name), folder, GATHER_ALL);
    for (int i = 0; found.count > 1 && i < found.count; i++) {
        char *longer = buf_format("%s%s", name, found.items[i] + strlen(folder));
        struct student *student = enrol(cohort, longer);
        submission_gather(student, found.items[i], GATHER_WORKSPACE);
        submission_note(student, "one of %d workspaces in %s", found.count, name);
        if (i == 0 && !submission_is_workspace(cohort->exercises, folder))
            submission_gather(student, folder, GATHER_STRAYS);
        free(longer);
    }
    free_paths(&found);
}

static void enrol_unmarked(struct cohort *cohort, const char *name, size_t length, const char *why)
{
    char *stem = mem_substring(name, length);
    struct student *student = enrol(cohort, stem);
    student->incomplete = true;
    submission_note(student, "%s %s", name, why);
    free(stem);
}

static bool is_unpacked(struct exercise_set exercises, const char *archive)
{
    char *folder = mem_substring(archive, file_name_archive_stem(archive));
    bool unpacked = file_is_folder(folder) && submission_holds_code(exercises, folder);
    free(folder);
    return unpacked;
}

// Work that lies beside the students' folders gets a row without marks.
static void enrol_file(struct cohort *cohort, const char *path, const char *name)
{
    size_t stem = file_name_archive_stem(name);
    if (submission_is_ignored(cohort->exercises, path))
        return;
    if (!file_exists(path))
        enrol_unmarked(cohort, name, strlen(name), "leads nowhere, or cannot be read");
    else if (stem > 0 && !is_unpacked(cohort->exercises, path))
        enrol_unmarked(cohort, name, stem, "is not unpacked");
    else if (stem == 0 && submission_may_be_code(cohort->exercises, name))
        enrol_unmarked(cohort, name, strlen(name), "is in no student's folder");
    else
        buf_addf(&cohort->passed_over, "%s%s", cohort->passed_over.length ? ", " : "", name);
}

static bool may_be_student(struct exercise_set exercises, const char *path)
{
    return !submission_is_clutter(path) &&
           (strrchr(path, '/')[1] != '.' || submission_holds_code(exercises, path));
}

// One student's upload may be a workspace, what is inside its exercises/, or loose files. A stray
// exercise file among students' folders does not make the class one student, nor does a stray
// exercises/ beside their workspaces.
static bool is_one_submission(struct exercise_set exercises, const char *folder, char **names)
{
    int loose = 0, lessons = 0, others = 0, workspaces = 0;
    for (; *names; names++) {
        char *path = buf_format("%s/%s", folder, *names);
        bool lesson = strcmp(*names, "exercises") == 0;
        for (int i = 0; i < exercises.count; i++)
            lesson |= strcmp(*names, exercises.items[i]->lesson) == 0;
        if (!file_is_folder(path))
            loose += file_name_numbered(exercises, *names) >= 0;
        else if (may_be_student(exercises, path) && **names != '.' &&
                 holds_workspace(exercises, path))
            workspaces++;
        else if (may_be_student(exercises, path))
            *(lesson ? &lessons : &others) += 1;
        free(path);
    }
    return workspaces == 0 &&
           (submission_is_workspace(exercises, folder) || (loose + lessons > 0 && others == 0));
}

static bool is_student(struct exercise_set exercises, const char *root, const char *path,
                       const char *skipped)
{
    if (skipped && strcmp(path, skipped) == 0)
        return submission_holds_code(exercises, path) && may_be_student(exercises, path);
    if (strcmp(strrchr(path, '/'), "/exercises") == 0 && submission_is_workspace(exercises, root))
        return holds_workspace(exercises, path);
    return may_be_student(exercises, path);
}

static void enrol_class(struct cohort *cohort, const char *root, char **names, const char *skip)
{
    if (submission_is_workspace(cohort->exercises, root)) {
        char *own = buf_format("%s/exercises", root);
        struct student *student = enrol(cohort, ".");
        submission_gather(student, own, GATHER_WORKSPACE);
        submission_note(student, "this is the exercises/ beside the students' folders");
        free(own);
    }
    char *skipped = skip ? realpath(skip, NULL) : NULL;
    for (; *names; names++) {
        char *path = buf_format("%s/%s", root, *names);
        if (!file_is_folder(path))
            enrol_file(cohort, path, *names);
        else if (is_student(cohort->exercises, root, path, skipped))
            enrol_folder(cohort, path, *names);
        free(path);
    }
    free(skipped);
}

void cohort_find(struct exercise_set exercises, struct cohort *cohort, const char *folder,
                 const char *skip)
{
    *cohort = (struct cohort){.exercises = exercises};
    char *root = realpath(folder, NULL);
    if (!root)
        return;
    char **names = file_list_all(root);
    if (is_one_submission(exercises, root, names))
        submission_gather(enrol(cohort, strrchr(root, '/') + 1), root, GATHER_ALL);
    else
        enrol_class(cohort, root, names, skip);
    file_list_free(names);
    free(root);
}

int cohort_find_one(struct exercise_set exercises, struct cohort *cohort, const char *folder)
{
    *cohort = (struct cohort){.exercises = exercises};
    char *root = file_is_folder(folder) ? realpath(folder, NULL) : NULL;
    if (!root)
        return 0;
    struct path_list found = {0};
    int side_by_side = find_workspaces(exercises, &found, root, 0);
    submission_gather(enrol(cohort, strrchr(root, '/') + 1), root, GATHER_ALL);
    free_paths(&found);
    free(root);
    return side_by_side;
}

void cohort_free(struct cohort *cohort)
{
    for (int row = 0; row < cohort->count; row++) {
        struct student *each = &cohort->students[row];
        for (int i = 0; i < cohort->exercises.count; i++)
            free(each->files[i]);
        free(each->files);
        sheet_free(&each->sheet);
        buf_free(&each->notes);
        free(each->name);
    }
    free(cohort->students);
    buf_free(&cohort->passed_over);
}
