// What `make check` prints.
#include "base/number.h"
#include "base/quote.h"
#include "base/text.h"
#include "classroom/marking/sheet.h"
#include "classroom/workspace/checklist.h"

#include <stdlib.h>
#include <string.h>

static bool has_points(const struct checklist *list)
{
    for (int i = 0; i < list->count; i++)
        if (list->entries[i].task || list->entries[i].points != 1)
            return true;
    return list->assignment && list->assignment->title;
}

static void add_by_lesson(struct buf *out, const struct checklist *list)
{
    struct sheet sheet = sheet_new(exercise_set_built_in());
    for (int i = 0; i < sheet.exercises.count; i++)
        for (int j = 0; j < list->count; j++)
            if (list->entries[j].exercise == sheet.exercises.items[i])
                sheet.verdicts[i] = &list->entries[j].verdict;
    sheet_add_summary(out, &sheet);
    sheet_free(&sheet);
}

static void add_row(struct buf *out, const struct checklist_entry *entry, int width)
{
    const struct verdict *verdict = &entry->verdict;
    bool given = entry->task && verdict->standing == STANDING_PASSED;
    bool unmarked = verdict->standing == STANDING_UNMARKED;
    const char *label = given                                     ? "given"
                        : unmarked                                ? "?"
                        : verdict->standing == STANDING_PASSED    ? "pass"
                        : verdict->standing == STANDING_UNTOUCHED ? "todo"
                                                                  : "FAIL";
    double earned = sheet_round(entry->points * verdict->score);
    buf_addf(out, "  %-5s %-*s %4s of %g", label, width, entry->name,
             given || unmarked ? "?" : number_rounded(earned, 6).text, entry->points);
    if (given)
        buf_addf(out, "  read as %s%s%s", number_rounded(entry->answer, 6).text,
                 *entry->task->unit ? " " : "", entry->task->unit);
    else if (unmarked || *verdict->mistake)
        buf_addf(out, "  %s", unmarked ? "not checked" : verdict->mistake);
    buf_add(out, "\n");
}

static void add_score(struct buf *out, const struct checklist *list)
{
    double earned = 0, on_offer = 0, held_back = 0;
    int unmarked = 0, tasks = 0;
    for (int i = 0; i < list->count; i++) {
        const struct checklist_entry *entry = &list->entries[i];
        earned += entry->points * entry->verdict.score;
        *(entry->task ? &held_back : &on_offer) += entry->points;
        unmarked += entry->verdict.standing == STANDING_UNMARKED;
        tasks += entry->task != NULL;
    }
    buf_add(out, "\n");
    if (unmarked > 0)
        buf_addf(out, "No score: %d of %d could not be checked.\n", unmarked, list->count);
    else if (tasks < list->count)
        buf_addf(out, "Score: %g of %g%s.\n", sheet_round(earned), on_offer,
                 tasks ? " for the exercises" : "");
    if (tasks > 0)
        buf_addf(out,
                 "answers.txt is worth %g point%s, which only your teacher can give. This check\n"
                 "sees that an answer is there and can be read, but not whether it is right.\n",
                 held_back, held_back == 1 ? "" : "s");
}

static void add_by_points(struct buf *out, const struct checklist *list)
{
    if (list->assignment && list->assignment->title) {
        text_add_safe(out, list->assignment->title);
        buf_add(out, list->assignment->student ? ", for " : "");
        text_add_safe(out, list->assignment->student ? list->assignment->student : "");
        buf_add(out, "\n");
    }
    size_t width = 0;
    for (int i = 0; i < list->count; i++)
        width = strlen(list->entries[i].name) > width ? strlen(list->entries[i].name) : width;
    for (int i = 0; i < list->count; i++)
        add_row(out, &list->entries[i], (int)width);
    add_score(out, list);
}

static void add_others(struct buf *out, const struct checklist *list)
{
    for (int i = 0; list->assignment && i < list->manifests.count; i++) {
        if (&list->manifests.list[i] == list->assignment)
            continue;
        char *name = quote_shell_word(list->manifests.list[i].name);
        buf_add(out, "Also in this folder: make check ASSIGNMENT=");
        text_add_safe(out, name);
        buf_add(out, "\n");
        free(name);
    }
}

static void add_next(struct buf *out, const struct checklist_entry *next)
{
    char *file = checklist_file(next);
    buf_addf(out, "\nNext: %s\n", file);
    free(file);
    sheet_add_wrapped(out, next->verdict.report);
    if (next->exercise && !next->exercise->hintless && next->verdict.standing != STANDING_UNMARKED)
        buf_addf(out, "For a hint: mechtutor exercise %s --hint 1\n", next->name);
}

void checklist_add_report(struct buf *out, const struct checklist *list)
{
    (has_points(list) ? add_by_points : add_by_lesson)(out, list);
    add_others(out, list);
    const struct checklist_entry *next = checklist_next(list);
    if (next)
        add_next(out, next);
    else if (!has_points(list))
        buf_add(out, "All pass. To compare with the tutor's: mechtutor exercise NAME --solution\n");
    else if (list->assignment && list->count == list->assignment->count)
        buf_add(out, "All done, and ready to hand in.\n");
}
