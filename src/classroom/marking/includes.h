// Whether a learner's file has reached a solution by its path.
#ifndef CLASSROOM_MARKING_INCLUDES_H
#define CLASSROOM_MARKING_INCLUDES_H

#include <stdbool.h>

// `rule` is the file that the compiler's -MD wrote in the present folder. True if it lists, outside
// that folder, a C file or any file that names the exercise's function.
bool includes_reach_a_solution(const char *rule, const char *exercise);

#endif
