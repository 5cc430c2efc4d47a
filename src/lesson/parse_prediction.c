// The predict block.
#include "base/mem.h"
#include "base/nearest.h"
#include "lesson/parse.h"

#include <stdlib.h>
#include <strings.h>

enum { MAX_CHOICES = 9 }; // each is picked with a digit

static void read_change(struct step *step, const struct fields *fields)
{
    const struct field *field = fields_require(fields, "change");
    struct change change = {0};
    bool ok = field && parse_change(step->setup.scene, fields, field, &change);
    if (ok && change.count != 1) {
        problems_add(fields->problems, field->line,
                     "a prediction changes one parameter; put the others in 'set:'");
    } else if (ok) {
        step->prediction->change = change.settings[0];
        parse_include(step->vary, &step->vary_count, change.settings[0].param);
        step->vary_named = true;
        struct setup changed = step->setup;
        struct error error;
        change_apply(&change, &changed);
        if (!(step->broken & PART_SETUP) && !setup_check(&changed, &error))
            fields_fail(fields, field, &error);
    }
    free(change.settings);
}

static void read_watch(struct step *step, const struct fields *fields)
{
    static const enum quantity_kind kinds[] = {KIND_METRIC, KIND_SIGNAL};
    const struct field *field = fields_require(fields, "watch");
    if (!field)
        return;
    struct nearest nearest = {.typed = field->value};
    for (int k = 0; k < COUNT(kinds); k++) {
        for (int i = 0; i < scene_count(step->setup.scene, kinds[k]); i++) {
            const char *name = scene_quantity(step->setup.scene, kinds[k], i)->name;
            nearest_offer(&nearest, name);
            if (strcasecmp(name, field->value) != 0)
                continue;
            step->prediction->watch_kind = kinds[k];
            step->prediction->watch = i;
            if (kinds[k] == KIND_METRIC)
                parse_include(step->measure, &step->measure_count, i);
            return;
        }
    }
    struct error error;
    nearest_error(&nearest, "metric or signal", &error);
    fields_fail(fields, field, &error);
}

// The 1e-9 keeps rounding errors about zero from counting as a rise or a fall.
static void add_usual_choices(struct prediction *prediction, const struct fields *fields,
                              const struct scope *scope)
{
    static const char *const usual[][2] = {
        {"goes up", "now - before > 0.02 * abs(before) + 1e-9"},
        {"goes down", "before - now > 0.02 * abs(before) + 1e-9"},
        {"stays about the same", "known(now - before) and "
                                 "not abs(now - before) > 0.02 * abs(before) + 1e-9"}};
    for (int i = 0; i < COUNT(usual); i++)
        *MEM_APPEND(prediction->choices, prediction->choice_count) = (struct choice){
            mem_string(usual[i][0]), parse_formula(fields, fields->line, usual[i][1], scope), NULL};
}

// Reads a `choice` line, and the `when` and `reply` that follow it before the next.
static struct choice read_choice(const struct fields *fields, const struct field *first,
                                 const struct scope *scope)
{
    struct choice choice = {.text = field_copy(first)};
    bool has_when = false;
    const struct field *end = fields->list + fields->count;
    for (const struct field *field = first + 1; field < end && !field_is(field, "choice");
         field++) {
        if (field_is(field, "when") ? has_when : field_is(field, "reply") && choice.reply) {
            problems_add(fields->problems, field->line, "the choice on line %d already has a '%s'",
                         first->line, field->key);
        } else if (field_is(field, "when")) {
            choice.when = parse_formula(fields, field->line, field->value, scope);
            has_when = true;
        } else if (field_is(field, "reply")) {
            choice.reply = field_copy(field);
        }
    }
    if (!has_when)
        problems_add(fields->problems, first->line,
                     "this choice needs a 'when:' line to say when it is right");
    return choice;
}

struct choice *parse_choices(const struct fields *fields, const struct scope *scope,
                             const char *block, int *count)
{
    struct choice *choices = NULL;
    for (int i = 0; i < fields->count; i++) {
        const struct field *field = &fields->list[i];
        if (field_is(field, "choice"))
            *MEM_APPEND(choices, *count) = read_choice(fields, field, scope);
        else if (!choices && (field_is(field, "when") || field_is(field, "reply")))
            problems_add(fields->problems, field->line, "'%s' must follow a 'choice:' line",
                         field->key);
    }
    if (*count == 1 || *count > MAX_CHOICES)
        problems_add(fields->problems, fields->line, "a %s has 2 to %d choices, not %d", block,
                     MAX_CHOICES, *count);
    return choices;
}

int parse_expected(const struct fields *fields, const struct choice *choices, int count)
{
    const struct field *field = fields_find(fields, "expect");
    const char *texts[MAX_CHOICES + 1] = {0};
    for (int i = 0; i < count && i < MAX_CHOICES; i++)
        texts[i] = choices[i].text;
    struct error error;
    int expected = field ? nearest_find(texts, field->value, "choice", &error) : -1;
    if (field && expected < 0)
        fields_fail(fields, field, &error);
    return expected;
}

static void read_choices(struct step *step, const struct fields *fields)
{
    struct prediction *prediction = step->prediction;
    struct scope scope = {step->setup.scene, .two_runs = true, .prediction = prediction};
    prediction->choices = parse_choices(fields, &scope, "prediction", &prediction->choice_count);
    if (prediction->choice_count == 0)
        add_usual_choices(prediction, fields, &scope);
    prediction->expected = parse_expected(fields, prediction->choices, prediction->choice_count);
}

static bool read_reveal(struct step *step, char ***word, struct error *error)
{
    return parse_overlay(step->setup.scene, **word, &step->prediction->overlays, error);
}

void parse_prediction(struct step *step, const struct piece *piece, struct problems *problems)
{
    static const char *const single[] = {"question", "change", "watch", "expect",
                                         "explain",  "reveal", NULL};
    static const char *const repeating[] = {"choice", "when", "reply", NULL};
    struct fields fields = fields_read(piece, &(struct block_keys){single, repeating}, problems);
    step->prediction = mem_alloc(1, sizeof *step->prediction);
    step->prediction->line = piece->line;
    step->prediction->question = field_copy(fields_require(&fields, "question"));
    step->prediction->explanation = field_copy(fields_find(&fields, "explain"));
    read_change(step, &fields);
    read_watch(step, &fields);
    read_choices(step, &fields);
    const struct field *reveal = fields_find(&fields, "reveal");
    if (reveal)
        parse_each(step, &fields, reveal, read_reveal);
    fields_free(&fields);
}
