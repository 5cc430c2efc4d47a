// Drawing an exercise's cases, and working out what its solution and mistakes answer.
#ifndef CLASSROOM_OWN_CASES_H
#define CLASSROOM_OWN_CASES_H

#include "classroom/own/folder.h"

// Fills both tables, the same each time. False, with a problem, if a file does not run or if the
// solution is not finite, is not repeatable or does no work.
bool own_cases_work_out(struct own_folder *own);

#endif
