#include "tutor/quiz.h"

#include "base/mem.h"
#include "lesson/formula.h"

#include <stdlib.h>
#include <string.h>

static void include_if(struct quiz *quiz, struct asked asked, enum answer_record wanted)
{
    if (answers_record(quiz->progress, asked) == wanted)
        *MEM_APPEND(quiz->items, quiz->count) = asked;
}

int quiz_unanswered(const struct tutor *tutor)
{
    return answers_to_questions(tutor->progress, tutor->lesson, tutor->step).of[ANSWER_OPEN];
}

bool quiz_open_step(struct quiz *quiz, const struct tutor *tutor, struct error *error)
{
    const struct step *step = tutor->step;
    *quiz = (struct quiz){.progress = tutor->progress};
    bool again = quiz_unanswered(tutor) == 0;
    for (int i = 0; i < step->question_count; i++) {
        struct asked asked = {tutor->lesson, step, &step->questions[i]};
        if (again || answers_record(tutor->progress, asked) == ANSWER_OPEN)
            *MEM_APPEND(quiz->items, quiz->count) = asked;
    }
    return quiz->count > 0 ||
           error_set(error, "This step has no questions. The contents, t, shows which do.");
}

bool quiz_open_review(struct quiz *quiz, struct progress *progress, const struct course *course,
                      struct error *error)
{
    *quiz = (struct quiz){.progress = progress, .is_review = true};
    for (int i = 0; i < course->count; i++) {
        const struct lesson *lesson = course->lessons[i];
        for (const struct step *step = lesson->steps; step < lesson->steps + lesson->step_count;
             step++) {
            if (step->prediction)
                include_if(quiz, (struct asked){lesson, step, NULL}, ANSWER_MISSED);
            for (int j = 0; j < step->question_count; j++)
                include_if(quiz, (struct asked){lesson, step, &step->questions[j]}, ANSWER_MISSED);
        }
    }
    return quiz->count > 0 || error_set(error, "Nothing to review: you have no missed answers.");
}

void quiz_close(struct quiz *quiz)
{
    free(quiz->items);
    free(quiz->said);
    *quiz = (struct quiz){0};
}

int quiz_choice_count(const struct quiz *quiz)
{
    const struct asked *asked = &quiz->items[quiz->index];
    return asked->question ? asked->question->choice_count : asked->step->prediction->choice_count;
}

const struct choice *quiz_choices(const struct quiz *quiz)
{
    const struct asked *asked = &quiz->items[quiz->index];
    return asked->question ? asked->question->choices : asked->step->prediction->choices;
}

// The step's own run, and the one with a question's settings or the prediction's change.
struct quiz_runs {
    struct setup setup;
    struct outcome outcomes[2];
    struct trial before, now;
};

static void run_both(struct quiz_runs *runs, const struct step *step,
                     const struct question *question)
{
    runs->setup = question ? question->setup : prediction_setup(step);
    runs->outcomes[0] = outcome_run(&step->setup);
    runs->outcomes[1] = outcome_run(&runs->setup);
    runs->before = (struct trial){&step->setup, &runs->outcomes[0]};
    runs->now = (struct trial){&runs->setup, &runs->outcomes[1]};
}

static struct quiz_key key_from(const struct quiz_runs *runs, const struct step *step,
                                const struct question *question)
{
    if (!question)
        return (struct quiz_key){prediction_right_choice(step->prediction, runs->before, runs->now),
                                 NAN};
    return (struct quiz_key){
        choices_right(question->choices, question->choice_count, runs->before, runs->now),
        question->answer ? formula_value(question->answer, runs->before, runs->now) : NAN};
}

struct quiz_key quiz_key_of(const struct step *step, const struct question *question)
{
    struct quiz_runs runs;
    run_both(&runs, step, question);
    return key_from(&runs, step, question);
}

static void mark_choice(struct quiz *quiz, int choice)
{
    quiz->said = mem_string(quiz_choices(quiz)[choice].text);
    quiz->reply = quiz_choices(quiz)[choice].reply;
    quiz->was_right = choice == quiz->key.choice;
}

static void mark_number(struct quiz *quiz, const struct quiz_runs *runs, double given)
{
    const struct question *question = quiz->items[quiz->index].question;
    quiz->said = quiz_amount(question, number_rounded(given, 6));
    quiz->was_right = question_accepts(question, given, quiz->key.number);
    for (int i = 0; i < question->slip_count && !quiz->was_right && !quiz->reply; i++)
        if (question_accepts(question, given,
                             formula_value(question->slips[i].value, runs->before, runs->now)))
            quiz->reply = question->slips[i].reply;
}

bool quiz_answer(struct quiz *quiz, const char *typed, struct error *error)
{
    struct asked asked = quiz->items[quiz->index];
    int choices = quiz_choice_count(quiz), choice = *typed - '1';
    double given = 0;
    if (choices > 0 && (strlen(typed) != 1 || choice < 0 || choice >= choices))
        return error_set(error, "Answer with a number from 1 to %d", choices);
    if (choices == 0 && !*typed)
        return error_set(error, "Type a number first");
    if (choices == 0 && !question_read_number(asked.question, typed, &given, error))
        return false;
    struct quiz_runs runs;
    run_both(&runs, asked.step, asked.question);
    quiz->key = key_from(&runs, asked.step, asked.question);
    if (quiz->key.choice == NONE && isnan(quiz->key.number))
        return error_set(error, "This question has no one right answer; mechtutor lint says why");
    if (choices > 0)
        mark_choice(quiz, choice);
    else
        mark_number(quiz, &runs, given);
    quiz->answered++;
    quiz->right += quiz->was_right;
    answers_note(quiz->progress, asked, quiz->said, quiz->was_right);
    return true;
}

bool quiz_next(struct quiz *quiz)
{
    free(quiz->said);
    quiz->said = NULL;
    quiz->reply = NULL;
    return ++quiz->index < quiz->count;
}
