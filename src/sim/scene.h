// A scene: tables that say what can be set and measured, and the functions that run it.
#ifndef SIM_SCENE_H
#define SIM_SCENE_H

#include "base/error.h"
#include "physics/world.h"

// Of parameters, signals, metrics or constants. A set of one kind fits the bits of a uint64_t.
enum { SCENE_MAX_VALUES = 64 };
enum { SCENE_MAX_LIMITS = 16, SCENE_MAX_RULES = 16 };

struct quantity {
    const char *name;
    const char *symbol; // TeX, as tex_symbol spells it; or ""
    const char *unit;   // or ""; "rad" marks an angle
    const char *about;
    bool flag; // 1 or 0, which reads as yes or no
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

// Every scene's table of parameters starts with the first, and with all if it has bodies.
enum { STEP_RATE, AIR_DRAG, INERTIA_SCALE, COMMON_PARAMS };
enum { MAX_STEP_RATE = 10000 }; // 1/s

struct preset {
    const char *name;
    const char *settings; // NAME=VALUE, separated by spaces
    const char *about;
};

// A scene calls some laws only with certain settings. An exercise keeps whichever of these is in
// force, and otherwise takes the first. A law may have several rows, and needs them all.
struct law_setting {
    const char *law;           // without law_
    const char *const *any_of; // NAME=VALUE; NULL-ended
    bool any_but_zero;         // any value but 0 counts as in force
};

// clang-format off
#define LAW_SETTING(law, ...) {law, (const char *const[]){__VA_ARGS__, NULL}, false}
#define LAW_SETTING_IF_ZERO(law, setting) {law, (const char *const[]){setting, NULL}, true}
// clang-format on

struct setup;
struct sim;

// A condition that the time step must meet for the run to stay finite.
struct limit {
    const char *inequality; // TeX, in the scene's symbols
    const char *about;
    double (*load)(const struct setup *setup, const double *constants); // 1 at the limit
    const char *without_air; // the simpler inequality for no air drag; or NULL

    // Where the inequality is exact only for one pose or size: whether this run was past the true
    // limit. Otherwise NULL.
    bool (*passed)(const struct sim *sim);
    const char *caveat; // how a run can be past it with a load under 1; or NULL
};

enum warning_kind {
    WARNING_CUT_SHORT, // the run ended too soon for a figure; not asked of one that diverged
    WARNING_DOUBTFUL,  // the figures may be far from the real system's
    WARNING_VOID,      // the figures mean nothing, and the run meets no goal
    WARNING_UNSTABLE,  // the real system is unstable too; the run meets no goal
};

// A way in which a run can be wrong, other than by passing a limit.
struct warning_rule {
    enum warning_kind kind;
    double (*check)(const struct sim *sim); // at the end: NaN if all is well, or else a figure
    const char *text;                       // a sentence, in which {} stands for that figure
};

// What the learner's hand can do during a run.
enum push { PUSH_LEFT, PUSH_RIGHT, PUSH_UP, PUSH_DOWN, PUSH_SHOVE };

// A workspace's marker is built from the models alone.
#ifdef SCENE_MODELS_ONLY
#define SCENE_VIEW(view) NULL
#else
#define SCENE_VIEW(view) (&(view))
#endif

struct measured;
enum quantity_kind { KIND_PARAM, KIND_SIGNAL, KIND_METRIC, KIND_CONSTANT, KIND_COUNT };

struct scene_picture;
struct scene_curves;
struct scene_narration;
struct scene_program;

// Every function here is given a setup or a sim, and so can reach `context` through its scene.
struct scene {
    const char *name, *about;
    const void *context;             // what a scene that is made at run time was made from; or NULL
    const struct measured *measured; // what its runs are compared with (measured.h); or NULL
    double duration;                 // s, of a run unless told otherwise
    double speed;                    // of playback: 1 is real time
    double max_speed;                // m/s; a body that passes it has diverged

    const struct param *params;
    const struct quantity *signals;   // change during a run
    const struct quantity *metrics;   // sum up a run
    const struct quantity *constants; // follow from the parameters
    const struct preset *presets;
    const struct limit *limits;
    const struct law_setting *law_settings; // ended by a zeroed one; or NULL
    const struct warning_rule *rules;
    int param_count, signal_count, metric_count, constant_count, preset_count, limit_count,
        rule_count;

    const char *address; // what `run` takes in place of its name, as one word of a shell; or NULL
    int main_param;      // the one to offer first; 0 leaves it to the order of the table

    // For each kind, where the entries of an optional part, such as real motors, start; or 0. Their
    // symbols are bound only in a step that sets or names one of its parameters, so a lesson that
    // does not use the part keeps those letters for itself.
    int optional_from[KIND_COUNT];

    // By what power of ten a parameter's teaching range is multiplied, for a machine of another
    // size. May be NULL.
    double (*teaching_scale)(const double *params, int param);

    const char *hands; // what pushes do, for the key line
    unsigned pushes;   // bit i is set if push i does something

    size_t state_size;
    void (*derive)(const struct setup *setup, double *constants);
    void (*start)(struct sim *sim); // builds the world

    // The stages of a step, each called once and in this order. Any may be NULL. What they find and
    // decide is kept in the scene's state, and only they and `start` may call the laws.
    void (*push)(struct sim *sim, enum push push);     // for each push that is due
    void (*sense)(struct sim *sim);                    // what the controller is given
    void (*control)(struct sim *sim);                  // what it asks for
    void (*actuate)(struct sim *sim);                  // puts forces and torques on the bodies
    void (*watch)(struct sim *sim);                    // gathers for the metrics
    enum world_fault (*integrate)(struct sim *sim);    // in place of world_step
    void (*touched)(struct sim *sim, double fraction); // two bodies met, that far into the step
    void (*after_step)(struct sim *sim); // what the step came to, such as a hit; at the start too

    void (*move)(struct setup *setup, enum push push); // in place of push: the run begins again

    // These only read the state. The arrays of `measure`, which may be NULL, arrive full of NaN,
    // which stands for no value.
    void (*read)(const struct sim *sim, double *signals);
    double (*read_command)(const struct sim *sim, int body); // for its pose; may be NULL
    void (*measure)(const struct sim *sim, double *metrics, double *theory);

    // A run needs none of these. Give each through SCENE_VIEW.
    const struct scene_picture *picture;
    const struct scene_curves *curves;       // or NULL: its plots are bare
    const struct scene_narration *narration; // or NULL: it is told only by its figures
    const struct scene_program *program;     // or NULL: it cannot be exported
};

// Fails if a table is too long. Whoever makes a scene at run time calls it before any other use.
bool scene_check(const struct scene *scene, struct error *error);

int scene_count(const struct scene *scene, enum quantity_kind kind);
const struct quantity *scene_quantity(const struct scene *scene, enum quantity_kind kind,
                                      int index);

// The index of a name, in any case; or -1 and an error with the nearest name.
int scene_index(const struct scene *scene, enum quantity_kind kind, const char *name,
                struct error *error);

#endif
