#include "support/shipped.h"

#include <stdlib.h>

void shipped_load(struct course *course)
{
    unsetenv("MECHTUTOR_PATH");
    course_load(course);
    if (course->count == 0)
        abort();
}
