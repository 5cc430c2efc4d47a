// A scene: tables that say what can be set and measured, and the functions that run it.
#ifndef SIM_SCENE_H
#define SIM_SCENE_H

#include "base/error.h"

enum { SCENE_MAX_VALUES = 32 }; // of parameters, signals, metrics or constants

struct quantity {
    const char *name;
    const char *symbol; // TeX, as tex_symbol spells it; or ""
    const char *unit;   // or ""; "rad" marks an angle
    const char *about;  // one that starts "1 if" marks a flag, which reads as yes or no
};

struct range {
    double low, high;
};

#define LOGARITHMIC 0.0
#define DOUBLING (-1.0)

struct param {
    struct quantity is;
    double initial;
    struct range teaching; // for the arrow keys, the slider and sweeps
    double increment;      // of an arrow key; or LOGARITHMIC, or DOUBLING
    struct range valid;    // for typed values
    bool whole;
    const char *const *choices; // NULL-ended; the value is an index. NULL for a number
};

// Every scene's table of parameters starts with these.
enum { STEP_RATE, AIR_DRAG, INERTIA_SCALE, COMMON_PARAMS };

struct preset {
    const char *name;
    const char *settings; // NAME=VALUE, separated by spaces
    const char *about;
};

// A condition that the time step must meet for the run to stay finite.
struct limit {
    const char *inequality; // TeX, in the scene's symbols
    const char *about;
    double (*load)(const double *params, const double *constants); // 1 at the limit
    const char *without_air; // the simpler inequality for no air drag; or NULL
};

// What the learner's hand can do during a run.
enum push { PUSH_LEFT, PUSH_RIGHT, PUSH_UP, PUSH_DOWN, PUSH_SHOVE };

struct sim;
struct scene_picture;

struct scene {
    const char *name, *about;
    double duration;  // s, of a run unless told otherwise
    double speed;     // of playback: 1 is real time
    double max_speed; // m/s; a body that passes it has diverged

    const struct param *params;
    const struct quantity *signals;   // change during a run
    const struct quantity *metrics;   // sum up a run
    const struct quantity *constants; // follow from the parameters
    const struct preset *presets;
    const struct limit *limits;
    int param_count, signal_count, metric_count, constant_count, preset_count, limit_count;

    const char *hands; // what pushes do, for the key line
    unsigned pushes;   // bit i is set if push i does something

    size_t state_size;
    void (*derive)(const double *params, double *constants);
    void (*start)(struct sim *sim);   // builds the world
    void (*control)(struct sim *sim); // before each step: forces and torques
    void (*watch)(struct sim *sim);   // at the start and after each step: gathers for the metrics
    void (*touched)(struct sim *sim, double fraction); // two bodies met, that far into the step
    void (*push)(struct sim *sim, enum push push);
    void (*move)(double *params, enum push push); // in place of push: the run begins again
    void (*read)(const struct sim *sim, double *signals);
    // Both arrays arrive full of NaN, which stands for no value.
    void (*measure)(const struct sim *sim, double *metrics, double *theory);

    const struct scene_picture *picture;
};

enum quantity_kind { KIND_PARAM, KIND_SIGNAL, KIND_METRIC, KIND_CONSTANT, KIND_COUNT };

int scene_count(const struct scene *scene, enum quantity_kind kind);
const struct quantity *scene_quantity(const struct scene *scene, enum quantity_kind kind,
                                      int index);

// The index of a name, in any case; or -1 and an error with the nearest name.
int scene_index(const struct scene *scene, enum quantity_kind kind, const char *name,
                struct error *error);

#endif
