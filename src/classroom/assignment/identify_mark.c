#include "classroom/assignment/identify_mark.h"

#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NAMED_IDS = 3 };

static bool has_label_of(const struct identify_task *task, const struct identify_class *class,
                         const char *id, const char *text)
{
    char *label = identify_label(task, &class->secret, id);
    bool found = strstr(text, label) != NULL;
    free(label);
    return found;
}

// Such a file was handed out to someone else, or with another secret, id or range.
static bool has_other_label(const struct identify_task *task, const struct identify_class *class,
                            const char *id, const char *text)
{
    char *start = answers_label_start(task->name);
    bool other = strstr(text, start) && !has_label_of(task, class, id, text);
    free(start);
    return other;
}

// A recording that is nobody's may have been fitted well, and its value is not known here.
static void judge_other_label(const struct identify_task *task, const struct identify_class *class,
                              const char *text, struct verdict *verdict, struct buf *note)
{
    for (int i = 0; i < class->count; i++) {
        if (has_label_of(task, class, class->ids[i], text)) {
            buf_addf(note, "%s: their %s came from the workspace made for %s", task->name,
                     ANSWERS_FILE, class->ids[i]);
            return;
        }
    }
    *verdict = verdict_make(STANDING_UNMARKED, "",
                            "Not checked: the recording for %s was made with another secret, id or "
                            "range.\n",
                            task->name);
}

static void note_stray_line(const struct identify_task *task, const char *text, struct buf *note)
{
    char *line = answers_stray_line(text);
    if (line)
        buf_addf(note, "%s: no line of %s answers it, but one reads '%.40s'", task->name,
                 ANSWERS_FILE, line);
    free(line);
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
    bool wrong = text && verdict.standing == STANDING_WRONG;
    if (verdict.standing == STANDING_BROKEN)
        buf_addf(note, "%s%.*s", text ? "" : ANSWERS_FILE ": ",
                 (int)(strlen(verdict.report) - strlen(".\n")), verdict.report);
    else if (text && verdict.standing == STANDING_UNTOUCHED)
        note_stray_line(task, text, note);
    else if (wrong && has_other_label(task, class, id, text))
        judge_other_label(task, class, text, &verdict, note);
    else if (wrong)
        note_others_fitted(task, class, answer, note);
    free(text);
    return verdict;
}
