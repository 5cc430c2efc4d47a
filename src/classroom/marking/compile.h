// Compiling a learner's file into a library. For use inside a job.
#ifndef CLASSROOM_MARKING_COMPILE_H
#define CLASSROOM_MARKING_COMPILE_H

#include "classroom/checks/exercise.h"
#include "classroom/marking/verdict.h"

#include <stdbool.h>

#define COMPILE_LIBRARY "./learner.so"
#define COMPILE_SYMBOL "learner_law" // see data/kit/learner.h

// Compiles the laws that a learner's file may call, and adds the object file to `object`.
bool compile_others(struct buf *object, struct verdict *failure);

// Makes COMPILE_LIBRARY from the text of NAME.c. Adds the compiler's first warning to `warning`.
bool compile_learner(const struct exercise *exercise, const struct buf *source,
                     const struct buf *others, struct buf *warning, struct verdict *failure);

#endif
