// The lessons on offer: those that ship, then those in the folders of $MECHTUTOR_PATH.
#ifndef LESSON_COURSE_H
#define LESSON_COURSE_H

#include "lesson/lesson.h"

struct course {
    struct lesson **lessons;
    int count;
    char **warnings; // one for each lesson that could not be loaded
    int warning_count;
};

void course_load(struct course *course);
void course_load_brief(struct course *course); // each lesson as LESSON_BRIEF
// The same, with a fresh copy of `open`, if that is not NULL, in place of any of its name.
void course_load_with(struct course *course, const struct lesson *open);
void course_free(struct course *course);

// The heading that goes above that lesson in a list; NULL if it goes on from the one before.
const char *course_heading(const struct course *course, int index);

int course_number(const char *path); // its place from 1 among the files on offer, or 0; reads none

// Loads one lesson by name, or by the path of its file or folder. The caller frees it.
// `unknown` tells a name that matches nothing from a file that is broken.
struct lesson *course_open(const char *name_or_path, bool *unknown, struct error *error);

// The files of the lessons on offer, and of the models that ship as examples. NULL-ended, for
// file_list_free.
char **course_files_on_offer(void);
char **course_examples(void);

// A scene that ships; or the first model of what course_open would open, or with FILE:NAME another.
// Then `owner` is that lesson, for the caller to free, and otherwise NULL. Its steps may be broken.
const struct scene *course_open_scene(const char *name_or_path, struct lesson **owner,
                                      struct error *error);

// The lesson files at `path`: itself, its lesson.md, or else its *.md and */lesson.md.
// NULL-ended, for file_list_free.
char **course_files(const char *path);

#endif
