#include "lesson/parse_model.h"

#include "base/mem.h"
#include "base/text.h"
#include "model/compile.h"
#include "model/units.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_UNIT = 20, LONGEST_ABOUT = 300 }; // bytes

// The keys that start an entry, and those that may follow each. The first five define a name.
static const struct {
    const char *key, *const details[8];
} entry_keys[] = {
    [DEFINED_PARAMETER] = {"parameter", {"symbol", "unit", "about", "range", "valid", "choices"}},
    [DEFINED_CONSTANT] = {"constant", {"symbol", "unit", "about"}},
    [DEFINED_STATE] = {"state", {"symbol", "unit", "about", "rate", "push", "theory"}},
    [DEFINED_SIGNAL] = {"signal", {"symbol", "unit", "about", "theory"}},
    [DEFINED_METRIC] = {"metric", {"symbol", "unit", "about", "theory"}},
    {"draw", {"colour", "color", "when", "overlay"}},
    {"stop", {NULL}},
};

static const char *const single[] = {"name",       "time", "speed", "step_rate",
                                     "integrator", "view", "ghost", NULL};
static const char *const repeating[] = {
    "parameter", "constant", "state",  "signal", "metric", "draw",    "stop",
    "symbol",    "unit",     "about",  "range",  "valid",  "choices", "rate",
    "push",      "theory",   "colour", "color",  "when",   "overlay", NULL};

static int entry_kind(const struct field *field)
{
    for (int i = 0; i < COUNT(entry_keys); i++)
        if (field_is(field, entry_keys[i].key))
            return i;
    return -1;
}

static bool is_among(const struct field *field, const char *const *keys)
{
    while (*keys && !field_is(field, *keys))
        keys++;
    return *keys != NULL;
}

const struct field *model_entry_find(const struct model_entry *entry, const char *key)
{
    for (const struct field *field = entry->head + 1; field < entry->end; field++)
        if (field_is(field, key))
            return field;
    return NULL;
}

bool model_entry_parse(const struct model_entry *entry, const struct field *field, const char *text,
                       struct model_scope scope, struct model_formula *formula)
{
    struct error error;
    scope.model = entry->model;
    scope.line = field->line;
    return model_parse(scope, text, formula, &error) || fields_fail(entry->fields, field, &error);
}

static void report_misplaced(const struct fields *fields, const struct field *field,
                             const struct field *head)
{
    struct buf owners = {0};
    for (int i = 0; i < COUNT(entry_keys); i++)
        if (is_among(field, entry_keys[i].details))
            buf_addf(&owners, "%s%s", owners.length ? " or " : "", entry_keys[i].key);
    if (head)
        buf_addf(&owners, " line, not under the %s on line %d", head->key, head->line);
    problems_add(fields->problems, field->line, "'%s' belongs under a %s%s", field->key,
                 owners.data, head ? "" : " line");
    buf_free(&owners);
}

static void check_details(const struct model_entry *entry)
{
    for (const struct field *field = entry->head + 1; field < entry->end; field++) {
        const struct field *first = model_entry_find(entry, field->key);
        if (is_among(field, single))
            continue;
        if (!is_among(field, entry_keys[entry_kind(entry->head)].details))
            report_misplaced(entry->fields, field, entry->head);
        else if (first != field && !field_is(field, "push"))
            problems_add(entry->fields->problems, field->line, "'%s' was already given on line %d",
                         field->key, first->line);
    }
}

static const char *kept_text(struct model *model, const struct fields *fields,
                             const struct field *field, size_t longest)
{
    if (field && strlen(field->value) > longest)
        problems_add(fields->problems, field->line, "'%s' has a limit of %zu characters",
                     field->key, longest);
    else if (field)
        return model_keep(model, field_copy(field));
    return "";
}

// The program adds its own full stop.
static const char *kept_about(struct model *model, const struct fields *fields,
                              const struct field *field)
{
    const char *about = kept_text(model, fields, field, LONGEST_ABOUT);
    return text_ends_with(about, ".") ? model_keep(model, mem_substring(about, strlen(about) - 1))
                                      : about;
}

