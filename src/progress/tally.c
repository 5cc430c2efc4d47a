#include "progress/progress.h"

#include <string.h>

// Only steps that the lesson has now are counted, and only for what they now ask.
struct tally progress_tally(const struct progress *progress, const struct lesson *lesson)
{
    struct tally tally = {.steps = lesson->step_count};
    for (int i = 0; i < lesson->step_count; i++) {
        const struct step *step = &lesson->steps[i];
        tally.seen += *progress_get(progress, lesson->name, step->name, FACT_SEEN) != '\0';
        if (step->prediction) {
            const char *result = progress_get(progress, lesson->name, step->name, FACT_PREDICTED);
            tally.predictions++;
            tally.predicted += *result != '\0';
            tally.predicted_right += strcmp(result, "right") == 0;
        }
        if (step->challenge) {
            const char *result = progress_get(progress, lesson->name, step->name, FACT_CHALLENGE);
            tally.challenges++;
            tally.met += strcmp(result, "met") == 0;
        }
        if (step->exercise) {
            const char *result = progress_get(progress, lesson->name, step->name, FACT_EXERCISE);
            tally.exercises++;
            tally.passed += strcmp(result, "passed") == 0;
        }
    }
    return tally;
}
