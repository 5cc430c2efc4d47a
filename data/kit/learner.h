// Read before a learner's file, with LAW defined as the function that it has to define.
#include "laws/laws.h"

#define LEARNER_QUOTE(name) #name
#define LEARNER_NAME(name) LEARNER_QUOTE(name)
#define LEARNER_SYMBOL(name) __asm__(LEARNER_NAME(__USER_LABEL_PREFIX__) LEARNER_NAME(name))

// To the linker the learner's law is learner_law, which nothing else defines. A trap takes the
// law's own name, so the reference can neither stand in for a missing law nor be called.
#ifdef LAW
extern __typeof__(LAW) LAW LEARNER_SYMBOL(learner_law);
__typeof__(LAW) *const learner_law_required = LAW;

void learner_trap(void) LEARNER_SYMBOL(LAW);
void learner_trap(void)
{
    __builtin_trap();
}
#endif