static void declare(struct model_entry *entry, enum definition_kind kind)
{
    const struct field *head = entry->head;
    size_t length = strcspn(head->value, "=");
    char *name = mem_substring(head->value, length);
    struct error error;
    entry->definition = model_define(entry->model, kind, text_trim(name), &error);
    entry->value = head->value[length] ? head->value + length + 1 : NULL;
    free(name);
    if (!entry->value)
        problems_add(entry->fields->problems, head->line, "expected '%s: NAME = VALUE'", head->key);
    else if (!entry->definition)
        fields_fail(entry->fields, head, &error);
    if (!entry->definition)
        return;
    entry->definition->line = head->line;
    struct quantity *quantity = model_quantity(entry->model, entry->definition);
    quantity->unit =
        kept_text(entry->model, entry->fields, model_entry_find(entry, "unit"), LONGEST_UNIT);
    quantity->about = kept_about(entry->model, entry->fields, model_entry_find(entry, "about"));
    if (model_entry_find(entry, "symbol"))
        parse_model_symbol(entry, model_entry_find(entry, "symbol"));
    if (!entry->value)
        return;
    entry->value += strspn(entry->value, " ");
    if (kind == DEFINED_PARAMETER)
        parse_model_parameter(entry);
}

// `push: up 2`. With no way named it is to the right.
static void read_push(const struct model_entry *entry, const struct field *field)
{
    struct model *model = entry->model;
    struct error ignored;
    char *word = mem_substring(field->value, strcspn(field->value, " "));
    int way = model_find(model, word) < 0 ? nearest_find(setup_push_names, word, "", &ignored) : -1;
    struct model_push *push = MEM_APPEND(model->pushes, model->push_count);
    push->way = way < 0 ? PUSH_RIGHT : (enum push)way;
    push->state = (int)(entry->definition - model->definitions);
    model_entry_parse(entry, field, field->value + (way < 0 ? 0 : strlen(word)),
                      (struct model_scope){.reach = REACH_MOMENT, .what = "a push"}, &push->amount);
    free(word);
}

static void read_state(const struct model_entry *entry)
{
    const struct field *rate = model_entry_find(entry, "rate");
    if (rate)
        model_entry_parse(entry, rate, rate->value,
                          (struct model_scope){.reach = REACH_MOMENT, .what = "a rate"},
                          &entry->definition->rate);
    else
        problems_add(entry->fields->problems, entry->head->line,
                     "the state %s has no rate: put 'rate: EXPRESSION' under it",
                     entry->definition->name);
    for (const struct field *field = entry->head; field < entry->end; field++)
        if (field_is(field, "push"))
            read_push(entry, field);
}

static void read_definition(const struct model_entry *entry)
{
    static const struct model_scope scopes[] = {
        [DEFINED_CONSTANT] = {.reach = REACH_FIXED, .what = "a constant"},
        [DEFINED_STATE] = {.reach = REACH_FIXED, .what = "a state's first value"},
        [DEFINED_SIGNAL] = {.reach = REACH_MOMENT, .what = "a signal"},
        [DEFINED_METRIC] = {.reach = REACH_END, .what = "a metric"}};
    static const struct model_scope curve = {.reach = REACH_TIME, .what = "a signal's theory"};
    struct model_definition *definition = entry->definition;
    const struct field *theory = model_entry_find(entry, "theory");
    model_entry_parse(entry, entry->head, entry->value, scopes[definition->kind],
                      &definition->value);
    if (definition->kind == DEFINED_STATE)
        read_state(entry);
    if (definition->kind == DEFINED_METRIC && !model_entry_find(entry, "unit"))
        entry->model->metrics[definition->index].unit =
            model_natural_unit(entry->model, definition->value.expr);
    if (theory)
        model_entry_parse(entry, theory, theory->value,
                          definition->kind == DEFINED_METRIC ? scopes[DEFINED_METRIC] : curve,
                          &definition->theory);
}

