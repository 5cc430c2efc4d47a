// Checks that the numbers in a step's text are true.
#include "base/mem.h"
#include "base/number.h"
#include "lesson/figure.h"
#include "lesson/question.h"
#include "lint/step.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void mark_quoted(const struct step *step, const char *text, bool *quoted)
{
    const char *at = text;
    for (char *figure; (figure = lint_next_figure(text, &at)); free(figure))
        for (int i = 0; i < step->claim_count; i++)
            quoted[i] |= step->claims[i].figure && strcasecmp(step->claims[i].figure, figure) == 0;
}

// Names the values that a failed claim was made of.
static void report_false(struct lint *lint, const struct claim *claim, struct trial before,
                         struct trial now)
{
    struct buf values = {0};
    for (int i = 0; i < claim->formula->name_count && values.length < 200; i++) {
        const struct referent *node = &claim->formula->names[i];
        if (node->kind != REFERS_TO_QUANTITY && node->kind != REFERS_TO_THEORY)
            continue;
        double value = referent_value(node, node->before ? before : now);
        buf_addf(&values, "%s %s%s%s is %s", values.length ? "," : ":",
                 node->before ? "before." : "", node->kind == REFERS_TO_THEORY ? "theory." : "",
                 scene_quantity(now.setup->scene, node->table, node->index)->name,
                 isnan(value) ? "unknown" : number_rounded(value, 6).text);
    }
    if (now.outcome->diverged || formula_has(claim->formula, REFERS_TO_DIVERGED))
        buf_addf(&values, " (the run %s)", now.outcome->diverged ? "diverges" : "does not diverge");
    problems_add(lint->problems, claim->line, "this claim does not hold%s", buf_text(&values));
    buf_free(&values);
}

static void prove(struct lint *lint, const struct claim *claim)
{
    struct setup setup = lint_claimed(lint->step, claim);
    struct trial before = lint_trial(lint, &lint->step->setup), now = lint_trial(lint, &setup);
    if (claim->kind == CLAIM_HOLDS) {
        if (!formula_holds(claim->formula, before, now))
            report_false(lint, claim, before, now);
        return;
    }
    double value = formula_value(claim->formula, before, now);
    if (!figure_matches(claim->stated, value))
        problems_add(lint->problems, claim->line, "the text says %.40s, but the run gives %s%s",
                     claim->figure, isnan(value) ? "no value" : number_rounded(value, 6).text,
                     now.outcome->diverged ? " (it diverges)" : "");
}

void lint_claims(struct lint *lint)
{
    const struct step *step = lint->step;
    bool *quoted = mem_alloc((size_t)step->claim_count, sizeof *quoted);
    for (int i = 0; i < lint->excerpt_count; i++)
        mark_quoted(step, lint->excerpts[i].text, quoted);
    for (int i = 0; i < step->claim_count; i++) {
        const struct claim *claim = &step->claims[i];
        if (claim->kind == CLAIM_FIGURE && !quoted[i] && !(step->broken & PART_QUESTION))
            problems_add(lint->problems, claim->line, "%.40s does not appear in this step's text",
                         claim->figure);
        if (claim->kind != CLAIM_GIVEN)
            prove(lint, claim);
    }
    free(quoted);
}

// The values that a step's text may quote without proof.
struct known {
    double *values;
    int count;
};

static void know(struct known *known, double value, const char *unit)
{
    *MEM_APPEND(known->values, known->count) = value;
    if (strcmp(unit, "rad") == 0)
        *MEM_APPEND(known->values, known->count) = value * 180 / M_PI;
}

static void know_setup(struct known *known, struct setup setup)
{
    for (int i = 0; i < setup.scene->param_count; i++)
        if (!setup.scene->params[i].choices)
            know(known, setup.params[i], setup.scene->params[i].is.unit);
    know(known, setup.duration, "s");
}

