#include "sim/warnings.h"

#include "base/number.h"
#include "sim/scene_tables.h"

#include <stdio.h>
#include <string.h>

static double took_no_step(const struct sim *sim)
{
    return warn_if(sim->steps == 0, sim->dt);
}

static double unused_push(const struct sim *sim)
{
    if (sim->pushes_done == sim->setup.push_count)
        return NAN;
    return sim->setup.pushes[sim->pushes_done].time;
}

// Any blow-up spins fast on its way, so there this would name a symptom.
static double coarse_turn(const struct sim *sim)
{
    return warn_if(!sim->fault && sim->world.largest_turn > 0, sim->world.largest_turn);
}

enum { COARSE_TURN = 2 }; // its place here

static const struct warning_rule common_rules[COMMON_RULES] = {
    {WARNING_CUT_SHORT, took_no_step,
     "The run is shorter than one step of {} s, so nothing has moved."},
    {WARNING_CUT_SHORT, unused_push, "The push at {} s did nothing: the action had ended by then."},
    [COARSE_TURN] = {WARNING_DOUBTFUL, coarse_turn,
                     "The figures are rough: a body turns {} rad in one step."},
};

static int rule_count(const struct scene *scene)
{
    return COMMON_RULES + scene->rule_count;
}

static const struct warning_rule *rule_at(const struct scene *scene, int i)
{
    return i < COMMON_RULES ? &common_rules[i] : &scene->rules[i - COMMON_RULES];
}

struct run_findings warnings_find(const struct sim *sim)
{
    const struct scene *scene = sim->setup.scene;
    struct run_findings findings = {0};
    for (int i = 0; i < scene->limit_count; i++) {
        const struct limit *limit = &scene->limits[i];
        if (limit->passed ? limit->passed(sim) : limit->load(&sim->setup, sim->constants) >= 1)
            findings.limits |= 1U << i;
    }
    for (int i = 0; i < rule_count(scene); i++) {
        const struct warning_rule *rule = rule_at(scene, i);
        double figure =
            sim->fault && rule->kind == WARNING_CUT_SHORT ? (double)NAN : rule->check(sim);
        if (!isnan(figure)) {
            findings.rules |= 1U << i;
            findings.figures[i] = figure;
            if (rule->kind == WARNING_UNSTABLE) // which makes a body spin fast at any step
                findings.rules &= ~(1U << COARSE_TURN);
        }
    }
    return findings;
}

void warnings_add_limit(struct buf *out, const struct setup *setup, const struct outcome *outcome)
{
    const struct limit *limit = outcome_limit(setup, outcome);
    double load = limit->load(setup, outcome->constants);
    int digits = 3;
    while (digits < 9 && strcmp(number_rounded(load, digits).text, "1") == 0)
        digits++;
    buf_add(out, limit->about);
    if (load >= 1)
        buf_addf(out, " That is %s times the stability limit.", number_rounded(load, digits).text);
    else if (limit->caveat)
        buf_addf(out, " The formula gives %s of the stability limit, but %s.",
                 number_rounded(load, digits).text, limit->caveat);
}

static bool has_kind(const struct setup *setup, const struct outcome *outcome,
                     enum warning_kind kind)
{
    for (int i = 0; i < rule_count(setup->scene); i++)
        if ((outcome->findings.rules >> i & 1) && rule_at(setup->scene, i)->kind == kind)
            return true;
    return false;
}

// An unstable system outruns any step in the end, so there the fault would name a symptom.
const char *warnings_fault(const struct setup *setup, const struct outcome *outcome)
{
    return has_kind(setup, outcome, WARNING_UNSTABLE) ? "its swings grew without end"
                                                      : outcome_fault(outcome);
}

static void add_instability(struct buf *out, const struct setup *setup,
                            const struct outcome *outcome)
{
    if (!outcome_limit(setup, outcome)) {
        buf_addf(out, "The run diverged: %s.", warnings_fault(setup, outcome));
        return;
    }
    buf_add(out, outcome->diverged
                     ? "The run diverged. "
                     : "The run is unstable, so its figures are not the real system's. ");
    warnings_add_limit(out, setup, outcome);
}

static void add_rule(struct buf *out, const struct warning_rule *rule, double figure)
{
    const char *place = strstr(rule->text, "{}");
    if (place)
        buf_addf(out, "%.*s%s%s", (int)(place - rule->text), rule->text, number_short(figure).text,
                 place + 2);
    else
        buf_add(out, rule->text);
}

static void keep(struct warnings *warnings, struct buf *sentence)
{
    snprintf(warnings->text[warnings->count++], sizeof *warnings->text, "%s", sentence->data);
    buf_free(sentence);
}

struct warnings warnings_of(const struct setup *setup, const struct outcome *outcome)
{
    struct warnings warnings = {.unstable = outcome->diverged || outcome_limit(setup, outcome)};
    struct buf sentence = {0};
    if (warnings.unstable) {
        add_instability(&sentence, setup, outcome);
        keep(&warnings, &sentence);
    }
    for (int i = 0; i < rule_count(setup->scene); i++) {
        if (outcome->findings.rules >> i & 1) {
            add_rule(&sentence, rule_at(setup->scene, i), outcome->findings.figures[i]);
            keep(&warnings, &sentence);
        }
    }
    return warnings;
}

bool warnings_void_run(const struct setup *setup, const struct outcome *outcome)
{
    return outcome->diverged || outcome_limit(setup, outcome) ||
           has_kind(setup, outcome, WARNING_VOID) || has_kind(setup, outcome, WARNING_UNSTABLE);
}
