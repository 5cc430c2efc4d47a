#include "lesson/course.h"

#include "base/file.h"
#include "base/mem.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Progress is kept under a lesson's name, so two cannot share one.
static bool name_is_free(const struct course *course, const struct lesson *lesson,
                         struct error *error)
{
    for (int i = 0; i < course->count; i++)
        if (strcasecmp(course->lessons[i]->name, lesson->name) == 0)
            return error_set(error, "%.200s is left out, as %.200s is also named '%.80s'",
                             lesson->path, course->lessons[i]->path, lesson->name);
    return true;
}

static void load(struct course *course, enum lesson_depth depth)
{
    *course = (struct course){0};
    char **paths = course_files_on_offer();
    for (char **path = paths; *path; path++) {
        struct error error;
        struct lesson *lesson = NULL;
        if (!file_exists(*path))
            error_set(&error, "there are no lessons at %.400s: it does not exist", *path);
        else
            lesson = lesson_load_to(*path, depth, &error);
        if (lesson && name_is_free(course, lesson, &error)) {
            course->lessons = mem_grow(course->lessons, (size_t)course->count, sizeof(void *));
            course->lessons[course->count++] = lesson;
        } else {
            *MEM_APPEND(course->warnings, course->warning_count) = mem_string(error.text);
            lesson_free(lesson);
        }
    }
    file_list_free(paths);
}

void course_load(struct course *course)
{
    load(course, LESSON_WHOLE);
}

void course_load_brief(struct course *course)
{
    load(course, LESSON_BRIEF);
}

void course_load_with(struct course *course, const struct lesson *open)
{
    course_load(course);
    int place = 0;
    while (open && place < course->count &&
           strcasecmp(course->lessons[place]->name, open->name) != 0)
        place++;
    struct error ignored;
    bool listed = place < course->count;
    if (!open || (listed && strcmp(course->lessons[place]->path, open->path) == 0))
        return;
    struct lesson *copy = lesson_load(open->path, &ignored);
    if (!copy)
        return;
    if (listed)
        lesson_free(course->lessons[place]);
    else
        course->lessons = mem_grow(course->lessons, (size_t)course->count++, sizeof(void *));
    course->lessons[place] = copy;
}

const char *course_heading(const struct course *course, int index)
{
    const char *own = course->lessons[index]->section;
    const char *above = index > 0 ? course->lessons[index - 1]->section : NULL;
    if (!own)
        return above ? "Other lessons" : NULL;
    return above && strcmp(own, above) == 0 ? NULL : own;
}

void course_free(struct course *course)
{
    for (int i = 0; i < course->count; i++)
        lesson_free(course->lessons[i]);
    for (int i = 0; i < course->warning_count; i++)
        free(course->warnings[i]);
    free(course->lessons);
    free(course->warnings);
    *course = (struct course){0};
}
