// A setup as a Matter.js program, put together from the templates in data/matter/.
#ifndef SIM_PROGRAM_H
#define SIM_PROGRAM_H

#include "sim/outcome.h"

// A way in which Matter.js departs from a run.
struct program_caution {
    bool (*applies)(const struct setup *setup, const struct outcome *outcome);
    const char *text; // a sentence that names the settings at fault
};

// A scene's part. The program carries each parameter that its model reads as `settings.NAME`.
struct scene_program {
    const char *model, *view;    // templates
    const char *const *controls; // that the page offers, if the model reads them; NULL-ended
    const struct program_caution *cautions; // ended by a zeroed one; or NULL
    const char *only_measures; // a parameter of a metric that the program lacks; or NULL
};

enum program_format { PROGRAM_JS, PROGRAM_HTML };
extern const char *const program_formats[]; // which are also the files' endings; NULL-ended

struct program {
    struct setup setup;
    char *model;     // the scene's template, with what it includes
    char **warnings; // what is left out, or will differ; a sentence each
    int warning_count;
};

// Runs the setup, to see what to warn of. Fails if its scene has no program.
bool program_open(struct program *program, const struct setup *setup, struct error *error);
void program_close(struct program *program);

void program_warn(struct program *program, const char *format, ...) PRINTF_LIKE(2);
void program_add(struct buf *out, const struct program *program, enum program_format format);

// The lines that control the model, under the settings that they read. The caller frees it.
char *program_excerpt(const struct setup *setup, struct error *error);

// For a chain. The less inertia its links have, the less of a pin's gap Matter.js closes at a time.
bool program_pins_are_soft(const struct setup *setup, const struct outcome *outcome);
// clang-format off
#define PROGRAM_SOFT_PINS \
    {program_pins_are_soft, "With inertia_scale this low, Matter.js's pins stretch."}
// clang-format on

// For cautions: a metric or constant of the run.
double program_figure(const struct setup *setup, const struct outcome *outcome,
                      enum quantity_kind kind, const char *name);

#endif
