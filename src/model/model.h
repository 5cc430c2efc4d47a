// A scene that is written as equations. docs/own-scenes.md describes the block that it is read
// from. Outside this folder and the parser, it is only a `struct scene`.
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include "expr/system.h"
#include "model/summary.h"
#include "sim/curves.h"
#include "sim/narration.h"
#include "sim/sketch.h"

enum {
    MODEL_MAX_NAME = 30, // bytes
    MODEL_MAX_SUMMARIES = 64,
    MODEL_MAX_SHAPES = 200,
    MODEL_MAX_OVERLAYS = 32,
    MODEL_MAX_DEFINITIONS = 1 + KIND_COUNT * SCENE_MAX_VALUES + MODEL_MAX_SUMMARIES,
};

// A model's table of parameters starts with STEP_RATE and this.
enum { MODEL_INTEGRATOR = STEP_RATE + 1, MODEL_COMMON_PARAMS };

enum integrator { INTEGRATOR_RK4, INTEGRATOR_EULER, INTEGRATOR_SEMI_IMPLICIT };

enum definition_kind {
    DEFINED_PARAMETER,
    DEFINED_CONSTANT,
    DEFINED_STATE,
    DEFINED_SIGNAL,
    DEFINED_METRIC,
    DEFINED_TIME,
    DEFINED_SUMMARY, // a call such as largest(x), which has no name
};

extern const char *const model_kind_names[]; // of those before DEFINED_TIME; NULL-ended

// When a value is known: from the parameters, at each moment, or once the run is over.
enum model_level { LEVEL_FIXED, LEVEL_MOMENT, LEVEL_END };

// The slots of its names are indexes of the model's definitions.
struct model_formula {
    struct expr *expr; // NULL if none was given
    const char *text;
    int line;
    int node; // in the model's system, once that is compiled
};

// Something that an expression can name.
struct model_definition {
    enum definition_kind kind;
    const char *name;
    int index; // in the scene's table of its kind, or among the summaries
    int line;
    struct model_formula value; // a state's first value; what a summary looks at
    struct model_formula rate;  // of a state
    struct model_formula goal;  // of a summary that has one
    struct model_formula theory;
    enum summary_kind summary;
    const char *no_start, *no_rate, *runs_away; // for a state: how a run can diverge
};

struct model_push {
    enum push way;
    int state; // a definition
    struct model_formula amount;
};

struct model_shape {
    struct sketch sketch;
    struct expr *when; // or NULL: always
    int overlay;       // or -1: always
    enum role role;
};

enum ghost_place { GHOST_AS_SUITS, GHOST_OVER, GHOST_APART };

// What a run needs, made by model_compile.
struct model_code {
    struct expr_system system;
    int nodes[MODEL_MAX_DEFINITIONS]; // of each definition
    struct expr_pass levels[LEVEL_END + 1];
    struct expr_pass rates, each_rate[SCENE_MAX_VALUES];
    bool driven; // a rate or a signal names the time

    // The states' nodes come first, in the order written, and then that of the time.
    int states[SCENE_MAX_VALUES], rate_nodes[SCENE_MAX_VALUES], state_count;
    int summaries[MODEL_MAX_SUMMARIES]; // definitions, as `states` are
};

struct model {
    struct scene scene; // its context is the model
    const char *source; // the text of its block
    int line;
    bool broken; // part of it could not be read, and its scene must not be used

    struct model_definition definitions[MODEL_MAX_DEFINITIONS];
    int definition_count, summary_count;
    struct model_formula *stops;
    struct model_push *pushes;
    struct model_shape *shapes;
    int stop_count, push_count, shape_count;
    struct sketch view; // its numbers are NULL if the picture is framed automatically
    enum ghost_place ghost;
    bool to_scale; // its picture can have a scale bar
    struct model_code code;

    // What the scene points to.
    struct param params[SCENE_MAX_VALUES];
    struct quantity signals[SCENE_MAX_VALUES], metrics[SCENE_MAX_VALUES],
        constants[SCENE_MAX_VALUES];
    const char *overlays[MODEL_MAX_OVERLAYS + 1];
    struct scene_picture picture;
    struct scene_curves curves;
    struct curve_choice *choices;
    struct curve_figure *figures;
    void **blocks; // of memory that lasts as long as the model
    int block_count;
};

struct model *model_new(void); // with what every model has: t, dt, step_rate and integrator
void model_free(struct model *model);

void *model_keep(struct model *model, void *block); // frees it with the model, and returns it

bool model_is_word(const char *name); // fit to be a name or a choice

// NULL if the name is taken or malformed, or there are too many of its kind.
struct model_definition *model_define(struct model *model, enum definition_kind kind,
                                      const char *name, struct error *error);
int model_find(const struct model *model, const char *name); // a definition, in any case; or -1
struct quantity *model_quantity(struct model *model, const struct model_definition *definition);

// Fills in the value of each definition at one frame, for expr_value. A metric's is NaN.
void model_values(const struct frames *frames, int frame, double *values);

// Each gives the scene of a compiled model one of its parts.
void model_add_stages(struct model *model);
void model_add_warnings(struct model *model);
void model_add_curves(struct model *model);
void model_add_picture(struct model *model);
extern const struct scene_narration model_narration;

#endif
