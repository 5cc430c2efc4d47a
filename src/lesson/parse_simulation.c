// The simulation block: what runs, and what of it is shown.
#include "base/file.h"
#include "base/mem.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"
#include "lesson/fit.h"
#include "lesson/measured_file.h"
#include "lesson/parse.h"
#include "sim/graph.h"
#include "sim/picture.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct fields parse_simulation_fields(const struct piece *piece, struct problems *problems)
{
    static const char *const single[] = {"name",   "scene",    "preset", "time",     "speed",
                                         "moment", "sweep",    "code",   "exercise", "subject",
                                         "theory", "measured", NULL};
    static const char *const repeating[] = {"set",   "vary", "plot",  "measure", "show",
                                            "where", "unit", "means", "mark",    NULL};
    return fields_read(piece, &(struct block_keys){single, repeating}, problems);
}

bool parse_has(const int *list, int count, int index)
{
    for (int i = 0; i < count; i++)
        if (list[i] == index)
            return true;
    return false;
}

void parse_include(int *list, int *count, int index)
{
    if (!parse_has(list, *count, index))
        list[(*count)++] = index;
}

struct formula *parse_formula(const struct fields *fields, int line, const char *text,
                              const struct scope *scope)
{
    struct error error;
    struct formula *formula = formula_parse(text, scope, &error);
    if (!formula)
        problems_add(fields->problems, line, "%s", error.text);
    return formula;
}

bool parse_change(const struct scene *scene, const struct fields *fields, const struct field *field,
                  struct change *change)
{
    bool ok = true;
    char **words = fields_split(fields, field->line, field->value);
    for (char **word = words; *word; word++) {
        struct setting setting;
        struct error error;
        if (setup_parse(scene, *word, &setting.param, &setting.value, &error))
            *MEM_APPEND(change->settings, change->count) = setting;
        else
            ok = fields_fail(fields, field, &error);
    }
    file_list_free(words);
    return ok;
}

void parse_each(struct step *step, const struct fields *fields, const struct field *field,
                bool (*item)(struct step *step, char ***word, struct error *error))
{
    struct error error;
    char **words = fields_split(fields, field->line, field->value);
    for (char **word = words; *word; word++)
        if (!item(step, &word, &error))
            fields_fail(fields, field, &error);
    file_list_free(words);
}

bool parse_overlay(const struct scene *scene, const char *name, unsigned *overlays,
                   struct error *error)
{
    int overlay = nearest_find(picture_overlays(scene), name, "overlay", error);
    *overlays |= overlay >= 0 ? 1U << overlay : 0;
    return overlay >= 0;
}

static void read_setup(struct step *step, const struct fields *fields)
{
    const struct field *preset = fields_find(fields, "preset"), *time = fields_find(fields, "time");
    int errors = fields->problems->errors;
    struct error error;
    if (preset && !setup_preset(&step->setup, preset->value, &error))
        fields_fail(fields, preset, &error);
    struct change change = {0};
    for (int i = 0; i < fields->count; i++)
        if (field_is(&fields->list[i], "set"))
            parse_change(step->setup.scene, fields, &fields->list[i], &change);
    change_apply(&change, &step->setup);
    free(change.settings);
    if (time && !setup_time(&step->setup, time->value, &error))
        fields_fail(fields, time, &error);
    if (!setup_check(&step->setup, &error))
        problems_add(fields->problems, time ? time->line : fields->line, "%s", error.text);
    if (step->setup.scene->measured && !measured_check_run(&step->setup, &error))
        fields_fail(fields, fields_find(fields, "measured"), &error);
    step->broken |= fields->problems->errors > errors ? PART_SETUP : 0;
}

int parse_main_param(const struct scene *scene)
{
    if (scene->main_param > 0 || scene->param_count <= COMMON_PARAMS)
        return scene->main_param;
    return COMMON_PARAMS + (strcmp(scene->params[COMMON_PARAMS].is.name, "gravity") == 0);
}

