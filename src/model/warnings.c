// When a model's figures are not to be taken as they stand.
#include "base/mem.h"
#include "model/names.h"
#include "model/run.h"
#include "sim/scene_tables.h"

#include <stdlib.h>
#include <string.h>

static const double SUSPECT = 0.01;  // of a state's range: an estimated error worth a second run
static const double DOUBTFUL = 0.02; // of its range: a change on halving the step worth a warning
enum { MOST_STEPS_COMPARED = 100000, MOST_WORK = 10000000 }; // operations; the learner waits
enum { LEAST_STEPS_PROBED = 50, MOST_STEPS_PROBED = 2000 };  // in fewer, one jump looks like a wave

// The second and third terms keep rounding in a state that holds still from counting as motion.
static double range_of(const struct state_record *record)
{
    return record->high - record->low + 1e-6 * fabs(record->high) + 1e-12;
}

// The error of a step is about dt/2 times its rate_error for Euler's methods, and at most dt/6
// times for RK4. Errors often cancel or die away, so their sum is only a reason to look closer. It
// cannot see an error in how the steps sample a function of time, such as a short pulse.
static bool is_suspect(const struct sim *sim)
{
    const struct model_run *run = sim->state;
    double weight = sim->dt / (sim->params[MODEL_INTEGRATOR] == INTEGRATOR_RK4 ? 6 : 2);
    for (int i = 0; i < model_of_sim(sim)->code.state_count; i++)
        if (weight * run->records[i].rate_error > SUSPECT * range_of(&run->records[i]))
            return true;
    return model_of_sim(sim)->code.driven;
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
    const struct model_code *code = &model_of_sim(sim)->code;
    long work = 3L * (3 * code->rates.count + code->levels[LEVEL_MOMENT].count + code->state_count);
    double most = 0;
    while (coarse->step < MOST_STEPS_COMPARED && coarse->step * work < MOST_WORK &&
           sim_step(coarse) && sim_step(fine) && sim_step(fine))
        for (int i = 0; i < model_of_sim(sim)->code.state_count; i++)
            most = fmax(most, fabs(one->values[i] - other->values[i]) /
                                  fmax(range_of(&whole->records[i]), range_of(&other->records[i])));
    sim_free(coarse);
    sim_free(fine);
    return most;
}

static double coarse_step(const struct sim *sim)
{
    double change = !sim->fault && is_suspect(sim) ? change_on_halving(sim) : 0;
    return warn_if(change > DOUBTFUL, 100 * change);
}

// How one value at a moment within each step compares with a straight line across the step.
struct drive_record {
    struct range range;
    double start, within; // of the latest step
    double gaps;          // their sum
};

// Several times quicker than fmin and fmax, which are calls.
static void widen(struct range *range, double value)
{
    range->low = value < range->low ? value : range->low;
    range->high = value > range->high ? value : range->high;
}

static void probe_step(const struct sim *sim, long step, double *values,
                       struct drive_record *records)
{
    const struct model_code *code = &model_of_sim(sim)->code;
    const double share = 0.381966; // irrational, so that no wave is in step with it
    model_update(code, ((double)step - 1 + share) * sim->dt, values);
    for (int i = 0; i < code->system.count; i++)
        records[i].within = values[i];
    model_update(code, (double)step * sim->dt, values);
    for (int i = 0; i < code->system.count; i++) {
        struct drive_record *record = &records[i];
        if (step == 0)
            *record = (struct drive_record){{values[i], values[i]}, values[i], values[i], 0};
        record->gaps += fabs(record->start + share * (values[i] - record->start) - record->within);
        widen(&record->range, record->within);
        widen(&record->range, values[i]);
        record->start = values[i];
    }
}

// A wave with few steps to a cycle can look like a slow one, or like nothing, at half the step too.
// So the states are held, and only the time moves.
static double fast_drive(const struct sim *sim)
{
    const struct model_code *code = &model_of_sim(sim)->code;
    const struct model_run *run = sim->state;
    if (!code->driven || sim->step < LEAST_STEPS_PROBED)
        return NAN;
    size_t count = (size_t)code->system.count;
    double *values = memcpy(mem_alloc(count, sizeof *values), run->values, count * sizeof *values);
    struct drive_record *records = mem_alloc(count, sizeof *records);
    long steps = sim->step < MOST_STEPS_PROBED ? sim->step : MOST_STEPS_PROBED;
    for (long step = 0; step <= steps; step++)
        probe_step(sim, step, values, records);
    bool fast = false;
    for (size_t i = 0; i < count; i++) {
        struct state_record seen = {records[i].range.low, records[i].range.high, 0};
        fast |= records[i].gaps / (double)steps > DOUBTFUL * range_of(&seen);
    }
    free(records);
    free(values);
    return warn_if(fast, sim->dt);
}

// A metric that is just t is meant as the time of the stop.
static double never_stopped(const struct sim *sim)
{
    const struct model *model = model_of_sim(sim);
    const struct model_run *run = sim->state;
    for (int i = 0; i < model->definition_count && model->stop_count > 0 && !run->stopped; i++) {
        const struct model_definition *named = model_named(model, model->definitions[i].value.expr);
        if (model->definitions[i].kind == DEFINED_METRIC && named && named->kind == DEFINED_TIME)
            return sim->time;
    }
    return NAN;
}

static double overshoot_unseen(const struct sim *sim)
{
    const struct model_run *run = sim->state;
    for (int i = 0; i < model_of_sim(sim)->summary_count; i++)
        if (run->summaries[i].kind == SUMMARY_OVERSHOOT &&
            response_cut_short(&run->summaries[i].response, false))
            return sim->time;
    return NAN;
}

static const struct warning_rule rules[] = {
    {WARNING_DOUBTFUL, coarse_step,
     "The figures are rough: halving the time step changes the motion by up to {}%."},
    {WARNING_DOUBTFUL, fast_drive,
     "The figures are rough: a function of t swings too fast for steps of {} s. Raise step_rate."},
    {WARNING_CUT_SHORT, never_stopped,
     "The time ran out at {} s, before the run came to its stop."},
    {WARNING_CUT_SHORT, overshoot_unseen, OVERSHOOT_UNSEEN},
};

void model_add_warnings(struct model *model)
{
    model->scene.rules = rules;
    model->scene.rule_count = COUNT(rules);
}
