#include "sim/trace.h"

#include "base/quote.h"
#include "sim/sim.h"

static void write_values(FILE *out, const struct scene *scene, double time, const double *signals)
{
    quote_csv_number(out, time);
    for (int i = 0; i < scene->signal_count; i++) {
        fputc(',', out);
        quote_csv_number(out, signals[i]);
    }
    fputc('\n', out);
}

static void write_row(FILE *out, const struct sim *sim)
{
    double signals[SCENE_MAX_VALUES];
    sim_read(sim, signals);
    write_values(out, sim->setup.scene, sim->time, signals);
}

static void write_heading(FILE *out, const struct scene *scene)
{
    fputc('t', out);
    for (int i = 0; i < scene->signal_count; i++)
        fprintf(out, ",%s", scene->signals[i].name);
    fputc('\n', out);
}

void trace_write_frames(FILE *out, const struct frames *frames)
{
    write_heading(out, frames->setup.scene);
    for (int i = 0; i < frames->count; i++)
        write_values(out, frames->setup.scene, frames_time(frames, i), frames_signals(frames, i));
}

struct outcome trace_write(FILE *out, const struct setup *setup)
{
    write_heading(out, setup->scene);
    struct sim *sim = sim_new(setup);
    do
        write_row(out, sim);
    while (!ferror(out) && sim_step(sim));
    struct outcome outcome = outcome_of(sim);
    sim_free(sim);
    return outcome;
}
