// Checks that a prediction has one answer, which is the one expected, and that a challenge needs
// its solution and is met by it.
#include "base/number.h"
#include "lesson/figure.h"
#include "lint/step.h"
#include "sim/warnings.h"

#include <math.h>
#include <stdlib.h>

static struct number_text said(double value)
{
    return isnan(value) ? (struct number_text){"no value"} : number_rounded(value, 4);
}

bool lint_choices(struct buf *fault, const char *block, const struct choice *choices, int count,
                  int expected, struct trial before, struct trial now)
{
    int right = choices_right(choices, count, before, now), found = 0;
    if (right >= 0) {
        if (expected < 0 || expected == right)
            return true;
        buf_addf(fault, "'%.40s' is expected, but '%.40s' is true", choices[expected].text,
                 choices[right].text);
        return false;
    }
    buf_addf(fault, "a %s needs one true choice, but ", block);
    for (int i = 0; i < count; i++)
        if (formula_holds(choices[i].when, before, now))
            buf_addf(fault, "%s'%.40s'", found++ ? " and " : "", choices[i].text);
    buf_add(fault, found ? " are true" : "none is true");
    return false;
}

void lint_prediction(struct lint *lint)
{
    const struct step *step = lint->step;
    const struct prediction *prediction = step->prediction;
    const struct scene *scene = step->setup.scene;
    if (step->setup.params[prediction->change.param] == prediction->change.value) {
        problems_add(lint->problems, prediction->line, "the step already starts with this %s",
                     scene->params[prediction->change.param].is.name);
        return;
    }
    struct setup changed = prediction_setup(step);
    struct trial before = lint_trial(lint, &step->setup), now = lint_trial(lint, &changed);
    struct buf fault = {0};
    if (lint_choices(&fault, "prediction", prediction->choices, prediction->choice_count,
                     prediction->expected, before, now))
        return;
    problems_add(lint->problems, prediction->line, "%s: %s goes from %s to %s%s", fault.data,
                 scene_quantity(scene, prediction->watch_kind, prediction->watch)->name,
                 said(prediction_watched(prediction, before.outcome)).text,
                 said(prediction_watched(prediction, now.outcome)).text,
                 now.outcome->diverged ? ", in a run that diverges" : "");
    buf_free(&fault);
}

static void report_unmet(struct lint *lint, int goal, struct trial solved)
{
    const struct challenge *challenge = lint->step->challenge;
    double value = NAN;
    const struct quantity *figure = goal_figure(challenge, goal, solved, &value);
    char *reason = figure ? buf_format(": it gives %s %s", figure->name, said(value).text) : NULL;
    problems_add(lint->problems, challenge->line, "the solution does not meet the goal '%.80s'%s",
                 challenge->goals[goal].label, reason ? reason : "");
    free(reason);
}

static void check_secret(struct lint *lint, const char *label, double hidden)
{
    const char *at = label;
    for (char *text; (text = lint_next_figure(label, &at)); free(text)) {
        struct figure figure;
        struct error ignored;
        if (figure_parse(text, &figure, &ignored) && figure.value == hidden)
            problems_add(lint->problems, lint->step->challenge->line,
                         "the label '%.80s' gives the mystery away", label);
    }
}

void lint_challenge(struct lint *lint)
{
    const struct challenge *challenge = lint->step->challenge;
    if (challenge_is_met(challenge, lint_trial(lint, &lint->step->setup)))
        problems_add(lint->problems, challenge->line,
                     "this challenge is already met before the learner changes anything");
    struct setup solution = lint_solution(lint->step);
    struct trial solved = lint_trial(lint, &solution);
    bool is_void = warnings_void_run(solved.setup, solved.outcome);
    if (solved.outcome->diverged)
        problems_add(lint->problems, challenge->line, "the solution diverges: %s",
                     outcome_fault(solved.outcome));
    else if (is_void)
        problems_add(lint->problems, challenge->line, "the solution's run cannot meet a goal: %s",
                     warnings_of(solved.setup, solved.outcome).text[0]);
    for (int i = 0; i < challenge->goal_count; i++) {
        if (!is_void && !goal_is_met(challenge, i, solved))
            report_unmet(lint, i, solved);
        for (int j = 0; j < challenge->mystery.count; j++)
            if (formula_has(challenge->goals[i].condition, REFERS_TO_MYSTERY))
                check_secret(lint, challenge->goals[i].label, challenge->mystery.settings[j].value);
    }
}
