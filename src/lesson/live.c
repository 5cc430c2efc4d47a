#include "lesson/live.h"

#include "lesson/parse.h"

#include <string.h>

// A signal this small is what is left of a motion, and its digits would only clutter an equation.
static const double DIED_AWAY = 5e-5;

const struct symbol *live_line(const struct step *step, const char *symbol)
{
    for (int i = 0; i < step->symbol_count; i++)
        if (strcmp(step->symbols[i].tex, symbol) == 0)
            return &step->symbols[i];
    return NULL;
}

static bool uses_optional_part(const struct step *step)
{
    const struct scene *scene = step->setup.scene;
    int first = scene->optional_from[KIND_PARAM];
    bool used = false;
    for (int i = first; i < scene->param_count; i++)
        used |= step->setup.params[i] != scene->params[i].initial;
    bool offers_all = step->vary_count == scene->param_count; // which names none of them
    for (int i = 0; i < step->vary_count && !offers_all; i++)
        used |= step->vary[i] >= first;
    return used;
}

// The quantity that the scene writes with this symbol, or the time; or NULL. With no step, the
// symbols of the scene's optional part count too.
static const struct quantity *in_scene(const struct scene *scene, const struct step *step,
                                       const char *symbol, struct referent *referent)
{
    static const enum quantity_kind order[] = {KIND_PARAM, KIND_SIGNAL, KIND_CONSTANT, KIND_METRIC};
    static const struct quantity time = {"time", "t", "s", "since the run began", false};
    for (int k = 0; k < KIND_COUNT; k++) {
        int count = scene->optional_from[order[k]];
        if (count == 0 || !step || uses_optional_part(step))
            count = scene_count(scene, order[k]);
        for (int i = 0; i < count; i++) {
            const struct quantity *quantity = scene_quantity(scene, order[k], i);
            if (strcmp(quantity->symbol, symbol) == 0) {
                *referent = (struct referent){REFERS_TO_QUANTITY, .table = order[k], .index = i};
                return quantity;
            }
        }
    }
    *referent = (struct referent){.kind = REFERS_TO_TIME};
    return strcmp(symbol, time.symbol) == 0 ? &time : NULL;
}

const char *live_meaning(const struct step *step, const char *symbol)
{
    const struct symbol *line = live_line(step, symbol);
    if (line && line->meaning)
        return line->value ? line->meaning : NULL;
    struct referent referent;
    const struct quantity *quantity = in_scene(step->setup.scene, step, symbol, &referent);
    return quantity ? quantity->name : NULL;
}

const struct quantity *live_quantity(const struct step *step, const char *symbol)
{
    const struct symbol *line = live_line(step, symbol);
    struct referent referent;
    if (line && line->meaning)
        return line->value ? formula_quantity(line->value, step->setup.scene) : NULL;
    return step_has_scene(step) ? in_scene(step->setup.scene, step, symbol, &referent) : NULL;
}

static const char *unit_of(const struct scene *scene, const struct referent *referent)
{
    if (referent->kind == REFERS_TO_QUANTITY || referent->kind == REFERS_TO_THEORY)
        return scene_quantity(scene, referent->table, referent->index)->unit;
    return referent->kind == REFERS_TO_TIME ? "s" : "";
}

static bool varies(const struct live *live, const struct referent *referent)
{
    return referent->kind == REFERS_TO_TIME ||
           (referent->kind == REFERS_TO_QUANTITY && referent->table == KIND_SIGNAL &&
            !(live->still >> referent->index & 1));
}

