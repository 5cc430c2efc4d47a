#include "classroom/challenge/case_run.h"

#include "base/mem.h"

static struct case_step read_step(const struct open_challenge *challenge, const struct sim *sim)
{
    double signals[SCENE_MAX_VALUES];
    sim_read(sim, signals);
    struct case_step step = {.error = challenge->scale * fabs(signals[challenge->error])};
    for (int i = 0; i < challenge->motor_count; i++) {
        const struct challenge_motor *motor = &challenge->motors[i];
        step.behind[i] = signals[motor->goal] - signals[motor->angle];
        step.torque[i] = signals[motor->torque];
    }
    return step;
}

static struct challenge_figures measure(const struct open_challenge *challenge,
                                        const struct case_run *run)
{
    if (run->not_finite || run->diverged)
        return (struct challenge_figures){{INFINITY, INFINITY, INFINITY}};
    double time = 0, accuracy = 0, effort = 0;
    for (int i = 0; i < run->count; i++) {
        const struct case_step *step = &run->steps[i];
        if (step->error > challenge->band)
            time = i + 1 < run->count ? (i + 1) * run->dt : INFINITY;
        if (i >= run->last_second)
            accuracy = fmax(accuracy, step->error);
        for (int motor = 0; motor < challenge->motor_count; motor++)
            effort += fabs(step->torque[motor] - (i > 0 ? step[-1].torque[motor] : 0));
    }
    return (struct challenge_figures){{time, accuracy, effort}};
}

struct case_run case_run_make(const struct open_challenge *challenge, struct closed_loop *loop,
                              struct challenge_case which)
{
    struct sim *sim = closed_loop_start(loop, challenge_setup(challenge, which));
    struct case_run run = {.which = which,
                           .dt = sim->dt,
                           .torque_limit = sim->params[challenge->torque_limit],
                           .steps = mem_alloc((size_t)sim->steps + 1, sizeof *run.steps),
                           .last_second = (int)(sim->steps - lround(1 / sim->dt))};
    do {
        run.steps[run.count++] = read_step(challenge, sim);
    } while (!loop->not_finite && sim_step(sim));
    run.not_finite = loop->not_finite;
    run.diverged = sim->fault != FAULT_NONE;
    run.figures = measure(challenge, &run);
    sim_free(sim);
    return run;
}
