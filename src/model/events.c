#include "model/events.h"

#include "model/run.h"

enum { HALVINGS = 30 };

static void retake_step(struct sim *sim, double length)
{
    const struct model_code *code = &model_of_sim(sim)->code;
    struct model_run *run = sim->state;
    model_step_undo(&run->step, code, run->values);
    model_step_take(&run->step, code, run->step.integrator, length, run->values);
    model_update(code, run->step.time + length, run->values);
}

static bool holds(const struct sim *sim, int node)
{
    const struct model_run *run = sim->state;
    return expr_is_true(run->values[node]);
}

// The lengths of step just before and just after a condition that now holds came true.
static struct range onset(struct sim *sim, int node)
{
    struct range length = {0, sim->dt};
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (length.low + length.high) / 2;
        retake_step(sim, middle);
        *(holds(sim, node) ? &length.high : &length.low) = middle;
    }
    struct model_run *run = sim->state;
    retake_step(sim, sim->dt);
    model_update(&model_of_sim(sim)->code, sim->time, run->values);
    return length;
}

static bool has_rates(const struct sim *sim)
{
    const struct model_code *code = &model_of_sim(sim)->code;
    const struct model_run *run = sim->state;
    for (int i = 0; i < code->state_count; i++)
        if (isnan(run->values[code->rate_nodes[i]]))
            return false;
    return true;
}

// The run ends where the condition holds, unless the equations do not.
static void stop(struct sim *sim, struct range length)
{
    struct model_run *run = sim->state;
    retake_step(sim, length.high);
    if (!has_rates(sim))
        retake_step(sim, length.low);
    sim->time = run->step.time + length.high;
    model_update(&model_of_sim(sim)->code, sim->time, run->values);
    sim->steps = sim->step;
    run->stopped = true;
}

void model_find_events(struct sim *sim)
{
    const struct model *model = model_of_sim(sim);
    struct model_run *run = sim->state;
    struct range end = {INFINITY, INFINITY};
    for (int i = 0; i < model->stop_count; i++) {
        int node = model->stops[i].node;
        struct range length = holds(sim, node) ? onset(sim, node) : end;
        end = length.high < end.high ? length : end;
    }
    for (int i = 0; i < model->summary_count; i++) {
        struct summary *summary = &run->summaries[i];
        int node = model->definitions[model->code.summaries[i]].value.node;
        if (summary->kind != SUMMARY_TIME_WHEN || !isnan(summary->result) || !holds(sim, node))
            continue;
        double length = onset(sim, node).high;
        summary->result = length <= end.high ? run->step.time + length : (double)NAN;
    }
    if (isfinite(end.high))
        stop(sim, end);
}

bool model_step_to_stop(struct sim *sim)
{
    const struct model *model = model_of_sim(sim);
    struct model_run *run = sim->state;
    run->step.integrator = INTEGRATOR_EULER;
    retake_step(sim, sim->dt);
    bool stops = false;
    for (int i = 0; i < model->stop_count; i++)
        stops |= holds(sim, model->stops[i].node);
    for (int i = 0; i < model->code.state_count; i++)
        stops &= !isnan(run->values[i]);
    return stops;
}
