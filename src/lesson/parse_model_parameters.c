// A model's parameters and their ranges, and the settings of its runs.
#include "base/file.h"
#include "base/mem.h"
#include "base/text.h"
#include "lesson/parse_model.h"
#include "model/checks.h"
#include "sim/param.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const double LARGEST = 1e50, SMALLEST = 1e-50; // sizes of a number that is not 0
static const double TYPED_REACH = 1e6;                // times the teaching range
enum { USUAL_NUDGES = 20, MOST_NUDGES = 10000 };      // of an arrow key, from end to end

static bool read_number(struct model *model, const char *text, const char *what, double *value,
                        struct error *error)
{
    struct model_formula formula = {0};
    if (!model_parse((struct model_scope){model, REACH_NUMBERS, what, 0}, text, &formula, error))
        return false;
    *value = expr_value(formula.expr, NULL);
    expr_free(formula.expr);
    return *value == 0 || (fabs(*value) >= SMALLEST && fabs(*value) <= LARGEST) ||
           error_set(error, "%s must be 0, or from %g to %g in size, not %.40s", what, SMALLEST,
                     LARGEST, text);
}

static bool read_ends(struct model *model, char *text, struct range *range, struct error *error)
{
    char *to = strcasestr(text, " to ");
    if (!to)
        return error_set(error, "a range is written 'LOW to HIGH', not '%.40s'", text);
    *to = '\0';
    if (!read_number(model, text, "a range", &range->low, error) ||
        !read_number(model, to + strlen(" to "), "a range", &range->high, error))
        return false;
    return range->high - range->low > 1e-9 * fabs(range->high) ||
           error_set(error, "a range runs from low to high, and %g is not below %g", range->low,
                     range->high);
}

// Cuts the word off the end of the text, with any comma before it, and returns what followed.
static char *cut_word(char *text, const char *word)
{
    char *at = strcasestr(text, word), *after = at ? at + strlen(word) : NULL;
    if (!at || (*after && *after != ' '))
        return NULL;
    at[at > text && at[-1] == ',' ? -1 : 0] = '\0';
    return after;
}

static bool read_increment(struct model *model, const char *step, struct param *param,
                           struct error *error)
{
    double span = param->teaching.high - param->teaching.low;
    if (!step) {
        param->increment = fmax(number_round_down(span / USUAL_NUDGES * 1.000001), param->whole);
        return true;
    }
    return read_number(model, step, "a step", &param->increment, error) &&
           ((param->increment >= span / MOST_NUDGES && param->increment <= span) ||
            error_set(error, "the step must be from %g to %g for this range", span / MOST_NUDGES,
                      span));
}

// LOW to HIGH, and then `log`, `whole` or `step N`.
static bool read_range(struct model *model, const char *written, struct param *param,
                       struct error *error)
{
    char *text = model_keep(model, mem_string(written));
    const char *step = cut_word(text, " step"), *log = cut_word(text, " log");
    const char *whole = cut_word(text, " whole");
    if ((step != NULL) + (log != NULL) + (whole != NULL) > 1 || (log && *log) || (whole && *whole))
        return error_set(error, "a range may end with one of 'log', 'whole' and 'step N'");
    if (!read_ends(model, text, &param->teaching, error))
        return false;
    struct range range = param->teaching;
    param->whole = whole != NULL;
    param->increment = LOGARITHMIC;
    if (whole && (range.low != floor(range.low) || range.high != floor(range.high)))
        return error_set(error, "a whole range has whole numbers at its ends");
    if (log)
        return range.low > 0 || error_set(error, "a log range must start above 0");
    return read_increment(model, step, param, error);
}

static void guess_range(struct model *model, struct param *param)
{
    struct error ignored;
    double size = param->initial == 0 ? 1 : 2 * fabs(param->initial);
    param->teaching = (struct range){-size, size};
    read_increment(model, NULL, param, &ignored);
    if (param->initial > 0) {
        param->teaching = (struct range){param->initial / 10, param->initial * 10};
        param->increment = LOGARITHMIC;
    }
}

static bool holds(struct range range, double value)
{
    return value >= range.low && value <= range.high;
}

static bool read_valid(const struct model_entry *entry, struct param *param, struct error *error)
{
    const struct field *valid = model_entry_find(entry, "valid");
    struct range *teaching = &param->teaching;
    double reach = number_round_up(TYPED_REACH * fmax(-teaching->low, teaching->high));
    param->valid = (struct range){-reach, reach};
    if (!valid)
        return true;
    if (!read_ends(entry->model, model_keep(entry->model, field_copy(valid)), &param->valid, error))
        return false;
    if (!model_entry_find(entry, "range") && holds(param->valid, param->initial))
        *teaching = (struct range){fmax(teaching->low, param->valid.low),
                                   fmin(teaching->high, param->valid.high)};
    return (holds(param->valid, teaching->low) && holds(param->valid, teaching->high)) ||
           error_set(error, "the valid values must take in the whole range, %g to %g",
                     teaching->low, teaching->high);
}

