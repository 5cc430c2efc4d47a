#include "sim/sim.h"

#include "base/clock.h"
#include "base/mem.h"

#include <stdlib.h>

static void run_stage(struct sim *sim, void (*stage)(struct sim *sim))
{
    if (stage)
        stage(sim);
}

static bool push_is_due(const struct sim *sim)
{
    return sim->pushes_done < sim->setup.push_count && !sim->over && sim->step < sim->steps &&
           sim->setup.pushes[sim->pushes_done].time < sim->time + sim->dt / 2;
}

// All of a step up to its integration. It is done as soon as a state is reached, so that the
// signals of a moment include what is done at that moment.
static void begin_step(struct sim *sim)
{
    const struct scene *scene = sim->setup.scene;
    run_stage(sim, scene->after_step);
    while (push_is_due(sim))
        scene->push(sim, sim->setup.pushes[sim->pushes_done++].push);
    run_stage(sim, scene->sense);
    run_stage(sim, scene->control);
    run_stage(sim, scene->actuate);
    run_stage(sim, scene->watch);
}

static enum world_fault integrate(struct sim *sim)
{
    const struct scene *scene = sim->setup.scene;
    return scene->integrate ? scene->integrate(sim) : world_step(&sim->world);
}

static void on_touch(void *context, struct touch touch)
{
    struct sim *sim = context;
    if (sim->setup.scene->touched)
        sim->setup.scene->touched(sim, touch.fraction);
}

struct sim *sim_new(const struct setup *setup)
{
    const struct scene *scene = setup->scene;
    struct sim *sim = mem_alloc(1, sizeof *sim);
    sim->setup = *setup;
    sim->params = sim->setup.params;
    sim->laws = setup->laws;
    sim->state = mem_alloc(1, scene->state_size);
    sim->dt = 1 / sim->params[STEP_RATE];
    sim->steps = setup_steps(setup);
    world_start(&sim->world, &(struct world_def){.step_rate = sim->params[STEP_RATE],
                                                 .air_drag = sim->params[AIR_DRAG],
                                                 .max_speed = scene->max_speed,
                                                 .integrate = setup->laws->euler_step,
                                                 .touched = on_touch,
                                                 .context = sim});
    scene->derive(&sim->setup, sim->constants);
    scene->start(sim);
    if (sim->world.full)
        sim->fault = FAULT_FULL;
    begin_step(sim);
    return sim;
}

void sim_free(struct sim *sim)
{
    if (sim)
        free(sim->state);
    free(sim);
}

bool sim_step(struct sim *sim)
{
    if (sim->fault || sim->step == sim->steps)
        return false;
    if (!sim->over)
        sim->fault = integrate(sim);
    if (sim->fault)
        return false;
    sim->step++;
    sim->time = (double)sim->step / sim->params[STEP_RATE];
    if (!sim->over)
        begin_step(sim);
    return true;
}

bool sim_work(struct sim *sim, double until)
{
    while (sim_step(sim))
        if (sim->step % SIM_STEPS_PER_GLANCE == 0 && clock_now() > until)
            return true;
    return false;
}

void sim_read(const struct sim *sim, double *signals)
{
    sim->setup.scene->read(sim, signals);
}

struct body *sim_add_body(struct sim *sim, struct body_def def)
{
    def.inertia_scale = sim->params[INERTIA_SCALE];
    return world_add_body(&sim->world, &def);
}

double sim_inertia(const double *params, struct body_def def)
{
    def.inertia_scale = params[INERTIA_SCALE];
    return body_inertia(&def);
}
