#include "model/integrate.h"

#include <string.h>

// x <- x + dt f(t, x)
static void euler(struct model_step *step, const struct model_code *code, double dt, double *values)
{
    step->stages = 1;
    for (int i = 0; i < code->state_count; i++)
        values[i] += dt * step->rates[0][i];
}

// The same, one state at a time, each seeing the new values of those before it.
static void semi_implicit(struct model_step *step, const struct model_code *code, double dt,
                          double *values)
{
    step->stages = 1;
    values[0] += dt * step->rates[0][0];
    for (int i = 1; i < code->state_count; i++) {
        expr_run(code->each_rate[i], values);
        step->rates[0][i] = values[code->rate_nodes[i]];
        values[i] += dt * step->rates[0][i];
    }
}

// k1 = f(t, x), k2 = f(t + dt/2, x + k1 dt/2), k3 = f(t + dt/2, x + k2 dt/2),
// k4 = f(t + dt, x + k3 dt), and x <- x + (k1 + 2 k2 + 2 k3 + k4) dt / 6.
static void rk4(struct model_step *step, const struct model_code *code, double dt, double *values)
{
    int count = code->state_count;
    double(*k)[SCENE_MAX_VALUES] = step->rates;
    for (int stage = 1; stage < MODEL_MAX_STAGES; stage++) {
        double ahead = stage == 3 ? dt : dt / 2;
        for (int i = 0; i < count; i++)
            values[i] = step->states[i] + ahead * k[stage - 1][i];
        values[count] = step->time + ahead;
        expr_run(code->rates, values);
        for (int i = 0; i < count; i++)
            k[stage][i] = values[code->rate_nodes[i]];
    }
    step->stages = MODEL_MAX_STAGES;
    for (int i = 0; i < count; i++)
        values[i] = step->states[i] + dt / 6 * (k[0][i] + 2 * (k[1][i] + k[2][i]) + k[3][i]);
}

void model_step_take(struct model_step *step, const struct model_code *code,
                     enum integrator integrator, double dt, double *values)
{
    step->time = values[code->state_count];
    step->integrator = integrator;
    for (int i = 0; i < code->state_count; i++) {
        step->states[i] = values[i];
        step->rates[0][i] = values[code->rate_nodes[i]];
    }
    if (integrator == INTEGRATOR_RK4)
        rk4(step, code, dt, values);
    else if (integrator == INTEGRATOR_EULER)
        euler(step, code, dt, values);
    else
        semi_implicit(step, code, dt, values);
}

void model_step_undo(const struct model_step *step, const struct model_code *code, double *values)
{
    memcpy(values, step->states, (size_t)code->state_count * sizeof *values);
    model_update(code, step->time, values);
}

void model_update(const struct model_code *code, double time, double *values)
{
    values[code->state_count] = time;
    expr_run(code->levels[LEVEL_MOMENT], values);
}
