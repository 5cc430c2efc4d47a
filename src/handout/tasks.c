// A step's change, its prediction or challenge, and its questions, as each edition has it.
#include "base/quote.h"
#include "handout/step.h"
#include "lesson/goals.h"
#include "lesson/parse.h"
#include "tutor/quiz.h"
#include "tutor/words.h"

#include <stdlib.h>

// The offered parameter in which `params` differs from the step, if that is all; or NONE.
static int lone_change(const struct step *step, const double *params)
{
    int count = 0, changed = NONE;
    for (int i = 0; i < step->setup.scene->param_count; i++)
        count += params[i] != step->setup.params[i];
    for (int i = 0; count == 1 && i < step->vary_count; i++)
        if (params[step->vary[i]] != step->setup.params[step->vary[i]])
            changed = step->vary[i];
    return changed;
}

// What the text says of a change is proved by a line of the figures block, which so names a value.
// One that blows the run up is the last choice.
static void make_proved_change(struct tutor *tutor)
{
    const struct step *step = tutor->step;
    for (int i = 0; i < step->claim_count; i++) {
        const double *params = step->claims[i].params;
        int param = params ? lone_change(step, params) : NONE;
        if (param == NONE)
            continue;
        tutor_set(tutor, param, params[param]);
        tutor_work(tutor, INFINITY);
        if (!tutor->now.outcome.diverged)
            return;
    }
}

// A run that matches a mystery lies on top of it, which only the key has a use for.
static bool shows_solution(const struct html_step *step, const struct challenge *challenge)
{
    return challenge->solution.count > 0 &&
           (challenge->mystery.count == 0 || step->edition == EDITION_ANSWERS);
}

void html_make_change(const struct html_step *step)
{
    struct tutor *tutor = step->tutor;
    const struct challenge *challenge = tutor->step->challenge;
    if (step->edition == EDITION_WORKSHEET)
        return;
    if (tutor->step->prediction) {
        tutor_answer(tutor, 0);
    } else if (!challenge) {
        make_proved_change(tutor);
    } else if (shows_solution(step, challenge)) {
        change_apply(&challenge->solution, &tutor->current);
        tutor->changed = challenge->solution.settings[0].param;
        tutor_rerun(tutor);
    }
    tutor_work(tutor, INFINITY);
}

// Nothing, if the prose is NULL or was all about keys.
static void add_paragraph(struct html_step *step, const char *heading, const char *prose)
{
    struct buf words = {0}, *out = step->out;
    step->out = &words;
    html_add_prose(step, prose ? prose : "");
    step->out = out;
    if (words.length > 0 && *heading)
        buf_addf(out, "<p><strong>%s</strong> %s</p>\n", heading, words.data);
    else if (words.length > 0)
        buf_addf(out, "<p>%s</p>\n", words.data);
    buf_free(&words);
}

static void add_room(struct buf *out, const char *prompt, int lines)
{
    buf_addf(out, "<p class=\"room\">%s</p>\n", prompt);
    for (int i = 1; i < lines; i++)
        buf_add(out, "<p class=\"room\"></p>\n");
}

static void add_choices(struct html_step *step, const struct choice *choices, int count,
                        int true_choice)
{
    bool key = step->edition == EDITION_ANSWERS;
    buf_add(step->out, "<ul class=\"boxes\">\n");
    for (int i = 0; i < count; i++) {
        const struct choice *choice = &choices[i];
        bool right = key && i == true_choice;
        buf_add(step->out, right ? "<li class=\"right\"><strong>Right:</strong> " : "<li>");
        html_add_prose(step, choice->text);
        if (key)
            add_paragraph(step, "", choice->reply);
        buf_add(step->out, "</li>\n");
    }
    buf_add(step->out, "</ul>\n");
}

static void add_prediction(struct html_step *step, const struct prediction *prediction)
{
    add_paragraph(step, "Predict.", prediction->question);
    add_choices(step, prediction->choices, prediction->choice_count, step->tutor->verdict.right);
    if (step->edition == EDITION_WORKSHEET) {
        add_room(step->out, "Why?", 2);
        add_room(step->out, "What happened?", 2);
        return;
    }
    struct buf result = {0};
    tutor_add_result(&result, step->tutor);
    buf_add(step->out, "<p><strong>Result:</strong> ");
    quote_add_markup(step->out, result.data);
    buf_add(step->out, ".</p>\n");
    add_paragraph(step, "", prediction->explanation);
    buf_free(&result);
}

