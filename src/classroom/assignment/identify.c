#include "classroom/assignment/identify.h"

#include "base/number.h"
#include "classroom/grading/roster.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VALUE_DIGITS = 9, NAMED_IDS = 3 };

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

static char *label_start(const struct identify_task *task)
{
    return buf_format("# data/%s.csv is recording ", task->name);
}

char *identify_label(const struct identify_task *task, const struct siphash_key *secret,
                     const char *id)
{
    char *purpose = buf_format("label %.*g", VALUE_DIGITS, identify_value(task, secret, id));
    char *start = label_start(task);
    char *label = buf_format("%s%08" PRIx64, start, draw(task, secret, id, purpose) >> 32);
    free(start);
    free(purpose);
    return label;
}

// Such a file was handed out to someone else, or with another secret, id or range.
static bool note_other_recording(const struct identify_task *task,
                                 const struct identify_class *class, const char *id,
                                 const char *text, struct buf *note)
{
    char *start = label_start(task), *own = identify_label(task, &class->secret, id);
    bool other = strstr(text, start) && !strstr(text, own);
    const char *owner = NULL;
    for (int i = 0; other && !owner && i < class->count; i++) {
        char *label = identify_label(task, &class->secret, class->ids[i]);
        owner = strstr(text, label) ? class->ids[i] : NULL;
        free(label);
    }
    if (owner)
        buf_addf(note, "%s: their %s came from the workspace made for %s", task->name, ANSWERS_FILE,
                 owner);
    else if (other)
        buf_addf(note,
                 "%s: their workspace was made with another secret, id or range, so a right answer "
                 "may have been marked wrong",
                 task->name);
    free(own);
    free(start);
    return other;
}

double identify_share_fitted(const struct identify_task *task, double answer)
{
    enum { POINTS = 2000 };
    int fits = 0;
    for (int i = 0; i < POINTS; i++)
        fits += identify_fits(task, answer, identify_at(task, (i + 0.5) / POINTS));
    return fmax(fits, 1) / POINTS;
}

static void note_others_fitted(const struct identify_task *task, const struct identify_class *class,
                               double answer, struct buf *note)
{
    struct buf others = {0};
    int count = 0;
    for (int i = 0; i < class->count; i++)
        if (identify_fits(task, answer, identify_value(task, &class->secret, class->ids[i])) &&
            count++ < NAMED_IDS)
            buf_addf(&others, "%s%s", others.length ? ", " : "", class->ids[i]);
    if (count > NAMED_IDS)
        buf_addf(&others, " and %d more", count - NAMED_IDS);
    double chance = 1 - pow(1 - identify_share_fitted(task, answer), fmax(class->count - 1, 1));
    if (count > 0)
        buf_addf(note,
                 "%s: the wrong answer fits another student's value (%s), as an honest slip would "
                 "%.0f times in 100 in a class of this size",
                 task->name, others.data, fmax(1, 100 * chance));
    buf_free(&others);
}

static struct verdict compare(const struct identify_task *task, double answer, double value)
{
    const struct quantity *hidden = identify_quantity(task);
    bool right = identify_fits(task, answer, value);
    char *within = identify_tolerance_text(task);
    struct verdict verdict = verdict_make(
        right ? STANDING_PASSED : STANDING_WRONG, right ? "" : "not within the tolerance",
        "Your answer, %s%s%s, is %swithin %s of the %s that made your recording.\n",
        number_rounded(answer, 6).text, *hidden->unit ? " " : "", hidden->unit, right ? "" : "not ",
        within, hidden->name);
    verdict.score = right;
    free(within);
    return verdict;
}

struct verdict identify_mark(const struct identify_task *task, const struct identify_class *class,
                             const char *id, const char *path, struct buf *note)
{
    struct verdict verdict =
        verdict_make(STANDING_MISSING, "no " ANSWERS_FILE, "There is no %s.\n", ANSWERS_FILE);
    char *text = path ? answers_read(path, &verdict) : NULL;
    struct answer_form form = identify_form(task);
    double answer = 0;
    if (text)
        verdict = answers_find(text, &form, &answer);
    if (text && verdict.standing == STANDING_PASSED)
        verdict = compare(task, answer, identify_value(task, &class->secret, id));
    if (verdict.standing == STANDING_BROKEN)
        buf_addf(note, "%s%.*s", text ? "" : ANSWERS_FILE ": ",
                 (int)(strlen(verdict.report) - strlen(".\n")), verdict.report);
    else if (text && verdict.standing == STANDING_WRONG &&
             !note_other_recording(task, class, id, text, note))
        note_others_fitted(task, class, answer, note);
    free(text);
    return verdict;
}
