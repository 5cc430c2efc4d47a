// Predictions and challenges.
#include "lesson/goals.h"
#include "progress/first_answer.h"
#include "tutor/tutor.h"
#include "tutor/words.h"

#include <stdlib.h>

void tutor_mark_answer(struct tutor *tutor, int choice)
{
    const struct prediction *prediction = tutor->step->prediction;
    struct setup changed = prediction_setup(tutor->step);
    struct outcome before = outcome_run(&tutor->step->setup), now = outcome_run(&changed);
    tutor->verdict = (struct prediction_result){
        .answer = choice,
        .right = prediction_right_choice(prediction, (struct trial){&tutor->step->setup, &before},
                                         (struct trial){&changed, &now}),
        .before = prediction_watched(prediction, &before),
        .now = prediction_watched(prediction, &now),
        .blew_up = now.diverged};
}

void tutor_answer(struct tutor *tutor, int choice)
{
    const struct prediction *prediction = tutor->step->prediction;
    if (!prediction) {
        tutor_say(tutor, "%s To set a value, type = first.",
                  tutor->step->question_count ? "T asks this step's questions."
                                              : "There is no question here.");
        return;
    }
    if (choice < 0 || choice >= prediction->choice_count) {
        tutor_say(tutor, "Answer with a number from 1 to %d.", prediction->choice_count);
        return;
    }
    tutor_mark_answer(tutor, choice);
    if (!*tutor_fact(tutor, FACT_ANSWER)) {
        tutor_note(tutor, FACT_ANSWER, prediction->choices[choice].text);
        tutor_note(tutor, FACT_PREDICTED, choice == tutor->verdict.right ? "right" : "wrong");
    }
    // The question is about the step as it was written, whatever has been tried since.
    tutor->baseline = tutor->step->setup;
    tutor->changed = NONE;
    tutor->moved = 0;
    tutor_set(tutor, prediction->change.param, prediction->change.value);
}

void tutor_note_tried(struct tutor *tutor, int param)
{
    const struct prediction *prediction = tutor->step->prediction;
    if (tutor->progress && prediction && prediction->change.param == param)
        first_answer_note_tried(tutor->progress, tutor->lesson->name, tutor->step->name);
}

void tutor_add_result(struct buf *out, const struct tutor *tutor)
{
    const struct prediction *prediction = tutor->step->prediction;
    const struct quantity *watched =
        scene_quantity(tutor->current.scene, prediction->watch_kind, prediction->watch);
    if (tutor->verdict.blew_up)
        buf_add(out, "the run blew up");
    else
        words_add_change(out, watched, tutor->verdict.before, tutor->verdict.now);
}

unsigned tutor_overlays(const struct tutor *tutor)
{
    const struct step *step = tutor->step;
    return step->overlays | (tutor->verdict.answer == NONE ? 0 : step->prediction->overlays);
}

bool tutor_solution_shown(const struct tutor *tutor)
{
    return tutor->step->challenge && tutor->hints > tutor->step->challenge->hint_count;
}

void tutor_hint(struct tutor *tutor)
{
    const struct challenge *challenge = tutor->step->challenge;
    buf_clear(&tutor->message);
    if (!challenge) {
        tutor_say(tutor, "Hints are for challenges and exercises, and this step is neither.");
        return;
    }
    if (tutor_solution_shown(tutor))
        return;
    tutor->hints++;
    if (tutor_solution_shown(tutor)) {
        if (!*tutor_fact(tutor, FACT_CHALLENGE))
            tutor_note(tutor, FACT_CHALLENGE, "shown");
    } else if (tutor->hints > strtol(tutor_fact(tutor, FACT_HINTS), NULL, 10)) {
        char *count = buf_format("%d", tutor->hints);
        tutor_note(tutor, FACT_HINTS, count);
        free(count);
    }
}

void tutor_check_goals(struct tutor *tutor)
{
    const struct challenge *challenge = tutor->step->challenge;
    tutor->met = challenge &&
                 challenge_is_met(challenge, (struct trial){&tutor->current, &tutor->now.outcome});
    if (tutor->met && !*tutor_fact(tutor, FACT_CHALLENGE))
        tutor_note(tutor, FACT_CHALLENGE, "met");
}
