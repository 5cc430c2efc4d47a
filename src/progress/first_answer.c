// What outlasts a reset belongs to no lesson, and has LESSON/STEP for its step. So a release that
// knows nothing of it also keeps it, through its own resets too.
#include "progress/first_answer.h"

#include <stdlib.h>
#include <string.h>

static char *lasting_step(const char *lesson, const char *step)
{
    return buf_format("%s/%s", lesson, step);
}

struct first_answer first_answer_get(const struct progress *progress, const char *lesson,
                                     const char *step)
{
    char *lasting = lasting_step(lesson, step);
    if (*progress_get(progress, "", lasting, FACT_ANSWER)) {
        lesson = "";
        step = lasting;
    }
    struct first_answer first = {
        .text = progress_get(progress, lesson, step, FACT_ANSWER),
        .right = strcmp(progress_get(progress, lesson, step, FACT_PREDICTED), "right") == 0,
        .tried = *progress_get(progress, "", lasting, FACT_TRIED) != '\0'};
    free(lasting);
    return first;
}

void first_answer_note_tried(struct progress *progress, const char *lesson, const char *step)
{
    if (*first_answer_get(progress, lesson, step).text)
        return;
    char *lasting = lasting_step(lesson, step);
    progress_set(progress, "", lasting, FACT_TRIED, "yes");
    free(lasting);
}

void first_answers_keep(const struct facts *facts, const char *lesson, struct facts *kept)
{
    for (int i = 0; i < facts->count; i++) {
        const struct fact *fact = &facts->all[i];
        if (strcmp(fact->lesson, lesson) != 0 || strcmp(fact->name, FACT_ANSWER) != 0)
            continue;
        char *lasting = lasting_step(lesson, fact->step);
        struct fact_key answer = {"", lasting, FACT_ANSWER};
        if (!*facts_get(facts, answer)) {
            facts_append(kept, answer, fact->value);
            facts_append(kept, (struct fact_key){"", lasting, FACT_PREDICTED},
                         facts_get(facts, (struct fact_key){lesson, fact->step, FACT_PREDICTED}));
        }
        free(lasting);
    }
}
