#include "sim/trace.h"

#include "base/quote.h"
#include "sim/sim.h"

static void write_row(FILE *out, const struct sim *sim)
{
    double signals[SCENE_MAX_VALUES];
    sim_read(sim, signals);
    quote_csv_number(out, sim->time);
    for (int i = 0; i < sim->setup.scene->signal_count; i++) {
        fputc(',', out);
        quote_csv_number(out, signals[i]);
    }
    fputc('\n', out);
}

struct outcome trace_write(FILE *out, const struct setup *setup)
{
    fputc('t', out);
    for (int i = 0; i < setup->scene->signal_count; i++)
        fprintf(out, ",%s", setup->scene->signals[i].name);
    fputc('\n', out);
    struct sim *sim = sim_new(setup);
    do
        write_row(out, sim);
    while (!ferror(out) && sim_step(sim));
    struct outcome outcome = outcome_of(sim);
    sim_free(sim);
    return outcome;
}