static struct tex_value value_now(struct live *live, const struct formula *formula)
{
    const struct scene *scene = live->setup->scene;
    struct outcome moment = *live->outcome;
    for (int i = 0; i < scene->signal_count; i++)
        moment.final[i] = fabs(live->signals[i]) < DIED_AWAY ? 0 : live->signals[i];
    moment.time = live->time;
    struct trial trial = {live->setup, &moment};
    bool one_name = formula->name_count == 1 && formula->expr->count == 1;
    struct tex_value found = {formula_value(formula, trial, trial),
                              .unit = one_name ? unit_of(scene, formula->names) : ""};
    bool varying = false;
    for (int i = 0; i < formula->name_count; i++) {
        const struct referent *referent = &formula->names[i];
        varying |= varies(live, referent);
        bool named = referent->kind == REFERS_TO_QUANTITY;
        found.changed |= named && referent->table == KIND_PARAM && referent->index == live->changed;
        found.changed |= named && (live->touched[referent->table] >> referent->index & 1);
        found.moving |=
            referent->kind == REFERS_TO_TIME || (named && referent->table == KIND_SIGNAL);
    }
    // A built-in scene is of a human size, but a model may be of any.
    found.tiny =
        scene->context && !found.moving && found.value != 0 && fabs(found.value) < TEX_SMALLEST;
    found.changed = found.changed && !varying;
    live->inputs.changed |= found.changed;
    live->inputs.varying |= varying;
    return found;
}

static bool from_run(struct live *live, const struct symbol *line, const char *symbol,
                     struct tex_value *found)
{
    struct referent referent;
    struct expr name = {&(struct expr_node){.op = EXPR_NAME}, 1};
    struct formula from_table = {&name, &referent, 1};
    const struct formula *formula = &from_table;
    if (line && line->meaning)
        formula = line->value;
    else if ((live->step && !step_has_scene(live->step)) ||
             !in_scene(live->setup->scene, live->step, symbol, &referent))
        formula = NULL;
    if (formula)
        *found = value_now(live, formula);
    return formula != NULL;
}

enum live_relation live_relation(const struct markdown *equation)
{
    if (strstr(equation->text, "leftarrow") || strstr(equation->text, "\\gets") ||
        strstr(equation->text, "\u2190"))
        return LIVE_BECOMES;
    if (strstr(equation->text, "\\approx") || strstr(equation->text, "\u2248"))
        return LIVE_ROUGHLY;
    return LIVE_EQUALS;
}

static bool look_up(void *context, const char *symbol, struct tex_value *found);

// An equation is marked as tried before it is worked out, so one that needs itself finds nothing.
static void work_out(struct live *live, struct live_definition *definition)
{
    struct live_inputs outer = live->inputs;
    live->inputs = (struct live_inputs){0};
    definition->tried = true;
    definition->known =
        tex_work_out(definition->equation, &(struct tex_symbols){look_up, live, live->roles},
                     &definition->value);
    definition->varying = live->inputs.varying;
    definition->value.changed = live->inputs.changed && !live->inputs.varying;
    live->inputs = outer;
}

static bool from_equation(struct live *live, const char *symbol, struct tex_value *found)
{
    for (int i = 0; i < live->definition_count; i++) {
        struct live_definition *definition = &live->definitions[i];
        if (strcmp(tex_subject(definition->equation), symbol) != 0)
            continue;
        if (!definition->tried)
            work_out(live, definition);
        if (definition->known) {
            *found = definition->value;
            live->inputs.changed |= found->changed;
            live->inputs.varying |= definition->varying;
            return true;
        }
    }
    return false;
}

static bool look_up(void *context, const char *symbol, struct tex_value *found)
{
    struct live *live = context;
    const struct symbol *line = live->step ? live_line(live->step, symbol) : NULL;
    bool known = from_run(live, line, symbol, found) || from_equation(live, symbol, found);
    if (known && line && line->unit && (line->meaning || !live_meaning(live->step, symbol)))
        found->unit = line->unit;
    return known;
}

struct tex_symbols live_symbols(struct live *live)
{
    live->definition_count = 0;
    for (int i = 0; live->step && i < live->step->equation_count; i++) {
        const struct tex *equation = markdown_equation(live->step->equations[i]);
        if (tex_subject(equation))
            live->definitions[live->definition_count++] =
                (struct live_definition){.equation = equation};
    }
    return (struct tex_symbols){look_up, live, live->roles};
}
