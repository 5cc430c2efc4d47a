#include "classroom/grading/roster.h"

#include "base/file.h"
#include "base/mem.h"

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
static int find_workspaces(struct path_list *found, const char *folder, int depth)
{
    bool here = submission_is_workspace(folder);
    if (here)
        *MEM_APPEND(found->items, found->count) = mem_string(folder);
    int innermost = 0;
    char **names = file_list(folder);
    for (char **name = names; *name && depth < SUBMISSION_MAX_DEPTH; name++) {
        char *path = buf_format("%s/%s", folder, *name);
        if (strcmp(*name, "__MACOSX") != 0 && submission_is_real(path, S_IFDIR))
            innermost += find_workspaces(found, path, depth + 1);
        free(path);
    }
    file_list_free(names);
    return innermost > 0 ? innermost : here;
}

static bool holds_workspace(const char *folder)
{
    struct path_list found = {0};
    bool holds = find_workspaces(&found, folder, 0) > 0;
    free_paths(&found);
    return holds;
}

static struct student *enrol(struct roster *roster, const char *name, const char *folder)
{
    struct student *student = MEM_APPEND(roster->students, roster->count);
    student->name = mem_string(name);
    if (folder)
        submission_gather(student, folder);
    return student;
}

// A folder that holds several workspaces may be a group or one student's versions: mark them all.
static void enrol_folder(struct roster *roster, const char *folder, const char *name)
{
    struct path_list found = {0};
    find_workspaces(&found, folder, 0);
    if (found.count == 0)
        enrol(roster, name, folder);
    for (int i = 0; i < found.count; i++) {
        char *longer = buf_format("%s%s", name, found.items[i] + strlen(folder));
        struct student *student = enrol(roster, found.count > 1 ? longer : name, found.items[i]);
        if (found.count > 1)
            submission_note(student, "one of %d workspaces in %s", found.count, name);
        free(longer);
    }
    free_paths(&found);
}

static void enrol_archive(struct roster *roster, const char *path, const char *name)
{
    char *stem = mem_substring(name, submission_archive_stem(name));
    char *unpacked = mem_substring(path, submission_archive_stem(path));
    if (!file_is_folder(unpacked))
        submission_note(enrol(roster, stem, NULL), "%s is not unpacked", name);
    free(unpacked);
    free(stem);
}

// One student's upload may be a workspace, what is inside its exercises/, or loose files. A stray
// exercise file among students' folders does not make the class one student, nor does a stray
// exercises/ beside their workspaces.
static bool is_one_submission(const char *folder, char **names)
{
    int loose = 0, lessons = 0, others = 0, workspaces = 0;
    for (; *names; names++) {
        char *path = buf_format("%s/%s", folder, *names);
        bool lesson = strcmp(*names, "exercises") == 0;
        for (int i = 0; i < EXERCISE_COUNT; i++)
            lesson |= strcmp(*names, exercise_list[i]->lesson) == 0;
        if (!file_is_folder(path))
            loose += submission_exercise(*names) >= 0;
        else if (strcmp(*names, "__MACOSX") != 0 && holds_workspace(path))
            workspaces++;
        else if (!submission_is_clutter(*names) && !submission_is_feedback(path))
            *(lesson ? &lessons : &others) += 1;
        free(path);
    }
    return workspaces == 0 &&
           (submission_is_workspace(folder) || (loose + lessons > 0 && others == 0));
}

static bool is_student(const char *root, const char *path, const char *skipped)
{
    const char *name = strrchr(path, '/') + 1;
    if (strcmp(name, "__MACOSX") == 0 || (skipped && strcmp(path, skipped) == 0))
        return false;
    if ((strcmp(name, "exercises") == 0 || strcmp(name, "kit") == 0) &&
        submission_is_workspace(root))
        return holds_workspace(path);
    return !submission_is_feedback(path);
}

static void enrol_class(struct roster *roster, const char *root, char **names, const char *skip)
{
    if (submission_is_workspace(root)) {
        char *own = buf_format("%s/exercises", root);
        submission_note(enrol(roster, ".", own),
                        "this is the exercises/ beside the students' folders");
        free(own);
    }
    char *skipped = realpath(skip, NULL);
    for (; *names; names++) {
        char *path = buf_format("%s/%s", root, *names);
        if (!file_is_folder(path) && submission_archive_stem(*names) > 0)
            enrol_archive(roster, path, *names);
        if (file_is_folder(path) && is_student(root, path, skipped))
            enrol_folder(roster, path, *names);
        free(path);
    }
    free(skipped);
}

void roster_find(struct roster *roster, const char *folder, const char *skip)
{
    *roster = (struct roster){0};
    char *root = realpath(folder, NULL);
    if (!root)
        return;
    char **names = file_list(root);
    if (is_one_submission(root, names))
        enrol(roster, strrchr(root, '/') + 1, root);
    else
        enrol_class(roster, root, names, skip);
    file_list_free(names);
    free(root);
}

int roster_find_one(struct roster *roster, const char *folder)
{
    *roster = (struct roster){0};
    char *root = file_is_folder(folder) ? realpath(folder, NULL) : NULL;
    if (!root)
        return 0;
    struct path_list found = {0};
    int side_by_side = find_workspaces(&found, root, 0);
    struct student *student =
        enrol(roster, strrchr(root, '/') + 1, found.count > 0 ? found.items[0] : root);
    for (int i = 1; i < found.count; i++)
        submission_note(student, "%s is a second workspace, and was not marked",
                        found.items[i] + strlen(root) + 1);
    free_paths(&found);
    free(root);
    return side_by_side;
}

void roster_free(struct roster *roster)
{
    for (int row = 0; row < roster->count; row++) {
        struct student *each = &roster->students[row];
        for (int i = 0; i < EXERCISE_COUNT; i++)
            free(each->files[i]);
        buf_free(&each->notes);
        free(each->name);
    }
    free(roster->students);
}
