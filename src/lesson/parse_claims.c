// The figures block, which says how to prove the numbers in a step's text.
#include "base/file.h"
#include "base/mem.h"
#include "base/nearest.h"
#include "base/text.h"
#include "lesson/figure.h"
#include "lesson/parse.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *after(const char *word, const char *prefix)
{
    return strncasecmp(word, prefix, strlen(prefix)) == 0 ? word + strlen(prefix) : NULL;
}

static bool apply_word(const struct step *step, const char *word, struct setup *setup,
                       struct error *error)
{
    if (after(word, "preset="))
        return setup_preset(setup, after(word, "preset="), error);
    if (after(word, "time="))
        return setup_time(setup, after(word, "time="), error);
    if (step->prediction && strcasecmp(word, "change") == 0)
        setup->params[step->prediction->change.param] = step->prediction->change.value;
    else if (step->challenge && strcasecmp(word, "solution") == 0)
        change_apply(&step->challenge->solution, setup);
    else
        return setup_set(setup, word, error);
    return true;
}

// Presets go first, wherever they stand, so that they do not undo the other settings.
bool parse_with(const struct step *step, const struct fields *fields, int line,
                const char *settings, struct setup *setup)
{
    struct error error;
    int errors = fields->problems->errors;
    char **words = fields_split(fields, line, settings);
    for (int presets = 1; presets >= 0; presets--)
        for (char **word = words; *word; word++)
            if ((after(*word, "preset=") != NULL) == presets &&
                !apply_word(step, *word, setup, &error))
                problems_add(fields->problems, line, "%s", error.text);
    file_list_free(words);
    if (!step->broken && !setup_check(setup, &error))
        problems_add(fields->problems, line, "%s", error.text);
    return fields->problems->errors == errors;
}

static bool read_with(const struct step *step, const struct fields *fields, const char *settings,
                      struct claim *claim)
{
    struct setup setup = step->setup;
    if (!parse_with(step, fields, claim->line, settings, &setup))
        return false;
    claim->params = memcpy(mem_alloc(1, sizeof setup.params), setup.params, sizeof setup.params);
    claim->duration = setup.duration;
    return true;
}

static void read_proof(struct step *step, const struct fields *fields, const struct field *field,
                       struct claim claim)
{
    struct scope scope = {step->setup.scene, .two_runs = true};
    const char *with = strcasestr(field->value, " with ");
    char *text =
        mem_substring(field->value, with ? (size_t)(with - field->value) : strlen(field->value));
    claim.formula = parse_formula(fields, field->line, text, &scope);
    free(text);
    if ((!with || read_with(step, fields, with + strlen(" with "), &claim)) && claim.formula) {
        claim.figure = claim.kind == CLAIM_FIGURE ? mem_string(field->key) : NULL;
        *MEM_APPEND(step->claims, step->claim_count) = claim;
    } else {
        formula_free(claim.formula);
        free(claim.params);
    }
}

static void read_given(struct step *step, const struct fields *fields, const struct field *field)
{
    char **words = fields_split(fields, field->line, field->value);
    for (char **word = words; *word; word++) {
        struct figure figure;
        struct error error;
        if (figure_parse(*word, &figure, &error))
            *MEM_APPEND(step->claims, step->claim_count) =
                (struct claim){CLAIM_GIVEN, .stated = figure, .line = field->line};
        else
            fields_fail(fields, field, &error);
    }
    file_list_free(words);
}

static bool read_figure_key(const char *key, struct figure *figure, struct error *error)
{
    if (figure_length(key) > 0)
        return figure_parse(key, figure, error);
    nearest_find((const char *const[]){"holds", "given", NULL}, key, "key", error);
    return error_set(error, "%s, or a figure such as 1.65", error->text);
}

void parse_claims(struct step *step, const struct piece *piece, struct problems *problems)
{
    struct fields fields = fields_read(piece, NULL, problems);
    for (int i = 0; i < fields.count; i++) {
        const struct field *field = &fields.list[i];
        struct figure figure = {0};
        struct error error;
        if (step->claim_count >= FIELDS_MAX) {
            problems_add(problems, field->line, "a step has a limit of %d figures", FIELDS_MAX);
            break;
        }
        if (field_is(field, "given"))
            read_given(step, &fields, field);
        else if (field_is(field, "holds"))
            read_proof(step, &fields, field, (struct claim){CLAIM_HOLDS, .line = field->line});
        else if (read_figure_key(field->key, &figure, &error))
            read_proof(step, &fields, field,
                       (struct claim){CLAIM_FIGURE, .stated = figure, .line = field->line});
        else
            fields_fail(&fields, field, &error);
    }
    fields_free(&fields);
}
