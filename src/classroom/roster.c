#include "classroom/roster.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_DEPTH = 8, MAX_NOTE_BYTES = 400 };

struct paths {
    char **items;
    int count;
};

void roster_note(struct student *student, const char *format, ...)
{
    if (student->notes.length > MAX_NOTE_BYTES) {
        buf_add(&student->notes, text_ends_with(student->notes.data, "...") ? "" : "; ...");
        return;
    }
    buf_add(&student->notes, student->notes.length > 0 ? "; " : "");
    va_list arguments;
    va_start(arguments, format);
    buf_addv(&student->notes, format, arguments);
    va_end(arguments);
}

// A link could lead to someone else's work, or to a file that only the teacher may read.
static bool is_real(const char *path, mode_t kind)
{
    struct stat status;
    return lstat(path, &status) == 0 && (status.st_mode & S_IFMT) == kind;
}

static bool is_clutter(const char *name)
{
    return strcmp(name, "__MACOSX") == 0 || strcmp(name, "kit") == 0;
}

static int exercise_in(const char *file_name)
{
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        size_t length = strlen(exercise_list[i]->name);
        if (strncasecmp(file_name, exercise_list[i]->name, length) == 0 &&
            strcasecmp(file_name + length, ".c") == 0)
            return i;
    }
    return -1;
}

static size_t archive_stem(const char *name) // 0 if it is not an archive
{
    static const char *const endings[] = {".zip", ".tar.gz", ".tar.xz", ".tgz",
                                          ".tar", ".7z",     ".rar"};
    for (int i = 0; i < COUNT(endings); i++)
        if (text_ends_with(name, endings[i]))
            return strlen(name) - strlen(endings[i]);
    return 0;
}

static bool is_workspace(const char *folder)
{
    bool found = false;
    for (int i = 0; i < EXERCISE_COUNT && !found; i++) {
        char *lesson = buf_format("%s/exercises/%s", folder, exercise_list[i]->lesson);
        found = file_is_folder(lesson);
        free(lesson);
    }
    return found;
}

static void find_workspaces(struct paths *found, const char *folder, int depth)
{
    if (is_workspace(folder)) {
        *MEM_APPEND(found->items, found->count) = mem_string(folder);
        return;
    }
    char **names = file_list(folder);
    for (char **name = names; *name && depth < MAX_DEPTH; name++) {
        char *path = buf_format("%s/%s", folder, *name);
        if (strcmp(*name, "__MACOSX") != 0 && is_real(path, S_IFDIR))
            find_workspaces(found, path, depth + 1);
        free(path);
    }
    file_list_free(names);
}

static bool is_in_place(const char *path, int index)
{
    char *place =
        buf_format("/exercises/%s/%s.c", exercise_list[index]->lesson, exercise_list[index]->name);
    bool in_place = text_ends_with(path, place);
    free(place);
    return in_place;
}

// Of two files with one name, the one in the usual place is marked.
static void take_file(struct student *student, const char *path, size_t root_length)
{
    const char *name = strrchr(path, '/') + 1, *shown = path + root_length + 1;
    int index = exercise_in(name);
    if (archive_stem(name) > 0) {
        roster_note(student, "%s is not unpacked", shown);
    } else if (index < 0) {
        if (text_ends_with(name, ".c"))
            roster_note(student, "%s is not an exercise", shown);
    } else if (!is_real(path, S_IFREG)) {
        roster_note(student, "%s is a link or a special file, and was not read", shown);
    } else if (student->files[index] && !is_in_place(path, index)) {
        roster_note(student, "%s is a second copy, and was not marked", shown);
    } else {
        if (student->files[index])
            roster_note(student, "%s is a second copy, and was not marked",
                        student->files[index] + root_length + 1);
        free(student->files[index]);
        student->files[index] = mem_string(path);
    }
}

