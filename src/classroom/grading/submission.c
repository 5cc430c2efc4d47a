#include "classroom/grading/submission.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/nearest.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MAX_NOTE_BYTES = 400, FEEDBACK_BYTES = 1 << 20 };

void submission_note(struct student *student, const char *format, ...)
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
bool submission_is_real(const char *path, mode_t kind)
{
    struct stat status;
    return lstat(path, &status) == 0 && (status.st_mode & S_IFMT) == kind;
}

bool submission_is_clutter(const char *name)
{
    return strcmp(name, "__MACOSX") == 0 || strcmp(name, "kit") == 0;
}

int submission_exercise(const char *file_name)
{
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        size_t length = strlen(exercise_list[i]->name);
        if (strncasecmp(file_name, exercise_list[i]->name, length) == 0 &&
            strcasecmp(file_name + length, ".c") == 0)
            return i;
    }
    return -1;
}

size_t submission_archive_stem(const char *name)
{
    static const char *const endings[] = {".zip", ".tar.gz", ".tar.xz", ".tgz",
                                          ".tar", ".7z",     ".rar"};
    for (int i = 0; i < COUNT(endings); i++)
        if (text_ends_with(name, endings[i]))
            return strlen(name) - strlen(endings[i]);
    return 0;
}

bool submission_is_workspace(const char *folder)
{
    bool found = false;
    for (int i = 0; i < EXERCISE_COUNT && !found; i++) {
        char *lesson = buf_format("%s/exercises/%s", folder, exercise_list[i]->lesson);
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
    bool found = text_ends_with(name, ".txt") && submission_is_real(path, S_IFREG) &&
                 file_read(path, FEEDBACK_BYTES, &text, &error) &&
                 strncmp(buf_text(&text), FEEDBACK_HEADING, strlen(FEEDBACK_HEADING)) == 0;
    buf_free(&text);
    free(path);
    return found;
}

// It is known by what it holds, as it may have any name. A marking cut short leaves it empty.
bool submission_is_feedback(const char *folder)
{
    char **names = file_list(folder);
    bool feedback = *names || text_ends_with(folder, "-feedback");
    for (char **name = names; *name && feedback; name++)
        feedback = is_feedback_file(folder, *name);
    file_list_free(names);
    return feedback;
}

// The exercise that snell.c.txt, "snell (1).c" or snel.c was meant to be; or NULL.
static const char *meant_exercise(const char *name)
{
    static const char *const by_products[] = {".bak", "~", ".orig", ".o"};
    for (int i = 0; i < COUNT(by_products); i++)
        if (text_ends_with(name, by_products[i]))
            return NULL;
    bool is_c = text_ends_with(name, ".c") || strstr(name, ".c.");
    char *stem = mem_substring(name, strcspn(name, "."));
    struct nearest nearest = {.typed = stem};
    const char *within = NULL;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        nearest_offer(&nearest, exercise_list[i]->name);
        if (is_c && strstr(stem, exercise_list[i]->name))
            within = exercise_list[i]->name;
    }
    free(stem);
    int two_slips = 4;
    return nearest.distance <= (is_c ? two_slips : 0) ? nearest.best : within;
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
    int index = submission_exercise(name);
    if (submission_archive_stem(name) > 0) {
        submission_note(student, "%s is not unpacked", shown);
    } else if (index < 0) {
        const char *meant = meant_exercise(name);
        if (meant)
            submission_note(student, "%s was not marked: the exercise's file is %s.c", shown,
                            meant);
        else if (text_ends_with(name, ".c"))
            submission_note(student, "%s is not an exercise", shown);
    } else if (!submission_is_real(path, S_IFREG)) {
        submission_note(student, "%s is a link or a special file, and was not read", shown);
    } else if (student->files[index] && !is_in_place(path, index)) {
        submission_note(student, "%s is a second copy, and was not marked", shown);
    } else {
        if (student->files[index])
            submission_note(student, "%s is a second copy, and was not marked",
                            student->files[index] + root_length + 1);
        free(student->files[index]);
        student->files[index] = mem_string(path);
    }
}

static void gather(struct student *student, const char *folder, size_t root_length, int depth)
{
    if (access(folder, R_OK | X_OK) != 0)
        submission_note(student, "%s cannot be read", strrchr(folder, '/') + 1);
    char **names = file_list(folder);
    for (char **name = names; *name; name++) {
        char *path = buf_format("%s/%s", folder, *name);
        if (submission_is_real(path, S_IFDIR)) {
            if (depth < SUBMISSION_MAX_DEPTH && !submission_is_clutter(*name) &&
                !submission_is_workspace(path) && !submission_is_feedback(path))
                gather(student, path, root_length, depth + 1);
        } else if (file_is_folder(path)) {
            submission_note(student, "%s is a link, and was not followed", path + root_length + 1);
        } else {
            take_file(student, path, root_length);
        }
        free(path);
    }
    file_list_free(names);
}

void submission_gather(struct student *student, const char *folder)
{
    gather(student, folder, strlen(folder), 0);
}
