// Everything that decides a run. Plain data: copy it freely.
#ifndef SIM_SETUP_H
#define SIM_SETUP_H

#include "laws/table.h"
#include "sim/scene.h"

enum { SETUP_MAX_PUSHES = 100, SETUP_MAX_STEPS = 100000000 };

struct timed_push {
    double time; // s
    enum push push;
};

struct setup {
    const struct scene *scene;
    const struct laws *laws;
    double params[SCENE_MAX_VALUES];
    double duration;                            // s
    struct timed_push pushes[SETUP_MAX_PUSHES]; // in order of time
    int push_count;
};

extern const char *const setup_push_names[]; // NULL-ended

struct setup setup_default(const struct scene *scene);

// The scene's parameter, with the teaching range that suits this setup.
struct param setup_param(const struct setup *setup, int param);

// Each leaves the setup as it was on failure.
bool setup_preset(struct setup *setup, const char *name, struct error *error);
bool setup_set(struct setup *setup, const char *assignment, struct error *error);   // NAME=VALUE
bool setup_set_all(struct setup *setup, const char *settings, struct error *error); // a=1 b=2
bool setup_time(struct setup *setup, const char *seconds, struct error *error);
bool setup_push(struct setup *setup, struct timed_push push, struct error *error);

// Reads NAME=VALUE without applying it.
bool setup_parse(const struct scene *scene, const char *assignment, int *param, double *value,
                 struct error *error);

bool setup_equal(const struct setup *a, const struct setup *b);
long setup_steps(const struct setup *setup);
bool setup_check(const struct setup *setup, struct error *error); // within SETUP_MAX_STEPS

void setup_add_command(struct buf *out, const struct setup *setup); // the `mechtutor run` line

#endif
