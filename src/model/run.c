// A model as the stages of a scene.
#include "model/run.h"

#include "model/events.h"
#include "sim/scene_tables.h"

#include <stdlib.h>
#include <string.h>

static const double BOUND = 1e100; // a state past it has diverged, and its square is finite

static void load_fixed(const struct setup *setup, double *values)
{
    const struct model *model = setup->scene->context;
    const struct model_code *code = &model->code;
    expr_load_numbers(&code->system, values);
    for (int i = 0; i < model->definition_count; i++)
        if (model->definitions[i].kind == DEFINED_PARAMETER)
            values[code->nodes[i]] = setup->params[model->definitions[i].index];
    values[code->nodes[model_find(model, "dt")]] = 1 / setup->params[STEP_RATE];
    expr_run(code->levels[LEVEL_FIXED], values);
}

static void derive(const struct setup *setup, double *constants)
{
    const struct model *model = setup->scene->context;
    double *values = mem_alloc((size_t)model->code.system.count, sizeof *values);
    load_fixed(setup, values);
    for (int i = 0; i < model->definition_count; i++)
        if (model->definitions[i].kind == DEFINED_CONSTANT)
            constants[model->definitions[i].index] = values[model->code.nodes[i]];
    free(values);
}

static void start(struct sim *sim)
{
    const struct model *model = model_of_sim(sim);
    struct model_run *run = sim->state;
    load_fixed(&sim->setup, run->values);
    for (int i = model->code.state_count - 1; i >= 0; i--) {
        const struct model_definition *state = &model->definitions[model->code.states[i]];
        run->records[i].low = run->records[i].high = run->values[i] =
            run->values[state->value.node];
        if (isnan(run->values[i])) {
            sim->fault = FAULT_NOT_FINITE;
            sim->cause = state->no_start;
        }
    }
    for (int i = 0; i < model->summary_count; i++)
        run->summaries[i].kind = model->definitions[model->code.summaries[i]].summary;
}

// Within a step a NaN spreads from state to state, so the stages are searched in order.
static const char *cause_of_fault(const struct model *model, const struct model_run *run, int state)
{
    const int *states = model->code.states;
    for (int stage = 0; stage < run->step.stages; stage++) {
        for (int i = 0; i < model->code.state_count; i++) {
            if (isnan(run->step.rates[stage][i]))
                return model->definitions[states[i]].no_rate;
            if (fabs(run->step.rates[stage][i]) > BOUND)
                return model->definitions[states[i]].runs_away;
        }
    }
    return model->definitions[states[state]].runs_away;
}

static enum world_fault integrate(struct sim *sim)
{
    const struct model *model = model_of_sim(sim);
    struct model_run *run = sim->state;
    model_step_take(&run->step, &model->code, (enum integrator)sim->params[MODEL_INTEGRATOR],
                    sim->dt, run->values);
    for (int i = 0; i < model->code.state_count; i++) {
        if (!(fabs(run->values[i]) <= BOUND)) {
            const char *cause = cause_of_fault(model, run, i);
            if (isnan(run->values[i]) && model_step_to_stop(sim))
                return FAULT_NONE;
            sim->cause = cause;
            model_step_undo(&run->step, &model->code, run->values);
            return FAULT_NOT_FINITE;
        }
    }
    return FAULT_NONE;
}

static void after_step(struct sim *sim)
{
    const struct model *model = model_of_sim(sim);
    struct model_run *run = sim->state;
    model_update(&model->code, sim->time, run->values);
    if (sim->step == 0)
        return;
    model_find_events(sim);
    const double *assumed = run->step.rates[run->step.stages - 1];
    for (int i = 0; i < model->code.state_count; i++) {
        struct state_record *record = &run->records[i];
        record->low = run->values[i] < record->low ? run->values[i] : record->low;
        record->high = run->values[i] > record->high ? run->values[i] : record->high;
        record->rate_error += fabs(run->values[model->code.rate_nodes[i]] - assumed[i]);
    }
}

// Left is the opposite of right, and down of up.
static double push_sign(enum push given, enum push defined)
{
    return given == defined
               ? 1
               : vec2_dot(common_push_direction(given), common_push_direction(defined));
}

static void push(struct sim *sim, enum push way)
{
    const struct model *model = model_of_sim(sim);
    struct model_run *run = sim->state;
    double added[SCENE_MAX_VALUES] = {0};
    for (int i = 0; i < model->push_count; i++) {
        const struct model_push *defined = &model->pushes[i];
        if (push_sign(way, defined->way) != 0)
            added[model->code.nodes[defined->state]] +=
                push_sign(way, defined->way) * run->values[defined->amount.node];
    }
    for (int i = 0; i < model->code.state_count; i++)
        run->values[i] += added[i];
    model_update(&model->code, sim->time, run->values);
    // A push shifts the swings, so a period is that of those which follow it.
    for (int i = 0; i < model->summary_count; i++)
        run->summaries[i].period = (struct period){0};
}

static void watch(struct sim *sim)
{
    const struct model *model = model_of_sim(sim);
    struct model_run *run = sim->state;
    for (int i = 0; i < model->summary_count; i++) {
        const struct model_definition *summary = &model->definitions[model->code.summaries[i]];
        double goal = summary->goal.expr ? run->values[summary->goal.node] : 0;
        double value = run->values[summary->value.node];
        bool at_goal = expr_is_true(expr_apply(EXPR_EQUAL, value, goal, 0)); // but for rounding
        summary_add(&run->summaries[i], sim->time, at_goal ? 0 : value - goal);
    }
}

static void read_signals(const struct sim *sim, double *signals)
{
    const struct model *model = model_of_sim(sim);
    const struct model_run *run = sim->state;
    for (int i = 0; i < model->definition_count; i++) {
        const struct model_definition *definition = &model->definitions[i];
        if (definition->kind == DEFINED_STATE || definition->kind == DEFINED_SIGNAL)
            signals[definition->index] = run->values[model->code.nodes[i]];
    }
}

// A run that diverged has no figures, but the formulas still have theirs.
static void measure(const struct sim *sim, double *metrics, double *theory)
{
    const struct model *model = model_of_sim(sim);
    const struct model_code *code = &model->code;
    const struct model_run *run = sim->state;
    double *values = mem_alloc((size_t)code->system.count, sizeof *values);
    memcpy(values, run->values, (size_t)code->system.count * sizeof *values);
    for (int i = 0; i < model->summary_count; i++)
        values[code->nodes[code->summaries[i]]] = summary_result(&run->summaries[i]);
    expr_run(code->levels[LEVEL_END], values);
    for (int i = 0; i < model->definition_count; i++) {
        const struct model_definition *metric = &model->definitions[i];
        if (metric->kind == DEFINED_METRIC && !sim->fault)
            metrics[metric->index] = values[code->nodes[i]];
        if (metric->kind == DEFINED_METRIC && metric->theory.expr)
            theory[metric->index] = values[metric->theory.node];
    }
    free(values);
}

void model_add_stages(struct model *model)
{
    struct scene *scene = &model->scene;
    scene->state_size =
        sizeof(struct model_run) + (size_t)model->code.system.count * sizeof(double);
    scene->derive = derive;
    scene->start = start;
    scene->push = push;
    scene->watch = watch;
    scene->integrate = integrate;
    scene->after_step = after_step;
    scene->read = read_signals;
    scene->measure = measure;
    for (int i = 0; i < model->push_count; i++)
        for (enum push way = PUSH_LEFT; way <= PUSH_SHOVE; way++)
            scene->pushes |= push_sign(way, model->pushes[i].way) != 0 ? 1U << way : 0;
}