static void gather(struct student *student, const char *folder, size_t root_length, int depth)
{
    if (access(folder, R_OK | X_OK) != 0)
        roster_note(student, "%s cannot be read", strrchr(folder, '/') + 1);
    char **names = file_list(folder);
    for (char **name = names; *name; name++) {
        char *path = buf_format("%s/%s", folder, *name);
        if (is_real(path, S_IFDIR)) {
            if (depth < MAX_DEPTH && !is_clutter(*name))
                gather(student, path, root_length, depth + 1);
        } else if (file_is_folder(path)) {
            roster_note(student, "%s is a link, and was not followed", path + root_length + 1);
        } else {
            take_file(student, path, root_length);
        }
        free(path);
    }
    file_list_free(names);
}

static struct student *enrol(struct roster *roster, const char *name, const char *folder)
{
    struct student *student = MEM_APPEND(roster->students, roster->count);
    student->name = mem_string(name);
    if (folder)
        gather(student, folder, strlen(folder), 0);
    return student;
}

// A folder that holds several workspaces may be a group or one student's versions: mark them all.
static void enrol_folder(struct roster *roster, const char *folder, const char *name)
{
    struct paths found = {0};
    find_workspaces(&found, folder, 0);
    if (found.count == 0)
        enrol(roster, name, folder);
    for (int i = 0; i < found.count; i++) {
        char *longer = buf_format("%s%s", name, found.items[i] + strlen(folder));
        struct student *student = enrol(roster, found.count > 1 ? longer : name, found.items[i]);
        if (found.count > 1)
            roster_note(student, "one of %d workspaces in %s", found.count, name);
        free(longer);
        free(found.items[i]);
    }
    free(found.items);
}

static void enrol_archive(struct roster *roster, const char *path, const char *name)
{
    char *stem = mem_substring(name, archive_stem(name));
    char *unpacked = mem_substring(path, archive_stem(path));
    if (!file_is_folder(unpacked))
        roster_note(enrol(roster, stem, NULL), "%s is not unpacked", name);
    free(unpacked);
    free(stem);
}

// One student's upload may be a workspace, what is inside its exercises/, or loose files. A stray
// exercise file among students' folders does not make the class one student.
static bool is_one_submission(const char *folder, char **names)
{
    int loose = 0, lessons = 0, others = 0;
    for (; *names; names++) {
        char *path = buf_format("%s/%s", folder, *names);
        bool lesson = strcmp(*names, "exercises") == 0;
        for (int i = 0; i < EXERCISE_COUNT; i++)
            lesson |= strcmp(*names, exercise_list[i]->lesson) == 0;
        if (!file_is_folder(path))
            loose += exercise_in(*names) >= 0;
        else if (!is_clutter(*names))
            *(lesson ? &lessons : &others) += 1;
        free(path);
    }
    return is_workspace(folder) || (loose + lessons > 0 && others == 0);
}

void roster_find(struct roster *roster, const char *folder, const char *skip)
{
    *roster = (struct roster){0};
    char *root = realpath(folder, NULL), *skipped = realpath(skip, NULL);
    char **names = file_list(root ? root : "");
    bool single = root && is_one_submission(root, names);
    if (single)
        enrol(roster, strrchr(root, '/') + 1, root);
    for (char **name = names; *name && !single; name++) {
        char *path = buf_format("%s/%s", root, *name);
        if (!file_is_folder(path) && archive_stem(*name) > 0)
            enrol_archive(roster, path, *name);
        if (file_is_folder(path) && strcmp(*name, "__MACOSX") != 0 &&
            !(skipped && strcmp(path, skipped) == 0))
            enrol_folder(roster, path, *name);
        free(path);
    }
    file_list_free(names);
    free(skipped);
    free(root);
}

void roster_free(struct roster *roster)
{
    for (struct student *each = roster->students; each < roster->students + roster->count; each++) {
        for (int i = 0; i < EXERCISE_COUNT; i++)
            free(each->files[i]);
        buf_free(&each->notes);
        free(each->name);
    }
    free(roster->students);
}