static void read_entry(const struct model_entry *entry)
{
    struct model *model = entry->model;
    if (field_is(entry->head, "draw"))
        parse_model_shape(entry);
    else if (field_is(entry->head, "stop"))
        model_entry_parse(entry, entry->head, entry->head->value,
                          (struct model_scope){.reach = REACH_MOMENT, .what = "'stop'"},
                          MEM_APPEND(model->stops, model->stop_count));
    else if (entry->definition && entry->value && entry->definition->kind != DEFINED_PARAMETER)
        read_definition(entry);
}

// Above the first entry, `about` is the model's own.
static struct model_entry *find_entries(struct model *model, const struct fields *fields,
                                        int *count)
{
    struct model_entry *entries = NULL;
    for (int i = 0; i < fields->count; i++) {
        const struct field *field = &fields->list[i];
        if (entry_kind(field) >= 0)
            *MEM_APPEND(entries, *count) = (struct model_entry){model, fields, .head = field};
        if (entries)
            entries[*count - 1].end = field + 1;
        else if (field_is(field, "about"))
            model->scene.about = kept_about(model, fields, field);
        else if (!is_among(field, single))
            report_misplaced(fields, field, NULL);
    }
    return entries;
}

static void read_entries(struct model *model, const struct fields *fields)
{
    int count = 0;
    struct model_entry *entries = find_entries(model, fields, &count);
    for (int i = 0; i < count; i++) {
        check_details(&entries[i]);
        if (entry_kind(entries[i].head) <= DEFINED_METRIC)
            declare(&entries[i], (enum definition_kind)entry_kind(entries[i].head));
    }
    for (int i = 0; i < count; i++)
        if (entries[i].definition)
            parse_model_guess_symbol(model, entries[i].definition);
    for (int i = 0; i < count; i++)
        read_entry(&entries[i]);
    free(entries);
}

// It goes into file names and JSON.
static void read_name(struct model *model, const struct fields *fields)
{
    const struct field *field = fields_require(fields, "name");
    if (!field)
        return;
    const char *name = model->scene.name = model_keep(model, field_copy(field));
    bool ok = isalpha((unsigned char)*name) && strlen(name) <= MODEL_MAX_NAME;
    for (const char *at = name; ok && *at; at++)
        ok = (unsigned char)*at < 0x80 && (isalnum((unsigned char)*at) || strchr("_-", *at));
    if (!ok || strcasecmp(name, "none") == 0)
        problems_add(fields->problems, field->line,
                     "'%.40s' cannot be a model's name: use one short word, such as cart-pole",
                     name);
}

// A sweep and a table need something to show.
static void add_last_values(struct model *model)
{
    for (int i = 0, count = model->definition_count; i < count; i++) {
        const struct model_definition *state = &model->definitions[i];
        struct error ignored;
        struct model_definition *metric = NULL;
        for (int tries = 0; state->kind == DEFINED_STATE && !metric && tries <= count; tries++) {
            char *name = buf_format("final_%.20s%.0d", state->name, tries);
            metric = model_define(model, DEFINED_METRIC, name, &ignored);
            free(name);
        }
        if (!metric)
            continue;
        model_parse((struct model_scope){model, REACH_END, "", state->line}, state->name,
                    &metric->value, &ignored);
        model->metrics[metric->index].unit = model->signals[state->index].unit;
        model->metrics[metric->index].about = "at the end of the run";
    }
}

struct model *parse_model(const struct piece *piece, struct problems *problems)
{
    int errors = problems->errors, line = 0;
    struct model *model = model_new();
    struct fields fields =
        fields_read_up_to(MODEL_MAX_KEYS, piece, &(struct block_keys){single, repeating}, problems);
    model->line = piece->line;
    model->source = model_keep(model, mem_string(piece->text));
    read_name(model, &fields);
    fields_require(&fields, "state");
    parse_model_settings(model, &fields);
    read_entries(model, &fields);
    parse_model_view(model, &fields);
    fields_free(&fields);
    if (model->scene.metric_count == 0)
        add_last_values(model);
    if (model->scene.param_count > MODEL_COMMON_PARAMS)
        model->scene.main_param = MODEL_COMMON_PARAMS;
    struct error error;
    if (problems->errors == errors && !model_compile(model, &line, &error))
        problems_add(problems, line, "%s", error.text);
    model->broken = problems->errors > errors;
    return model;
}
