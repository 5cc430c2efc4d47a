#include "classroom/checks/closed_loop.h"

#include "classroom/marking/learner.h"

// A law takes no context, so its relay has no other way to find the learner. Each file is marked in
// a process of its own.
static struct closed_loop *running;

struct sim *closed_loop_start(struct closed_loop *loop, struct setup setup)
{
    running = loop;
    loop->not_finite = false;
    loop->laws = laws_with(loop->learner->exercise->name, loop->relay);
    setup.laws = &loop->laws;
    return sim_new(&setup);
}

double closed_loop_approach(struct closed_loop *loop, struct setup setup, int distance, double near)
{
    struct sim *sim = closed_loop_start(loop, setup);
    double closest = INFINITY, signals[SCENE_MAX_VALUES];
    do {
        sim_read(sim, signals);
        closest = sim->over ? 0 : fmin(closest, signals[distance]);
    } while (closest > near && !loop->not_finite && sim_step(sim));
    sim_free(sim);
    return loop->not_finite ? NAN : closest;
}

struct answer closed_loop_ask(const struct law_call *question)
{
    struct answer answer = learner_ask(running->learner, question);
    trivial_add(&running->answers, question, &answer);
    for (int i = 0; i < ANSWER_VALUES; i++)
        running->not_finite |= !isfinite(answer.out[i]);
    return answer;
}

const void *closed_loop_context(void)
{
    return running->context;
}
