#include "classroom/marking/sheet.h"

#include "base/mem.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 79, HANGING_INDENT = 12 };

struct sheet sheet_new(struct exercise_set exercises)
{
    return (struct sheet){exercises, mem_alloc((size_t)exercises.count, sizeof(struct verdict *))};
}

void sheet_free(struct sheet *sheet)
{
    free(sheet->verdicts);
}

double sheet_round(double mark)
{
    return round(100 * mark) / 100;
}

double sheet_total(const struct sheet *sheet)
{
    double total = 0;
    for (int i = 0; i < sheet->exercises.count; i++)
        total += sheet->verdicts[i] ? sheet->verdicts[i]->score : 0;
    return sheet_round(total);
}

int sheet_count(const struct sheet *sheet)
{
    int count = 0;
    for (int i = 0; i < sheet->exercises.count; i++)
        count += sheet->verdicts[i] != NULL;
    return count;
}

int sheet_count_unmarked(const struct sheet *sheet)
{
    int count = 0;
    for (int i = 0; i < sheet->exercises.count; i++)
        count += sheet->verdicts[i] && sheet->verdicts[i]->standing == STANDING_UNMARKED;
    return count;
}

// Adds a line that names a lesson's exercises of one standing, if it has any.
static void add_group(struct buf *out, const struct sheet *sheet, const char *lesson,
                      enum mark_status standing, const char *label)
{
    size_t before = out->length;
    for (int i = 0; i < sheet->exercises.count; i++) {
        if (!sheet->verdicts[i] || sheet->verdicts[i]->standing != standing ||
            strcmp(sheet->exercises.items[i]->lesson, lesson) != 0)
            continue;
        if (out->length == before)
            buf_addf(out, "%-10s %s", lesson, label);
        buf_addf(out, " %s", sheet->exercises.items[i]->name);
    }
    buf_add(out, out->length > before ? "\n" : "");
}

void sheet_add_summary(struct buf *out, const struct sheet *sheet)
{
    int passed = 0;
    for (int i = 0; i < sheet->exercises.count; i++) {
        const char *lesson = sheet->exercises.items[i]->lesson;
        const struct verdict *verdict = sheet->verdicts[i];
        if (i == 0 || strcmp(lesson, sheet->exercises.items[i - 1]->lesson) != 0) {
            add_group(out, sheet, lesson, STANDING_PASSED, "pass");
            add_group(out, sheet, lesson, STANDING_UNTOUCHED, "todo");
            add_group(out, sheet, lesson, STANDING_UNMARKED, "not checked:");
        }
        if (!verdict || verdict->standing == STANDING_UNTOUCHED ||
            verdict->standing == STANDING_UNMARKED)
            continue;
        if (verdict->standing == STANDING_PASSED)
            passed++;
        else
            buf_addf(out, "%-10s FAIL %s: %s\n", lesson, sheet->exercises.items[i]->name,
                     verdict->mistake);
    }
    int count = sheet_count(sheet), unmarked = sheet_count_unmarked(sheet);
    if (unmarked > 0)
        buf_addf(out, "\nNo score: %d of %d could not be checked.\n", unmarked, count);
    else
        buf_addf(out, "\nScore: %g of %d, with %d of %d passed.\n", sheet_total(sheet), count,
                 passed, count);
}

void sheet_add_wrapped(struct buf *out, const char *report)
{
    for (int indent = 0; *report;) {
        int length = (int)strcspn(report, "\n"), cut = length;
        if (indent + length > COLUMNS)
            for (cut = COLUMNS - indent; cut > 0 && report[cut] != ' ';)
                cut--;
        cut = cut > HANGING_INDENT ? cut : length;
        buf_addf(out, "%*s%.*s\n", indent, "", cut, report);
        indent = cut < length && (indent > 0 || *report == ' ') ? HANGING_INDENT : 0;
        report += cut + (report[cut] != '\0');
    }
}
