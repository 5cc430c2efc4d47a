#include "experiment/recording.h"

#include "base/clock.h"
#include "scenes/sim.h"

#include <string.h>

void recording_start(struct recording *recording, const struct setup *setup)
{
    struct sim *sim = sim_new(setup);
    // An odd stride still shows a motion that flips every step.
    long stride = (sim->steps / (RECORDING_MAX_FRAMES - RECORDING_FINE_START - 2) + 1) | 1;
    *recording = (struct recording){.outcome = outcome_pending(sim), .sim = sim, .stride = stride};
    long capacity = sim->steps / stride + 2 + RECORDING_FINE_START;
    film_start(&recording->film, sim, (int)capacity);
    film_shoot(&recording->film, sim);
}

static double last_shot(const struct recording *recording)
{
    return film_time(&recording->film, recording->film.count - 1);
}

static void end(struct recording *recording)
{
    if (last_shot(recording) < recording->sim->time)
        film_shoot(&recording->film, recording->sim);
    sim_work(recording->sim, INFINITY);
    recording->outcome = outcome_of(recording->sim);
    recording->done = true;
    sim_free(recording->sim);
    recording->sim = NULL;
}

void recording_advance(struct recording *recording, double seconds)
{
    struct sim *sim = recording->sim;
    double until = clock_now() + seconds;
    while (!recording->done) {
        // The film ends where the action does.
        if (!sim_step(sim) || sim->over) {
            end(recording);
            return;
        }
        if (sim->step <= RECORDING_FINE_START || sim->step % recording->stride == 0)
            film_shoot(&recording->film, sim);
        if (sim->step % SIM_STEPS_PER_GLANCE == 0 && clock_now() > until)
            return;
    }
}

void recording_finish(struct recording *recording)
{
    recording_advance(recording, INFINITY);
}

void recording_free(struct recording *recording)
{
    film_free(&recording->film);
    sim_free(recording->sim);
    memset(recording, 0, sizeof *recording);
}