// With `all`, the scene's own parameters come before those that it shares.
static bool include_named(const struct scene *scene, enum quantity_kind kind, const char *name,
                          int *list, int *count, struct error *error)
{
    if (strcasecmp(name, "all") == 0) {
        int total = scene_count(scene, kind),
            first = kind == KIND_PARAM ? parse_main_param(scene) : 0;
        for (int i = 0; i < total; i++)
            parse_include(list, count, (first + i) % total);
        return true;
    }
    int index = scene_index(scene, kind, name, error);
    if (index >= 0)
        parse_include(list, count, index);
    return index >= 0;
}

void parse_vary_all(struct step *step)
{
    struct error ignored;
    include_named(step->setup.scene, KIND_PARAM, "all", step->vary, &step->vary_count, &ignored);
}

// Each of these reads the item of a list that starts at `*word`, and stops on its last word.

static bool read_vary(struct step *step, char ***word, struct error *error)
{
    step->vary_named = true;
    return include_named(step->setup.scene, KIND_PARAM, **word, step->vary, &step->vary_count,
                         error);
}

static bool read_measure(struct step *step, char ***word, struct error *error)
{
    return include_named(step->setup.scene, KIND_METRIC, **word, step->measure,
                         &step->measure_count, error);
}

static bool can_be_marked(const struct scene *scene, int metric)
{
    for (int i = 0; scene->curves && i < scene->curves->figure_count; i++)
        if (strcmp(scene->curves->figures[i].metric, scene->metrics[metric].name) == 0)
            return true;
    return false;
}

static bool read_mark(struct step *step, char ***word, struct error *error)
{
    const struct scene *scene = step->setup.scene;
    step->marks_named = true;
    if (strcasecmp(**word, "none") == 0)
        return true;
    int metric = scene_index(scene, KIND_METRIC, **word, error);
    if (metric < 0)
        return false;
    parse_include(step->marks, &step->mark_count, metric);
    return can_be_marked(scene, metric) ||
           error_set(error, "%s cannot be read off a plot, so it cannot be marked; measure it",
                     scene->metrics[metric].name);
}

static bool read_plot(struct step *step, char ***word, struct error *error)
{
    struct graph graph;
    if (!graph_read(step->setup.scene, word, &graph, error))
        return false;
    *MEM_APPEND(step->graphs, step->graph_count) = graph;
    return true;
}

static bool read_subject(struct step *step, const char *value, struct error *error)
{
    static const char *const subjects[] = {"picture", "plot", NULL};
    int subject = nearest_find(subjects, value, "subject", error);
    step->subject = subject == SUBJECT_PLOT ? SUBJECT_PLOT : SUBJECT_PICTURE;
    return subject >= 0;
}

static bool read_theory(struct step *step, const char *value, struct error *error)
{
    static const char *const states[] = {"on", "off", NULL};
    int state = nearest_find(states, value, "setting", error);
    step->hides_theory = state == 1;
    return state >= 0;
}

static bool read_show(struct step *step, char ***word, struct error *error)
{
    return parse_overlay(step->setup.scene, **word, &step->overlays, error);
}

static bool read_speed(struct step *step, const char *value, struct error *error)
{
    if (!number_parse(value, false, &step->speed, error))
        return false;
    return (step->speed >= 0.001 && step->speed <= 100) ||
           error_set(error, "speed must be from 0.001 to 100, not %.40s", value);
}

bool parse_moment(const char *value, double duration, double *moment, struct error *error)
{
    if (!number_parse(value, false, moment, error))
        return false;
    return (*moment >= 0 && *moment <= duration) ||
           error_set(error, "moment must be from 0 to the run's time, %g s, not %.40s", duration,
                     value);
}

static bool read_moment(struct step *step, const char *value, struct error *error)
{
    return parse_moment(value, step->setup.duration, &step->moment, error);
}

