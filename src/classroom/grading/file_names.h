// What the name of a file in a submission says about it.
#ifndef CLASSROOM_GRADING_FILE_NAMES_H
#define CLASSROOM_GRADING_FILE_NAMES_H

#include "classroom/checks/exercise.h"

// Each gives an exercise's index, or -1.
int file_name_exercise(struct exercise_set exercises, const char *name); // snell.c, in any case
int file_name_numbered(struct exercise_set exercises,
                       const char *name); // that, snell-1.c or "snell (1).c"
int file_name_meant(struct exercise_set exercises,
                    const char *name); // those, snell.c.txt, snel.c or ann_snell.c

bool file_name_is_answers(const char *name); // answers.txt, answers-1.txt or ann_answers.txt.txt

size_t file_name_archive_stem(const char *name); // its length; 0 if it is not an archive
bool file_name_can_unpack(const char *name);     // of an archive: it is for unzip or tar
bool file_name_is_source(const char *name);      // of C or C++
bool file_name_is_backup(const char *name);

// Made by a program or handed out, and so nobody's work.
bool file_name_is_clutter(const char *name);

#endif
