#include "progress/place.h"

#include <stdlib.h>
#include <string.h>

#define LAST_SECOND 253402300799LL // of the year 9999

// The fact names its step, because release 0.1.0 moves on without changing it.
static char *moved_value(long long time, const char *lesson, const char *step)
{
    return buf_format("%lld %s/%s", time, lesson, step);
}

struct learner_place place_get(const struct progress *progress)
{
    struct learner_place place = {.lesson = progress_get(progress, "", "", FACT_LESSON)};
    place.step = progress_get(progress, place.lesson, "", FACT_PLACE);
    const char *moved = progress_get(progress, "", "", FACT_MOVED);
    long long time = strtoll(moved, NULL, 10);
    char *expected = moved_value(time, place.lesson, place.step);
    if (strcmp(moved, expected) == 0 && time > 0 && time <= LAST_SECOND)
        place.since = (time_t)time;
    free(expected);
    return place;
}

void place_note(struct progress *progress, const char *lesson, const char *step, time_t now)
{
    struct learner_place was = place_get(progress);
    if (strcmp(was.lesson, lesson) == 0 && strcmp(was.step, step) == 0)
        return;
    char *moved = moved_value(now, lesson, step);
    progress_set(progress, "", "", FACT_MOVED, moved);
    progress_set(progress, lesson, "", FACT_PLACE, step);
    progress_set(progress, "", "", FACT_LESSON, lesson);
    free(moved);
}