static bool read_sweep(struct step *step, const char *value, struct error *error)
{
    step->sweep = scene_index(step->setup.scene, KIND_METRIC, value, error);
    return step->sweep >= 0;
}

static bool read_code(struct step *step, const char *value, struct error *error)
{
#define LAW_NAME(name, file) #name,
    static const char *const laws[] = {LAWS(LAW_NAME) NULL};
    step->program = strcmp(value, "program") == 0;
    if (step->program)
        return step->setup.scene->program ||
               error_set(error, "the %s scene has no Matter.js program", step->setup.scene->name);
    int law = nearest_find(laws, value + (text_starts_with(value, "law_") ? 4 : 0), "law", error);
    step->law = law >= 0 ? mem_string(laws[law]) : NULL;
    return law >= 0;
}

// It becomes part of a path, so it may not lead out of the folder of exercises.
static bool read_exercise(struct step *step, const char *value, struct error *error)
{
    const char *slash = strchr(value, '/');
    if (strpbrk(value, " .\\") ||
        (slash && (slash == value || !slash[1] || strchr(slash + 1, '/'))))
        return error_set(error, "an exercise is NAME or LESSON/NAME, not '%.40s'", value);
    step->exercise = mem_string(value);
    return true;
}

static const struct reading {
    const char *key;
    bool (*whole)(struct step *step, const char *value, struct error *error);
    bool (*item)(struct step *step, char ***word, struct error *error);
} readings[] = {
    {"vary", .item = read_vary},      {"measure", .item = read_measure},
    {"plot", .item = read_plot},      {"show", .item = read_show},
    {"speed", .whole = read_speed},   {"sweep", .whole = read_sweep},
    {"code", .whole = read_code},     {"exercise", .whole = read_exercise},
    {"moment", .whole = read_moment}, {"subject", .whole = read_subject},
    {"mark", .item = read_mark},      {"theory", .whole = read_theory},
};

static void read_field(struct step *step, const struct fields *fields, const struct field *field,
                       const struct reading *reading)
{
    struct error error;
    if (reading->item)
        parse_each(step, fields, field, reading->item);
    else if (!reading->whole(step, field->value, &error))
        fields_fail(fields, field, &error);
}

void parse_simulation(struct step *step, const struct fields *fields)
{
    step->speed = step->setup.scene->speed;
    step->moment = NAN;
    step->sweep = -1;
    read_setup(step, fields);
    for (int i = 0; i < fields->count; i++)
        for (int j = 0; j < COUNT(readings); j++)
            if (field_is(&fields->list[i], readings[j].key))
                read_field(step, fields, &fields->list[i], &readings[j]);
    if (step->exercise)
        step->exercise_line = fields_find(fields, "exercise")->line;
    if (step->subject == SUBJECT_PLOT && !fields_find(fields, "plot") &&
        !step->setup.scene->measured)
        problems_add(fields->problems, fields_find(fields, "subject")->line,
                     "the subject is the plot, but no `plot` line says what to plot");
}

void parse_defaults(struct step *step)
{
    if (step->vary_count == 0 && step_has_scene(step))
        parse_include(step->vary, &step->vary_count, parse_main_param(step->setup.scene));
    fit_show(step);
    if (step->graph_count == 0 && picture_is_blank(step->setup.scene))
        *MEM_APPEND(step->graphs, step->graph_count) = step->setup.scene->curves->choices->graph;
    if (step->sweep < 0 && step->measure_count > 0)
        step->sweep = step->measure[0];
    if (step->marks_named)
        return;
    if (step->prediction && step->prediction->watch_kind == KIND_METRIC &&
        step->prediction->watch >= 0)
        parse_include(step->marks, &step->mark_count, step->prediction->watch);
    for (int i = 0; i < step->measure_count; i++)
        parse_include(step->marks, &step->mark_count, step->measure[i]);
}
