// Read before a learner's file, with LAW defined as the function that it has to define.
#include "laws/laws.h"

#define LEARNER_QUOTE(name) #name
#define LEARNER_NAME(name) LEARNER_QUOTE(name)

// An alias must be defined in the same file, so the reference cannot stand in for a missing law.
#ifdef LAW
extern __typeof__(LAW) learner_law __attribute__((alias(LEARNER_NAME(LAW))));
#endif
