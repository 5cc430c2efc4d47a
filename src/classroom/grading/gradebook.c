#include "classroom/grading/gradebook.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/quote.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MISTAKES_SHOWN = 12, NAME_BYTES = 200 };

static bool write_with(const char *path, void (*print)(FILE *, const void *), const void *what,
                       struct error *error)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        return error_set(error, "out of memory");
    print(out, what);
    fclose(out);
    bool ok = file_replace(path, text, length, error);
    free(text);
    return ok;
}

static void print_csv(FILE *out, const void *what)
{
    const struct roster *roster = what;
    fputs("student,total,out_of", out);
    for (int i = 0; i < EXERCISE_COUNT; i++)
        if (roster->students[0].sheet.verdicts[i])
            fprintf(out, ",%s", exercise_list[i]->name);
    fputs(",notes\n", out);
    for (int row = 0; row < roster->count; row++) {
        const struct student *student = &roster->students[row];
        quote_csv_text(out, student->name);
        fprintf(out, ",%g,%d,", sheet_total(&student->sheet), sheet_count(&student->sheet));
        for (int i = 0; i < EXERCISE_COUNT; i++)
            if (student->sheet.verdicts[i])
                fprintf(out, "%g,", sheet_points(student->sheet.verdicts[i]));
        quote_csv_text(out, buf_text(&student->notes));
        fputc('\n', out);
    }
}

bool gradebook_write_csv(const char *path, const struct roster *roster, struct error *error)
{
    return write_with(path, print_csv, roster, error);
}

static void add_feedback(struct buf *out, const struct student *student, uint64_t seed)
{
    buf_add(out, FEEDBACK_HEADING);
    text_add_safe(out, student->name);
    buf_add(out, "\n\n");
    sheet_add_summary(out, &student->sheet);
    buf_addf(out, "To run the same cases: make check SEED=%llu\n", (unsigned long long)seed);
    if (student->notes.length > 0) {
        buf_add(out, "About your files: ");
        text_add_safe(out, student->notes.data);
        buf_add(out, ".\n");
    }
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const struct verdict *verdict = student->sheet.verdicts[i];
        if (!verdict || verdict->standing == STANDING_PASSED ||
            verdict->standing == STANDING_UNTOUCHED)
            continue;
        buf_addf(out, "\n%s/%s: %g of 1\n", exercise_list[i]->lesson, exercise_list[i]->name,
                 sheet_points(verdict));
        sheet_add_wrapped(out, verdict->report);
    }
}

// A name that has to be changed to suit a file gets its row's number, so that no two clash.
static char *feedback_path(const char *folder, const char *name, int row)
{
    struct buf path = {0};
    buf_addf(&path, "%s/", folder);
    size_t start = path.length;
    for (const char *rest = name; *rest && path.length - start < NAME_BYTES;) {
        uint32_t code = text_next(&rest);
        buf_add_char(&path,
                     code == '/' || code == TEXT_INVALID || text_is_control(code) ? '_' : code);
    }
    if (strcmp(path.data + start, name) != 0)
        buf_addf(&path, "~%d", row + 1);
    buf_add(&path, ".txt");
    return buf_take(&path);
}

bool gradebook_write_feedback(const char *folder, const struct roster *roster, uint64_t seed,
                              struct error *error)
{
    bool ok = file_make_folders(folder, error);
    for (int row = 0; ok && row < roster->count; row++) {
        struct buf text = {0};
        add_feedback(&text, &roster->students[row], seed);
        char *path = feedback_path(folder, roster->students[row].name, row);
        ok = file_replace(path, text.data, text.length, error);
        free(path);
        buf_free(&text);
    }
    return ok;
}

static void print_gradescope(FILE *out, const void *what)
{
    const struct student *student = what;
    fprintf(out, "{\"score\": %g, \"output\": ", sheet_total(&student->sheet));
    quote_json_text(out, buf_text(&student->notes));
    fputs(", \"tests\": [", out);
    for (int i = 0, shown = 0; i < EXERCISE_COUNT; i++) {
        const struct verdict *verdict = student->sheet.verdicts[i];
        if (!verdict)
            continue;
        fprintf(out, "%s\n  {\"name\": \"%s/%s\", \"score\": %g, \"max_score\": 1, ",
                shown++ ? "," : "", exercise_list[i]->lesson, exercise_list[i]->name,
                sheet_points(verdict));
        fprintf(out, "\"status\": \"%s\", \"output\": ",
                verdict->standing == STANDING_PASSED ? "passed" : "failed");
        quote_json_text(out, verdict->report);
        fputc('}', out);
    }
    fputs("\n]}\n", out);
}

bool gradebook_write_gradescope(const char *path, const struct student *student,
                                struct error *error)
{
    return write_with(path, print_gradescope, student, error);
}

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

static struct mistake_tally *tally_mistakes(const struct roster *roster, int *count)
{
    struct mistake_tally *tallies = NULL;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        for (int row = 0, first = *count; row < roster->count; row++) {
            const struct verdict *verdict = roster->students[row].sheet.verdicts[i];
            if (!verdict || !*verdict->mistake || verdict->standing == STANDING_MISSING)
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

static void add_mistakes(struct buf *out, const struct roster *roster)
{
    int count = 0;
    struct mistake_tally *tallies = tally_mistakes(roster, &count);
    if (count == 0)
        return;
    qsort(tallies, (size_t)count, sizeof *tallies, commonest_first);
    buf_addf(out, "\nThe commonest mistakes:\n%8s  %-19s %s\n", "students", "exercise", "mistake");
    for (int i = 0; i < count && i < MISTAKES_SHOWN; i++)
        buf_addf(out, "%8d  %-19s %s\n", tallies[i].students,
                 exercise_list[tallies[i].exercise]->name, tallies[i].mistake);
    free(tallies);
}

void gradebook_add_overview(struct buf *out, const struct roster *roster)
{
    double sum = 0;
    for (int row = 0; row < roster->count; row++)
        sum += sheet_total(&roster->students[row].sheet);
    buf_addf(out, "Marked %d student%s. The mean is %.2f of %d.\n", roster->count,
             roster->count == 1 ? "" : "s", sum / roster->count,
             sheet_count(&roster->students[0].sheet));
    add_mistakes(out, roster);
    for (int row = 0, shown = 0; row < roster->count; row++) {
        if (roster->students[row].notes.length == 0)
            continue;
        buf_add(out, shown++ ? "  " : "\nSubmissions to look at:\n  ");
        text_add_safe(out, roster->students[row].name);
        buf_add(out, ": ");
        text_add_safe(out, roster->students[row].notes.data);
        buf_add(out, "\n");
    }
}