static void add_goals(struct html_step *step, const struct challenge *challenge)
{
    struct trial now = {&step->tutor->current, &step->tutor->now.outcome};
    bool key = step->edition == EDITION_ANSWERS;
    buf_add(step->out, "<ul class=\"boxes\">\n");
    for (int i = 0; i < challenge->goal_count; i++) {
        struct buf amount = {0};
        double value = 0;
        const struct quantity *figure = key ? goal_figure(challenge, i, now, &value) : NULL;
        if (figure) {
            buf_add(&amount, " (");
            words_add_amount(&amount, figure, value);
            buf_add(&amount, ")");
        }
        buf_add(step->out, key && goal_is_met(challenge, i, now) ? "<li class=\"right\">" : "<li>");
        html_add_prose(step, challenge->goals[i].label);
        quote_add_markup(step->out, buf_text(&amount));
        buf_add(step->out, "</li>\n");
        buf_free(&amount);
    }
    buf_add(step->out, "</ul>\n");
}

static void add_challenge(struct html_step *step, const struct challenge *challenge)
{
    add_paragraph(step, "Challenge.", challenge->task);
    add_goals(step, challenge);
    if (step->edition == EDITION_WORKSHEET) {
        add_room(step->out, "Your working", 4);
        add_room(step->out, "Your settings", 1);
        return;
    }
    for (int i = 0; step->edition == EDITION_ANSWERS && i < challenge->hint_count; i++)
        add_paragraph(step, "Hint.", challenge->hints[i]);
    struct buf settings = {0};
    struct setup solved = step->tutor->step->setup;
    change_apply(&challenge->solution, &solved);
    words_add_difference(&settings, &solved, &step->tutor->step->setup, NONE);
    if (challenge->solution.count > 0) {
        buf_add(step->out, "<p><strong>Solution.</strong> <code>");
        quote_add_markup(step->out, settings.data);
        buf_add(step->out, "</code></p>\n");
    }
    add_paragraph(step, "", challenge->explanation);
    buf_free(&settings);
}

void html_add_task(struct html_step *step)
{
    const struct step *own = step->tutor->step;
    if (!own->prediction && !own->challenge)
        return;
    buf_add(step->out, "<div class=\"task\">\n");
    if (own->prediction)
        add_prediction(step, own->prediction);
    else
        add_challenge(step, own->challenge);
    buf_add(step->out, "</div>\n");
}

static void add_number(struct html_step *step, const struct question *question, double answer)
{
    char *request = quiz_request(question), *amount = quiz_amount(question, number_short(answer));
    add_paragraph(step, "", request);
    if (step->edition == EDITION_WORKSHEET) {
        add_room(step->out, "Your working", 2);
        add_room(step->out, "Your answer", 1);
    } else if (step->edition == EDITION_ANSWERS) {
        add_paragraph(step, "Answer:", amount);
    }
    free(request);
    free(amount);
}

// Only the key has their answers, so that a reader of the handout can still try them.
void html_add_questions(struct html_step *step)
{
    const struct step *own = step->tutor->step;
    bool answers = step->edition == EDITION_ANSWERS;
    for (int i = 0; i < own->question_count; i++) {
        const struct question *question = &own->questions[i];
        struct quiz_key key = answers ? quiz_key_of(own, question) : (struct quiz_key){NONE, NAN};
        char *heading = buf_format("Question %d.", i + 1);
        buf_add(step->out, "<div class=\"task\">\n");
        add_paragraph(step, heading, question->text);
        if (question->answer)
            add_number(step, question, key.number);
        else
            add_choices(step, question->choices, question->choice_count, key.choice);
        add_paragraph(step, "", answers ? question->explanation : NULL);
        buf_add(step->out, "</div>\n");
        free(heading);
    }
}
