#include "scenes/none.h"

#include "sim/diagram.h"
#include "sim/scene_tables.h"

static void derive(const struct setup *setup, double *constants)
{
    (void)setup, (void)constants;
}

static void start(struct sim *sim)
{
    (void)sim;
}

static void read_signals(const struct sim *sim, double *signals)
{
    (void)sim, (void)signals;
}

static void draw(struct diagram *diagram)
{
    (void)diagram;
}

static const struct param params[] = {COMMON_PARAM_ROWS(0)};
static const struct scene_picture picture = {.overlays = (const char *const[]){NULL}, .draw = draw};

const struct scene scene_none = {
    .name = "none",
    .about = "text alone",
    .duration = 0.1,
    .speed = 1,
    .max_speed = 1,
    .params = params,
    .param_count = COUNT(params),
    .derive = derive,
    .start = start,
    .read = read_signals,
    .picture = &picture,
};
