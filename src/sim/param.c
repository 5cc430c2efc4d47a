#include "sim/param.h"

#include "base/mem.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static bool parse_choice(const struct param *param, const char *text, double *value,
                         struct error *error)
{
    for (int i = 0; param->choices[i]; i++)
        if (strcasecmp(param->choices[i], text) == 0) {
            *value = i;
            return true;
        }
    error_set(error, "%s cannot be '%.40s'; choose from %s", param->is.name, text,
              param->choices[0]);
    for (int i = 1; param->choices[i]; i++)
        error_set(error, "%s, %s", error->text, param->choices[i]);
    return false;
}

bool param_parse(const struct param *param, const char *text, double *value, struct error *error)
{
    if (param->choices)
        return parse_choice(param, text, value, error);
    const char *unit = param->is.unit;
    struct number_text low = number_exact(param->valid.low), high = number_exact(param->valid.high);
    double read = 0;
    if (!number_parse(text, strcmp(unit, "rad") == 0, &read, error))
        return error_set(error, "%s (%s to %s): %s", param->is.name, low.text, high.text,
                         error->text);
    if (read < param->valid.low || read > param->valid.high ||
        (param->whole && read != floor(read)))
        return error_set(error, "%s must be %sfrom %s to %s%s%s, not %.40s", param->is.name,
                         param->whole ? "a whole number " : "", low.text, high.text,
                         *unit ? " " : "", unit, text);
    *value = read;
    return true;
}

static struct number_text choice_text(const struct param *param, double value)
{
    struct number_text out;
    snprintf(out.text, sizeof out.text, "%s", param->choices[(int)value]);
    return out;
}

struct number_text param_text(const struct param *param, double value)
{
    return param->choices ? choice_text(param, value) : number_rounded(value, 4);
}

struct number_text param_exact(const struct param *param, double value)
{
    return param->choices ? choice_text(param, value) : number_exact(value);
}

void param_add_choices(struct buf *out, const struct param *param, const char *lead,
                       const char *between)
{
    for (int i = 0; param->choices && param->choices[i]; i++)
        buf_addf(out, "%s%s", i ? between : lead, param->choices[i]);
}

void param_describe(struct buf *out, const struct param *param)
{
    buf_add(out, param->is.name);
    param_add_choices(out, param, " (", "/");
    buf_addf(out, "%s%s%s", param->choices ? ")" : "", *param->is.about ? ": " : "",
             param->is.about);
}

static int choice_count(const struct param *param)
{
    int count = 0;
    while (param->choices[count])
        count++;
    return count;
}

// Takes off the rounding error of 3 * 0.1, so that the value prints as 0.3.
static double tidy(double value)
{
    double scale = 1e9;
    while (fabs(value) * scale < 1e4 && scale < 1e100)
        scale *= 1e3;
    return round(value * scale) / scale + 0.0;
}

static double next_linear(double value, double increment, int direction)
{
    double place = value / increment;
    return (direction > 0 ? floor(place + 1e-6) + 1 : ceil(place - 1e-6) - 1) * increment;
}

// Rungs of about 1.4 times each, which include the doubles and halves that lessons ask for.
static double next_logarithmic(double value, int direction)
{
    static const double rungs[] = {0.8, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15};
    double decade = pow(10, floor(log10(value)));
    for (int i = 0; i < COUNT(rungs); i++) {
        double rung = decade * rungs[direction > 0 ? i : COUNT(rungs) - 1 - i];
        if ((rung - value) * direction > 1e-6 * value)
            return rung;
    }
    return value;
}

// A step rate doubles and halves through 30, 60, 120 and 240, the rates that games use.
static double next_doubling(double value, double first, int direction)
{
    return first * exp2(next_linear(log2(value / first), 1, direction));
}

double param_nudge(const struct param *param, double value, int direction)
{
    if (param->choices)
        return fmod(value + direction + choice_count(param), choice_count(param));
    struct range range = param->teaching;
    bool zero_below = param->increment == LOGARITHMIC && param->valid.low <= 0;
    // A small machine has gains far below the teaching range, and is tuned in steps of its own
    // size.
    if (zero_below && value > 1e-6 && value < range.low)
        return fmin(tidy(next_logarithmic(value, direction)), range.low);
    if (direction < 0 && value <= range.low)
        return zero_below ? fmin(value, 0) : value;
    if (direction > 0 && value >= range.high)
        return value;
    if (value < range.low || value > range.high)
        return direction > 0 ? range.low : range.high;
    double next = param->increment == LOGARITHMIC ? next_logarithmic(value, direction)
                  : param->increment == DOUBLING  ? next_doubling(value, range.low, direction)
                                                  : next_linear(value, param->increment, direction);
    return fmax(range.low, fmin(tidy(next), range.high));
}

struct param param_scaled(struct param param, double scale)
{
    if (scale != 1)
        param.teaching =
            (struct range){tidy(scale * param.teaching.low), tidy(scale * param.teaching.high)};
    return param;
}

bool param_is_logarithmic(const struct param *param)
{
    return !param->choices && param->increment <= LOGARITHMIC;
}

struct range param_span(const struct param *param)
{
    return param->choices ? (struct range){0, choice_count(param) - 1} : param->teaching;
}

double param_fraction(const struct param *param, double value)
{
    struct range span = param_span(param);
    value = fmax(span.low, fmin(value, span.high));
    if (param_is_logarithmic(param))
        return log(value / span.low) / log(span.high / span.low);
    return (value - span.low) / (span.high - span.low);
}

double param_at_fraction(const struct param *param, double fraction)
{
    struct range span = param_span(param);
    if (fraction < 0 && !param->choices)
        return param_nudge(param, span.low, -1);
    double value = span.low;
    while (value < span.high) {
        double next = param_nudge(param, value, 1);
        if (next <= value ||
            fraction <= (param_fraction(param, value) + param_fraction(param, next)) / 2)
            break;
        value = next;
    }
    return value;
}
