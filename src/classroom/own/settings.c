#include "classroom/own/settings.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"
#include "classroom/marking/mark.h"
#include "expr/expr.h"
#include "lesson/decode.h"
#include "lesson/fields.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const double DEFAULT_TOLERANCE = 1e-4, LEAST_TOLERANCE = 1e-12, MOST_TOLERANCE = 0.1;

static const char *const block_names[] = {"exercise", NULL};

static bool look_up_pi(void *context, const char *name, struct expr_meaning *meaning,
                       struct error *error)
{
    (void)context;
    *meaning = (struct expr_meaning){.fixed = true, .number = M_PI};
    return strcasecmp(name, "pi") == 0 ||
           error_set(error, "'%.40s' is not a number; pi is the only name here", name);
}

static bool parse_value(char *text, double *value, struct error *error)
{
    text = text_trim(text);
    if (!strcasestr(text, "pi"))
        return number_parse(text, true, value, error);
    struct expr *expr = expr_parse(text, &(struct expr_names){.look_up = look_up_pi}, error);
    if (!expr)
        return false;
    *value = expr_value(expr, NULL);
    expr_free(expr);
    return isfinite(*value) || error_set(error, "'%.40s' has no value", text);
}

// "LOW to HIGH", or one value. It writes over the text.
static bool parse_range(char *text, struct own_range *range, struct error *error)
{
    char *to = strcasestr(text, " to ");
    if (to)
        *to = '\0';
    if (!parse_value(text, &range->low, error) ||
        !parse_value(to ? to + strlen(" to ") : text, &range->high, error))
        return error_set(error, "%.400s; write a range as 0.1 to 3, with no unit", error->text);
    if (range->low > range->high)
        return error_set(error, "the range runs backwards; write %s to %s",
                         text_trim(to + strlen(" to ")), text_trim(text));
    return isfinite(range->high - range->low) || error_set(error, "the range is too wide");
}

static int find_input(const struct own_folder *own, const char *name, struct error *error)
{
    struct nearest nearest = {.typed = name};
    for (int i = 0; i < own->fresh.inputs; i++) {
        if (strcmp(name, own->inputs[i].name) == 0)
            return i;
        nearest_offer(&nearest, own->inputs[i].name);
    }
    error_set(error, "'%.40s' is not an argument of law_%s; the nearest is '%s'", name,
              own->exercise.name, nearest.best ? nearest.best : own->inputs->name);
    return -1;
}

// Reads "NAME = RANGE" from the first `length` letters. Sets `input` once the name is known.
static bool parse_setting(const struct own_folder *own, const char *text, size_t length, int *input,
                          struct own_range *range, struct error *error)
{
    while (length > 0 && strchr(" ,;", text[length - 1]))
        length--;
    char *copy = mem_substring(text, length), *equals = strchr(copy, '=');
    if (equals)
        *equals = '\0';
    else
        error_set(error, "expected NAME = VALUE or NAME = LOW to HIGH, not '%.60s'", copy);
    *input = equals ? find_input(own, text_trim(copy), error) : -1;
    bool ok = *input >= 0 && parse_range(equals + 1, range, error);
    free(copy);
    return ok;
}

// Returns the input, or -1.
static int read_input(struct own_folder *own, const struct fields *fields,
                      const struct field *field)
{
    struct error error;
    struct own_range range = {0};
    int input;
    if (!parse_setting(own, field->value, strlen(field->value), &input, &range, &error))
        fields_fail(fields, field, &error);
    if (input < 0)
        return -1;
    if (own->inputs[input].line)
        problems_add(fields->problems, field->line, "'%s' already has a range, on line %d",
                     own->inputs[input].name, own->inputs[input].line);
    own->inputs[input].line = field->line;
    own->checks->ranges[input] = range;
    return input;
}

// In a list of "NAME = RANGE", the length of the first: up to the name before the second '='.
static size_t first_setting_length(const char *list)
{
    const char *first = strchr(list, '='), *end = first ? strchr(first + 1, '=') : NULL;
    if (!end)
        return strlen(list);
    while (end[-1] == ' ')
        end--;
    while (isalnum((unsigned char)end[-1]) || end[-1] == '_')
        end--;
    return (size_t)(end - list);
}

static bool read_case(struct own_folder *own, const struct fields *fields,
                      const struct field *field)
{
    if (own->check_count == OWN_CHECKS)
        return problems_add(fields->problems, field->line, "there is a limit of %d cases",
                            OWN_CHECKS - 1);
    own->check_names[own->check_count] = own_folder_keep(own, field_copy(field));
    struct own_check *check = &own->checks[own->check_count++];
    *check = own->checks[0];
    check->line = field->line;
    bool given[CASE_TABLE_INPUTS] = {0};
    for (const char *rest = field->value; *rest; rest += first_setting_length(rest)) {
        struct error error;
        struct own_range range;
        int input;
        if (!parse_setting(own, rest, first_setting_length(rest), &input, &range, &error))
            return fields_fail(fields, field, &error);
        if (given[input])
            return problems_add(fields->problems, field->line, "'%s' is given twice",
                                own->inputs[input].name);
        given[input] = true;
        check->ranges[input] = range;
    }
    return true;
}

