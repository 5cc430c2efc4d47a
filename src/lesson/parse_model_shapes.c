// A model's `draw` lines, and how its picture is laid out.
#include "base/mem.h"
#include "lesson/parse_model.h"

#include <string.h>
#include <strings.h>

static bool read_colour(const char *name, enum role *role, struct error *error)
{
    static const char *const names[] = {"body",   "second", "target",  "force", "velocity", "angle",
                                        "length", "guide",  "scenery", "plain", NULL};
    static const enum role roles[] = {ROLE_BODY,     ROLE_SECOND, ROLE_TARGET, ROLE_FORCE,
                                      ROLE_VELOCITY, ROLE_ANGLE,  ROLE_LENGTH, ROLE_GUIDE,
                                      ROLE_SCENERY,  ROLE_PLAIN};
    int found = nearest_find(names, name, "colour", error);
    if (found >= 0) {
        *role = roles[found];
        return true;
    }
    error_set(error, "a colour is named for what it shows: %s", names[0]);
    for (int i = 1; names[i]; i++)
        error_set(error, "%s, %s", error->text, names[i]);
    return false;
}

static bool read_overlay(struct model *model, const char *name, int *overlay, struct error *error)
{
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] || strcmp(name, "none") == 0 ||
        strlen(name) > MODEL_MAX_NAME)
        return error_set(error, "an overlay's name is one short word in lower case, not '%.40s'",
                         name);
    int i = 0;
    while (model->overlays[i] && strcmp(model->overlays[i], name) != 0)
        i++;
    if (i == MODEL_MAX_OVERLAYS)
        return error_set(error, "a model has a limit of %d overlays", MODEL_MAX_OVERLAYS);
    model->overlays[i] = model_keep(model, mem_string(name));
    *overlay = i;
    return true;
}

// Shapes that bear one symbol have the colour of the first.
static enum role usual_role(const struct model *model, const struct sketch *sketch)
{
    struct symbol_roles roles = {0};
    for (int i = 0; sketch->label && i < model->shape_count - 1; i++)
        if (model->shapes[i].sketch.label && model->shapes[i].role != ROLE_PLAIN)
            symbol_roles_add(&roles, model->shapes[i].sketch.label, model->shapes[i].role);
    return sketch_role(sketch, &roles);
}

void parse_model_shape(const struct model_entry *entry)
{
    struct model *model = entry->model;
    if (model->shape_count == MODEL_MAX_SHAPES) {
        problems_add(entry->fields->problems, entry->head->line, "a model has a limit of %d shapes",
                     MODEL_MAX_SHAPES);
        return;
    }
    struct model_scope scope = {model, REACH_MOMENT, "a shape", entry->head->line};
    struct expr_names names = model_names(&scope);
    struct model_shape *shape = MEM_APPEND(model->shapes, model->shape_count);
    struct error error;
    shape->overlay = -1;
    if (!sketch_parse(&shape->sketch, entry->head->value, &names, &error))
        fields_fail(entry->fields, entry->head, &error);
    shape->sketch.line = entry->head->line;
    shape->role = usual_role(model, &shape->sketch);
    for (const struct field *field = entry->head + 1; field < entry->end; field++) {
        bool ok = true;
        if (field_is(field, "colour") || field_is(field, "color"))
            ok = read_colour(field->value, &shape->role, &error);
        else if (field_is(field, "overlay"))
            ok = read_overlay(model, field->value, &shape->overlay, &error);
        else if (field_is(field, "when") && !shape->when)
            ok = (shape->when = expr_parse(field->value, &names, &error)) != NULL;
        if (!ok)
            fields_fail(entry->fields, field, &error);
    }
}

void parse_model_view(struct model *model, const struct fields *fields)
{
    static const char *const places[] = {"over", "apart", NULL};
    const struct field *view = fields_find(fields, "view"), *ghost = fields_find(fields, "ghost");
    struct model_scope scope = {model, REACH_MOMENT, "the view", 0};
    struct expr_names names = model_names(&scope);
    struct error error;
    if (view && !sketch_parse_view(&model->view, view->value, &names, &error))
        fields_fail(fields, view, &error);
    if (!ghost)
        return;
    int place = nearest_find(places, ghost->value, "place", &error);
    model->ghost = place == 0 ? GHOST_OVER : GHOST_APART;
    if (place < 0)
        problems_add(fields->problems, ghost->line, "the ghost is 'over' or 'apart', not '%.40s'",
                     ghost->value);
}
