#include "classroom/assignment/identify.h"

#include "base/number.h"
#include "classroom/grading/roster.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VALUE_DIGITS = 9 };

const struct quantity *identify_quantity(const struct identify_task *task)
{
    return &task->setup.scene->params[task->hidden].is;
}

double identify_at(const struct identify_task *task, double fraction)
{
    double low = task->range.low, high = task->range.high;
    double value =
        task->logarithmic ? low * pow(high / low, fraction) : low + (high - low) * fraction;
    // Rounded, because the last digits of pow differ from one C library to another.
    char digits[32];
    snprintf(digits, sizeof digits, "%.*g", VALUE_DIGITS, value);
    return strtod(digits, NULL);
}

double identify_tolerance(const struct identify_task *task, double value)
{
    return task->relative ? task->within * fabs(value) : task->within;
}

bool identify_fits(const struct identify_task *task, double answer, double value)
{
    return fabs(answer - value) <= identify_tolerance(task, value);
}

char *identify_tolerance_text(const struct identify_task *task)
{
    const char *unit = identify_quantity(task)->unit;
    return task->relative
               ? buf_format("%s%%", number_rounded(100 * task->within, 6).text)
               : buf_format("%s%s%s", number_rounded(task->within, 6).text, *unit ? " " : "", unit);
}

struct answer_form identify_form(const struct identify_task *task)
{
    double low = task->range.low, high = task->range.high;
    return (struct answer_form){
        task->name,
        identify_quantity(task)->unit,
        {low - identify_tolerance(task, low), high + identify_tolerance(task, high)}};
}

static void lower(char *text)
{
    for (; *text; text++)
        if (*text >= 'A' && *text <= 'Z')
            *text = (char)(*text - 'A' + 'a');
}

// The hash of three lines: what it is for, the task's name and the id.
static uint64_t draw(const struct identify_task *task, const struct siphash_key *secret,
                     const char *id, const char *purpose)
{
    char *plain = roster_id_key(id),
         *message = buf_format("%s\n%s\n%s", purpose, task->name, plain);
    lower(message);
    uint64_t bits = siphash(secret, message, strlen(message));
    free(message);
    free(plain);
    return bits;
}

double identify_value(const struct identify_task *task, const struct siphash_key *secret,
                      const char *id)
{
    return identify_at(task, ldexp((double)(draw(task, secret, id, "value") >> 11), -53));
}

char *identify_label(const struct identify_task *task, const struct siphash_key *secret,
                     const char *id)
{
    char *purpose = buf_format("label %.*g", VALUE_DIGITS, identify_value(task, secret, id));
    char *start = answers_label_start(task->name);
    char *label = buf_format("%s%08" PRIx64, start, draw(task, secret, id, purpose) >> 32);
    free(start);
    free(purpose);
    return label;
}

double identify_share_fitted(const struct identify_task *task, double answer)
{
    enum { POINTS = 2000 };
    int fits = 0;
    for (int i = 0; i < POINTS; i++)
        fits += identify_fits(task, answer, identify_at(task, (i + 0.5) / POINTS));
    return fmax(fits, 1) / POINTS;
}
