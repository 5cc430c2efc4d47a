// When a model's figures are not to be taken as they stand.
#include "model/run.h"
#include "sim/scene_tables.h"

static const double SUSPECT = 0.01;    // of a state's range: an estimated error worth a second run
static const double DOUBTFUL = 0.02;   // of its range: a change on halving the step worth a warning
enum { MOST_STEPS_COMPARED = 100000 }; // since the learner waits for them

static const struct model *model_of(const struct sim *sim)
{
    return sim->setup.scene->context;
}

// The second and third terms keep rounding in a state that holds still from counting as motion.
static double range_of(const struct state_record *record)
{
    return record->high - record->low + 1e-6 * fabs(record->high) + 1e-12;
}

// The error of a step is about dt/2 times its surprise for Euler's methods, and at most dt/6 times
// for RK4. Errors often cancel or die away, so their sum is only a reason to look closer.
static bool is_suspect(const struct sim *sim)
{
    const struct model_run *run = sim->state;
    double weight = sim->dt / (sim->params[MODEL_INTEGRATOR] == INTEGRATOR_RK4 ? 6 : 2);
    for (int i = 0; i < model_of(sim)->code.state_count; i++)
        if (weight * run->records[i].surprise > SUSPECT * range_of(&run->records[i]))
            return true;
    return false;
}

// The most by which halving the step moves any state, as a share of its range.
static double change_on_halving(const struct sim *sim)
{
    struct setup halved = sim->setup;
    halved.params[STEP_RATE] *= 2;
    for (int i = 0; i < halved.push_count; i++) // to the step at which the first run takes it
        halved.pushes[i].time = floor(halved.pushes[i].time / sim->dt + 0.5) * sim->dt;
    struct sim *coarse = sim_new(&sim->setup), *fine = sim_new(&halved);
    const struct model_run *whole = sim->state, *one = coarse->state, *other = fine->state;
    double most = 0;
    while (coarse->step < MOST_STEPS_COMPARED && sim_step(coarse) && sim_step(fine) &&
           sim_step(fine))
        for (int i = 0; i < model_of(sim)->code.state_count; i++)
            most =
                fmax(most, fabs(one->values[i] - other->values[i]) / range_of(&whole->records[i]));
    sim_free(coarse);
    sim_free(fine);
    return most;
}

static double coarse_step(const struct sim *sim)
{
    double change = !sim->fault && is_suspect(sim) ? change_on_halving(sim) : 0;
    return warn_if(change > DOUBTFUL, 100 * change);
}

static double overshoot_unseen(const struct sim *sim)
{
    const struct model_run *run = sim->state;
    for (int i = 0; i < model_of(sim)->summary_count; i++)
        if (run->summaries[i].kind == SUMMARY_OVERSHOOT &&
            response_cut_short(&run->summaries[i].response, false))
            return sim->time;
    return NAN;
}

static const struct warning_rule rules[] = {
    {WARNING_DOUBTFUL, coarse_step,
     "The figures are rough: with half the step, a state differs by {}% of its range."},
    {WARNING_CUT_SHORT, overshoot_unseen, OVERSHOOT_UNSEEN},
};

void model_add_warnings(struct model *model)
{
    model->scene.rules = rules;
    model->scene.rule_count = COUNT(rules);
}
