#include "classroom/assignment/samples.h"

#include "base/mem.h"
#include "base/number.h"
#include "sim/sim.h"
#include "sim/warnings.h"

#include <string.h>

enum { TIME_DIGITS = 9, SIGNAL_DIGITS = 7 };

static bool add_row(struct identify_samples *samples, const struct identify_task *task,
                    const struct sim *sim, struct error *error)
{
    double signals[SCENE_MAX_VALUES];
    double *row = samples->values + (size_t)samples->rows++ * (size_t)samples->width;
    sim_read(sim, signals);
    row[0] = sim->time;
    for (int i = 0; i < task->signal_count; i++) {
        row[i + 1] = signals[task->signals[i]];
        if (!isfinite(row[i + 1]))
            return error_set(error, "%s has no value at %g s",
                             sim->setup.scene->signals[task->signals[i]].name, sim->time);
    }
    return true;
}

// That a run ends before one of the scene's figures is known does no harm to a recording.
static bool is_sound(const struct sim *sim, struct error *error)
{
    const struct scene *scene = sim->setup.scene;
    struct outcome outcome = outcome_of(sim);
    for (int i = 0; i < scene->rule_count; i++)
        if (scene->rules[i].kind == WARNING_CUT_SHORT)
            outcome.findings.rules &= ~(1U << (COMMON_RULES + i));
    struct warnings warnings = warnings_of(&sim->setup, &outcome);
    return warnings.count == 0 ||
           error_set(error, "%.*s", (int)strlen(warnings.text[0]) - 1, warnings.text[0]);
}

bool samples_record(struct identify_samples *samples, const struct identify_task *task,
                    double value, struct error *error)
{
    struct setup setup = task->setup;
    setup.params[task->hidden] = value;
    long stride = 1 + (setup_steps(&setup) - 1) / SAMPLES_MAX_INTERVALS;
    *samples = (struct identify_samples){.width = 1 + task->signal_count};
    samples->values = mem_alloc(SAMPLES_MAX_INTERVALS + 1, (size_t)samples->width * sizeof(double));
    struct sim *sim = sim_new(&setup);
    bool whole = true;
    do
        whole = whole && (sim->step % stride != 0 || add_row(samples, task, sim, error));
    while (sim_step(sim));
    bool sound = is_sound(sim, error);
    sim_free(sim);
    return whole && sound;
}

char *samples_csv(const struct identify_samples *samples, const struct identify_task *task)
{
    struct buf text = {0};
    buf_add(&text, "t");
    for (int i = 0; i < task->signal_count; i++)
        buf_addf(&text, ",%s", task->setup.scene->signals[task->signals[i]].name);
    for (int i = 0; i < samples->rows * samples->width; i++) {
        bool time = i % samples->width == 0;
        buf_add(&text, time ? "\n" : ",");
        buf_add(&text, number_rounded(samples->values[i], time ? TIME_DIGITS : SIGNAL_DIGITS).text);
    }
    buf_add(&text, "\n");
    return buf_take(&text);
}
