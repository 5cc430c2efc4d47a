// The reference laws, for a learner's file to call. They are weak, so that learner.h can take
// away the one that the learner is to write.
#include "laws/table.h"

#define WEAK(name, file) __typeof__(law_##name) law_##name __attribute__((weak));
LAWS(WEAK)

// NOLINTBEGIN(bugprone-suspicious-include)
#include "laws/archerfish.c"
#include "laws/arm.c"
#include "laws/damper.c"
#include "laws/missile.c"
#include "laws/motors.c"
#include "laws/snake.c"
// NOLINTEND(bugprone-suspicious-include)
