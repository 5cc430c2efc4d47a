#include "classroom/grading/overview.h"

#include "base/mem.h"
#include "base/text.h"
#include "classroom/grading/reports.h"
#include "classroom/grading/totals.h"

#include <stdlib.h>
#include <string.h>

enum { MISTAKES_SHOWN = 12 };

struct mistake_tally {
    const char *mistake;
    int exercise, students;
};

static int commonest_first(const void *left, const void *right)
{
    const struct mistake_tally *a = left, *b = right;
    if (a->students != b->students)
        return b->students - a->students;
    return a->exercise != b->exercise ? a->exercise - b->exercise : strcmp(a->mistake, b->mistake);
}

static struct mistake_tally *tally_mistakes(const struct cohort *cohort, int *count)
{
    struct mistake_tally *tallies = NULL;
    for (int i = 0; i < totals_item_count(cohort); i++) {
        for (int row = 0, first = *count; row < cohort->count; row++) {
            const struct verdict *verdict = totals_item(cohort, &cohort->students[row], i).verdict;
            if (!verdict || !*verdict->mistake || verdict->standing == STANDING_MISSING ||
                verdict->standing == STANDING_UNMARKED)
                continue;
            int at = first;
            while (at < *count && strcmp(tallies[at].mistake, verdict->mistake) != 0)
                at++;
            if (at == *count)
                *MEM_APPEND(tallies, *count) = (struct mistake_tally){verdict->mistake, i, 0};
            tallies[at].students++;
        }
    }
    return tallies;
}

static void add_mistakes(struct buf *out, const struct cohort *cohort)
{
    int count = 0;
    struct mistake_tally *tallies = tally_mistakes(cohort, &count);
    if (count == 0)
        return;
    qsort(tallies, (size_t)count, sizeof *tallies, commonest_first);
    buf_addf(out, "\nThe commonest mistakes:\n%8s  %-19s %s\n", "students", "exercise", "mistake");
    for (int i = 0; i < count && i < MISTAKES_SHOWN; i++)
        buf_addf(out, "%8d  %-19s %s\n", tallies[i].students,
                 totals_item(cohort, cohort->students, tallies[i].exercise).name,
                 tallies[i].mistake);
    free(tallies);
}

enum overview_group { GROUP_NOTED, GROUP_ABSENT, GROUP_UNLISTED, GROUP_UNMARKED, GROUP_COUNT };

static enum overview_group group_of(const struct cohort *cohort, const struct student *student)
{
    if (student->unlisted)
        return GROUP_UNLISTED;
    if (!totals_is_marked(cohort, student))
        return GROUP_UNMARKED;
    return student->absent ? GROUP_ABSENT : GROUP_NOTED;
}

static void add_group(struct buf *out, const struct cohort *cohort, enum overview_group group)
{
    static const char *const headings[GROUP_COUNT] = {
        "Submissions to look at", "Handed in nothing, and score 0", "Not matched with the roster",
        "Left without a total"};
    for (int row = 0, shown = 0; row < cohort->count; row++) {
        const struct student *student = &cohort->students[row];
        char *notes = reports_short_notes(student), *name = reports_name_and_id(student);
        if (*notes && group_of(cohort, student) == group) {
            if (shown++ == 0)
                buf_addf(out, "\n%s:\n", headings[group]);
            buf_add(out, "  ");
            text_add_safe(out, name);
            buf_add(out, group == GROUP_ABSENT ? "" : ": ");
            text_add_safe(out, group == GROUP_ABSENT ? "" : notes);
            buf_add(out, "\n");
        }
        free(notes);
        free(name);
    }
}

static bool nobody_sent(const struct cohort *cohort, int exercise)
{
    int senders = 0;
    for (int row = 0; row < cohort->count; row++) {
        const struct student *student = &cohort->students[row];
        if (!student->sheet.verdicts[exercise] || student->files[exercise])
            return false;
        senders += !student->absent;
    }
    return senders > 1;
}

// It is the sign of another week's download, or of a forgotten --assignment.
static void add_unsent(struct buf *out, const struct cohort *cohort)
{
    int count = 0, first = 0;
    for (int i = 0; i < cohort->exercises.count; i++)
        if (nobody_sent(cohort, i) && count++ == 0)
            first = i;
    if (count == 0)
        return;
    buf_addf(out, "\nNobody handed in %s.c", cohort->exercises.items[first]->name);
    if (count > 1)
        buf_addf(out, ", or %d more of the exercises", count - 1);
    buf_add(out, cohort->assignment
                     ? ".\nIs this the download for this assignment?\n"
                     : ".\nTo mark only what was set, give --assignment or --only.\n");
}

void overview_add(struct buf *out, const struct cohort *cohort)
{
    int marked = cohort->count - totals_count_unmarked(cohort);
    double sum = 0;
    for (int row = 0; row < cohort->count; row++)
        if (totals_is_marked(cohort, &cohort->students[row]))
            sum += totals_of(cohort, &cohort->students[row]);
    buf_addf(out, "Marked %d student%s", marked, marked == 1 ? "" : "s");
    if (marked < cohort->count)
        buf_addf(out, " of %d", cohort->count);
    if (marked > 0)
        buf_addf(out, ". The mean is %.2f of %g", sum / marked, totals_out_of(cohort));
    buf_add(out, ".\n");
    add_mistakes(out, cohort);
    for (int group = 0; group < GROUP_COUNT; group++)
        add_group(out, cohort, (enum overview_group)group);
    if (cohort->passed_over.length > 0) {
        buf_add(out, "\nOther files, which were not marked: ");
        text_add_safe(out, cohort->passed_over.data);
        buf_add(out, "\n");
    }
    add_unsent(out, cohort);
}