static void read_choices(const struct model_entry *entry, const struct field *field,
                         struct param *param)
{
    struct problems *problems = entry->fields->problems;
    char **words = fields_split(entry->fields, field->line, field->value);
    int count = 0;
    for (model_keep(entry->model, (void *)words); words[count]; count++)
        if (!model_is_word(model_keep(entry->model, words[count])))
            problems_add(problems, field->line, "a choice is one short word, not '%.40s'",
                         words[count]);
    if (count < 2 || model_entry_find(entry, "range") || model_entry_find(entry, "valid")) {
        problems_add(problems, field->line, "choices are two words or more, in place of a range");
        return;
    }
    struct error error;
    param->choices = (const char *const *)words;
    if (!param_parse(param, entry->value, &param->initial, &error))
        fields_fail(entry->fields, entry->head, &error);
}

static void read_first_value(const struct model_entry *entry, struct param *param, bool *ok)
{
    struct error error;
    *ok = read_number(entry->model, entry->value, "a parameter", &param->initial, &error);
    if (!*ok)
        problems_add(entry->fields->problems, entry->head->line,
                     "%s; 'unit:' gives a unit, 'choices:' words, and 'constant:' a formula",
                     error.text);
    if (!strcasestr(entry->value, "deg") && !strstr(entry->value, "\u00B0"))
        return;
    if (!*param->is.unit)
        param->is.unit = "rad";
    else if (*ok && model_unit_is_degrees(param->is.unit))
        *ok = problems_add(entry->fields->problems, entry->head->line, MODEL_DEGREES_TWICE);
}

void parse_model_parameter(const struct model_entry *entry)
{
    struct param *param = &entry->model->params[entry->definition->index];
    const struct field *range = model_entry_find(entry, "range");
    struct error error;
    bool ok = false;
    if (model_entry_find(entry, "choices")) {
        read_choices(entry, model_entry_find(entry, "choices"), param);
        return;
    }
    read_first_value(entry, param, &ok);
    guess_range(entry->model, param);
    if (range && !read_range(entry->model, range->value, param, &error))
        ok = fields_fail(entry->fields, range, &error);
    if (!read_valid(entry, param, &error) && ok)
        ok = fields_fail(entry->fields, model_entry_find(entry, "valid"), &error);
    // Below a log range, the arrow keys reach 0.
    bool zero = param->initial == 0 && param_is_logarithmic(param) && holds(param->valid, 0);
    if (ok && range &&
        ((!zero && !holds(param->teaching, param->initial)) ||
         (param->whole && param->initial != floor(param->initial))))
        problems_add(entry->fields->problems, range->line,
                     "%s starts at %g, which is not in its range, %.60s", param->is.name,
                     param->initial, range->value);
}

static void read_setting(const struct fields *fields, const struct param *param, double *value)
{
    const struct field *field = fields_find(fields, param->is.name);
    struct error error;
    if (field && !param_parse(param, field->value, value, &error))
        fields_fail(fields, field, &error);
}

// A circuit may be over in a millisecond, and a tank take a day.
static void suit_to_time(struct model *model)
{
    const double least_steps = 240, most_steps = 240000, shortest = 1, longest = 60; // s to watch
    double time = model->scene.duration, *rate = &model->params[STEP_RATE].initial;
    if (*rate * time < least_steps)
        *rate = fmin(number_round_up(least_steps / time), model->params[STEP_RATE].valid.high);
    else if (*rate * time > most_steps)
        *rate = number_round_down(most_steps / time);
    if (time < shortest || time > longest)
        model->scene.speed = number_round_up(time / (time < shortest ? 5 * shortest : longest));
}

void parse_model_settings(struct model *model, const struct fields *fields)
{
    static const struct param time = {.is = {.name = "time", .unit = "s"}, .valid = {1e-9, 1e6}};
    static const struct param speed = {.is = {.name = "speed", .unit = ""}, .valid = {1e-9, 1e6}};
    struct param *rate = &model->params[STEP_RATE];
    read_setting(fields, &time, &model->scene.duration);
    suit_to_time(model);
    read_setting(fields, &speed, &model->scene.speed);
    for (int i = 0; i < MODEL_COMMON_PARAMS; i++)
        read_setting(fields, &model->params[i], &model->params[i].initial);
    rate->teaching = (struct range){fmax(rate->initial / 16, rate->valid.low),
                                    fmin(rate->initial * 16, rate->valid.high)};
    struct setup setup = setup_default(&model->scene);
    struct error error;
    if (!setup_check(&setup, &error))
        problems_add(fields->problems, fields->line, "%s", error.text);
}