static void read_tolerance(struct own_folder *own, const struct fields *fields)
{
    const struct field *field = fields_find(fields, "tolerance");
    double *tolerance = &own->fresh.tolerance;
    *tolerance = DEFAULT_TOLERANCE;
    if (!field)
        return;
    bool percent = text_ends_with(field->value, "%");
    char *number = mem_substring(field->value, strlen(field->value) - percent);
    struct error error;
    if (!number_parse(text_trim(number), false, tolerance, &error))
        fields_fail(fields, field, &error);
    else if ((*tolerance /= percent ? 100 : 1) < LEAST_TOLERANCE || *tolerance > MOST_TOLERANCE)
        problems_add(fields->problems, field->line,
                     "the tolerance is a share of the answer, such as 0.001 or 0.1%%, and must be "
                     "from %g to %g%%",
                     LEAST_TOLERANCE, 100 * MOST_TOLERANCE);
    free(number);
}

// A # would stand for a value in the pattern that it goes into.
static const char *read_unit(struct own_folder *own, const struct fields *fields,
                             const struct field *field)
{
    if (field && strchr(field->value, '#'))
        problems_add(fields->problems, field->line, "a unit may not have a # in it");
    return field ? own_folder_keep(own, field_copy(field)) : NULL;
}

static void read_inputs(struct own_folder *own, const struct fields *fields)
{
    int errors = fields->problems->errors, input = -1;
    bool named = !fields->lost;
    for (int i = 0; i < fields->count; i++) {
        const struct field *field = &fields->list[i];
        if (field_is(field, "input"))
            named &= (input = read_input(own, fields, field)) >= 0;
        else if (!field_is(field, "unit"))
            continue;
        else if (input >= 0 && field_is(field - 1, "input"))
            own->inputs[input].unit = read_unit(own, fields, field);
        else if (errors == fields->problems->errors && !fields->lost)
            problems_add(fields->problems, field->line,
                         "'unit' belongs just below an 'input'; the answer's is 'result_unit'");
    }
    for (int i = 0; named && i < own->fresh.inputs; i++)
        if (!own->inputs[i].line)
            problems_add(fields->problems, fields->line,
                         "the argument '%s' has no range; add a line such as 'input: %s = 1 to 5'",
                         own->inputs[i].name, own->inputs[i].name);
}

static void make_patterns(struct own_folder *own, const char *unit)
{
    struct buf given = {0};
    for (const struct own_input *each = own->inputs; each < own->inputs + own->fresh.inputs; each++)
        buf_addf(&given, "%s%s #%s%s", given.length ? ", " : "", each->name, each->unit ? " " : "",
                 each->unit ? each->unit : "");
    own->exercise.given = own_folder_keep(own, buf_take(&given));
    own->exercise.result =
        own_folder_keep(own, buf_format("%s%s%s", own->fresh.outputs == 2 ? "(#, #)" : "#",
                                        unit ? " " : "", unit ? unit : ""));
}

static void read_block(struct own_folder *own, const struct piece *block)
{
    static const char *const single[] = {"tolerance", "result_unit", NULL};
    static const char *const repeating[] = {"input", "unit", "case", "hint", NULL};
    struct fields fields =
        fields_read(block, &(struct block_keys){single, repeating}, &own->settings.problems);
    own->settings.line = own->checks->line = block->line;
    own->check_names[own->check_count++] = "random inputs";
    read_inputs(own, &fields);
    read_tolerance(own, &fields);
    make_patterns(own, read_unit(own, &fields, fields_find(&fields, "result_unit")));
    for (int i = 0; i < fields.count; i++) {
        const struct field *field = &fields.list[i];
        if (field_is(field, "case"))
            read_case(own, &fields, field);
        else if (field_is(field, "hint"))
            buf_addf(&own->hints, "- %s\n", field->value);
    }
    fields_free(&fields);
}

void own_settings_read(struct own_folder *own)
{
    struct problems *problems = &own->settings.problems;
    char *text = mem_string(buf_text(&own->settings.text));
    struct outline outline = outline_read_named(text, block_names, problems);
    for (int i = 0; i < outline.count; i++) {
        const struct piece *each = &outline.pieces[i];
        if (each->kind >= PIECE_TEXT)
            continue;
        if (own->check_count > 0)
            problems_add(problems, each->line, "there is already an exercise block, on line %d",
                         own->settings.line);
        else
            read_block(own, each);
    }
    if (own->check_count == 0)
        problems_add(problems, 1, "the file needs a block that opens with ```exercise");
    outline_free(&outline);
    free(text);
}

bool own_settings_fit(const char *path, bool has_solution)
{
    struct error error;
    char *text = decode_file(path, MARK_FILE_BYTES, &error);
    struct problems ignored = {0};
    struct outline outline =
        text ? outline_read_named(text, block_names, &ignored) : (struct outline){0};
    bool block = false, step = false;
    for (int i = 0; i < outline.count; i++) {
        block |= outline.pieces[i].kind < PIECE_TEXT;
        step |= outline.pieces[i].kind == PIECE_STEP;
    }
    outline_free(&outline);
    problems_free(&ignored);
    free(text);
    return block || (has_solution && !step);
}
