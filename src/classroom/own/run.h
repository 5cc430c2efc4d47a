// Running a teacher's solution or mistake, compiled and confined as a student's file is.
#ifndef CLASSROOM_OWN_RUN_H
#define CLASSROOM_OWN_RUN_H

#include "classroom/marking/verdict.h"
#include "classroom/own/folder.h"

// Fills in an answer for each question, or adds a problem to the file.
bool own_run(struct own_folder *own, struct own_file *file, const struct law_call *questions,
             int count, struct answer *answers);

// Adds the verdict's report as a problem, at the line that the compiler names if it names one.
bool own_run_blame(const struct own_folder *own, struct own_file *file, struct verdict verdict);

#endif
