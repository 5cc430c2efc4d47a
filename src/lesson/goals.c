#include "lesson/goals.h"

#include "lesson/formula.h"
#include "sim/warnings.h"

struct setup prediction_setup(const struct step *step)
{
    struct setup setup = step->setup;
    setup.params[step->prediction->change.param] = step->prediction->change.value;
    return setup;
}

double prediction_watched(const struct prediction *prediction, const struct outcome *outcome)
{
    const double *values =
        prediction->watch_kind == KIND_METRIC ? outcome->metrics : outcome->final;
    return values[prediction->watch];
}

int choices_right(const struct choice *choices, int count, struct trial before, struct trial now)
{
    int right = -1;
    for (int i = 0; i < count; i++) {
        if (!formula_holds(choices[i].when, before, now))
            continue;
        if (right >= 0)
            return -1;
        right = i;
    }
    return right;
}

int prediction_right_choice(const struct prediction *prediction, struct trial before,
                            struct trial now)
{
    return choices_right(prediction->choices, prediction->choice_count, before, now);
}

bool goal_is_met(const struct challenge *challenge, int goal, struct trial now)
{
    return !warnings_void_run(now.setup, now.outcome) &&
           formula_holds(challenge->goals[goal].condition, now, now);
}

bool challenge_is_met(const struct challenge *challenge, struct trial now)
{
    for (int i = 0; i < challenge->goal_count; i++)
        if (!goal_is_met(challenge, i, now))
            return false;
    return true;
}

const struct quantity *goal_figure(const struct challenge *challenge, int goal, struct trial now,
                                   double *value)
{
    const struct formula *condition = challenge->goals[goal].condition;
    if (formula_has(condition, REFERS_TO_MYSTERY))
        return NULL;
    for (int i = 0; i < condition->name_count; i++) {
        const struct referent *referent = &condition->names[i];
        if (referent->kind == REFERS_TO_QUANTITY &&
            (referent->table == KIND_METRIC || referent->table == KIND_SIGNAL)) {
            *value = referent_value(referent, now);
            return scene_quantity(now.setup->scene, referent->table, referent->index);
        }
    }
    return NULL;
}

void change_apply(const struct change *change, struct setup *setup)
{
    for (int i = 0; i < change->count; i++)
        setup->params[change->settings[i].param] = change->settings[i].value;
}