static void know_thresholds(struct known *known, const struct formula *formula)
{
    const struct expr *expr = formula->expr;
    for (int i = 0; i < expr->count; i++) {
        const struct expr_node *node = &expr->nodes[i];
        bool negated = i + 1 < expr->count && node[1].op == EXPR_NEGATE;
        if (node->op == EXPR_NUMBER)
            know(known, negated ? -node->number : node->number, node->degrees ? "rad" : "");
    }
}

static void know_question(struct known *known, struct lint *lint, const struct question *question)
{
    const struct scene *scene = question->setup.scene;
    struct trial before = lint_trial(lint, &lint->step->setup),
                 now = lint_trial(lint, &question->setup);
    know_setup(known, question->setup);
    for (int i = 0; i < scene->constant_count; i++)
        know(known, now.outcome->constants[i], scene->constants[i].unit);
    for (int i = 0; i < question->choice_count; i++)
        know_thresholds(known, question->choices[i].when);
    for (int i = 0; i < question->slip_count; i++)
        know_thresholds(known, question->slips[i].value);
    if (question->answer) {
        know_thresholds(known, question->answer);
        know(known, formula_value(question->answer, before, now), question->unit);
    }
}

// What one question knows proves nothing in the rest of the step.
static struct known values_known(struct lint *lint, const struct question *question)
{
    const struct step *step = lint->step;
    const struct scene *scene = step->setup.scene;
    struct known known = {0};
    know_setup(&known, step->setup);
    for (int i = 0; i < scene->constant_count; i++)
        know(&known, lint->recording.outcome.constants[i], scene->constants[i].unit);
    if (step->prediction) {
        know_setup(&known, prediction_setup(step));
        for (int i = 0; i < step->prediction->choice_count; i++)
            know_thresholds(&known, step->prediction->choices[i].when);
    }
    if (step->challenge) {
        know_setup(&known, lint_solution(step));
        for (int i = 0; i < step->challenge->goal_count; i++)
            know_thresholds(&known, step->challenge->goals[i].condition);
    }
    if (question)
        know_question(&known, lint, question);
    return known;
}

static bool is_claimed(const struct step *step, struct figure figure)
{
    for (int i = 0; i < step->claim_count; i++) {
        const struct claim *claim = &step->claims[i];
        if (claim->kind != CLAIM_HOLDS && claim->stated.value == figure.value &&
            (claim->kind == CLAIM_GIVEN || claim->stated.last_digit == figure.last_digit))
            return true;
    }
    return false;
}

// A figure of one digit would be the rounding of too many things, so it has to be exact.
static bool is_known(const struct known *known, struct figure figure)
{
    if (figure.last_digit == 1 && fabs(figure.value) < 10)
        return true;
    figure.last_digit *= figure.digits < 2 ? 1e-6 : 1;
    for (int i = 0; i < known->count; i++)
        if (figure_matches(figure, known->values[i]))
            return true;
    return false;
}

static void check_excerpt(struct lint *lint, const struct excerpt *excerpt,
                          const struct known *known)
{
    const char *words = excerpt->text, *at = words;
    for (char *text; (text = lint_next_figure(words, &at)); free(text)) {
        struct figure figure;
        struct error error;
        if (!figure_parse(text, &figure, &error))
            problems_add(lint->problems, excerpt->line, "%s", error.text);
        else if (!is_known(known, figure) && !is_claimed(lint->step, figure))
            problems_add(lint->problems, excerpt->line,
                         "nothing proves %.40s: add '%.40s: EXPRESSION' to a figures block, or "
                         "'given: %.40s' if it is not a result",
                         text, text, text);
    }
}

static void check_excerpts(struct lint *lint, const struct question *question)
{
    struct known known = values_known(lint, question);
    for (int i = 0; i < lint->excerpt_count; i++)
        if (lint->excerpts[i].prose && lint->excerpts[i].question == question)
            check_excerpt(lint, &lint->excerpts[i], &known);
    free(known.values);
}

void lint_unproved(struct lint *lint)
{
    check_excerpts(lint, NULL);
    for (int i = 0; i < lint->step->question_count; i++)
        check_excerpts(lint, &lint->step->questions[i]);
}
