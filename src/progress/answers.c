#include "progress/answers.h"

#include <stdlib.h>
#include <string.h>

// A question's facts are a prediction's, with its name after a dot. The caller frees the result.
static char *fact_name(struct asked asked, const char *fact)
{
    return buf_format("%s%s%s", fact, asked.question ? "." : "",
                      asked.question ? asked.question->name : "");
}

static const char *get(const struct progress *progress, struct asked asked, const char *fact)
{
    char *name = fact_name(asked, fact);
    const char *value =
        progress ? progress_get(progress, asked.lesson->name, asked.step->name, name) : "";
    free(name);
    return value;
}

static void set(struct progress *progress, struct asked asked, const char *fact, const char *value)
{
    char *name = fact_name(asked, fact);
    progress_set(progress, asked.lesson->name, asked.step->name, name, value);
    free(name);
}

enum answer_record answers_record(const struct progress *progress, struct asked asked)
{
    const char *first = get(progress, asked, FACT_PREDICTED);
    if (strcmp(first, "wrong") != 0)
        return *first ? ANSWER_RIGHT : ANSWER_OPEN;
    return *get(progress, asked, FACT_CORRECTED) ? ANSWER_RIGHT_LATER : ANSWER_MISSED;
}

bool answers_task_open(const struct progress *progress, const struct lesson *lesson,
                       const struct step *step)
{
    struct asked task = {lesson, step, NULL};
    return (step->prediction && !*get(progress, task, FACT_ANSWER)) ||
           (step->challenge && !*get(progress, task, FACT_CHALLENGE));
}

void answers_note(struct progress *progress, struct asked asked, const char *answer, bool right)
{
    enum answer_record record = answers_record(progress, asked);
    if (record == ANSWER_OPEN) {
        set(progress, asked, FACT_ANSWER, answer);
        set(progress, asked, FACT_PREDICTED, right ? "right" : "wrong");
    } else if (record == ANSWER_MISSED && right) {
        set(progress, asked, FACT_CORRECTED, answer);
    }
}

struct answer_counts answers_to_questions(const struct progress *progress,
                                          const struct lesson *lesson, const struct step *step)
{
    struct answer_counts counts = {0};
    for (int i = 0; i < step->question_count; i++)
        counts.of[answers_record(progress, (struct asked){lesson, step, &step->questions[i]})]++;
    return counts;
}

int answers_missed(const struct progress *progress, const struct lesson *lesson)
{
    int missed = 0;
    for (int i = 0; i < lesson->step_count; i++) {
        const struct step *step = &lesson->steps[i];
        missed += answers_to_questions(progress, lesson, step).of[ANSWER_MISSED];
        missed += step->prediction &&
                  answers_record(progress, (struct asked){lesson, step, NULL}) == ANSWER_MISSED;
    }
    return missed;
}
