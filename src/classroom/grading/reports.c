#include "classroom/grading/reports.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/quote.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MISTAKES_SHOWN = 12, NAME_BYTES = 200, NOTE_BYTES = 600, OLD_FILE_BYTES = 1 << 28 };

static bool keep_old(const char *path, const char *text, struct kept_files *kept,
                     struct error *error)
{
    struct buf old = {0};
    bool ok = !file_exists(path) || file_read(path, OLD_FILE_BYTES, &old, error);
    if (ok && old.length > 0 && (old.length != strlen(text) || strcmp(old.data, text) != 0)) {
        char *copy = NULL;
        for (int number = 1; !copy || file_exists(copy); number++) {
            free(copy);
            copy = buf_format("%s.%d.bak", path, number);
        }
        ok = file_replace(copy, old.data, old.length, error);
        if (ok && kept->count++ == 0)
            kept->first = copy;
        else
            free(copy);
    }
    buf_free(&old);
    return ok;
}

// Keeps no old file if `kept` is NULL.
static bool write_text(const char *path, const char *text, struct kept_files *kept,
                       struct error *error)
{
    return (!kept || keep_old(path, text, kept, error)) &&
           file_replace(path, text, strlen(text), error);
}

static bool write_with(const char *path, void (*print)(FILE *, const void *), const void *what,
                       struct kept_files *kept, struct error *error)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        return error_set(error, "out of memory");
    print(out, what);
    fclose(out);
    bool ok = write_text(path, text, kept, error);
    free(text);
    return ok;
}

static bool is_marked(const struct student *student)
{
    return sheet_count_unmarked(&student->sheet) == 0;
}

// As many of the notes as suit a cell or a line. The caller frees it.
static char *short_notes(const struct student *student)
{
    const char *notes = buf_text(&student->notes);
    const char *cut = student->notes.length > NOTE_BYTES ? strstr(notes + NOTE_BYTES, "; ") : NULL;
    return cut ? buf_format("%.*s; the rest are in the feedback", (int)(cut - notes), notes)
               : mem_string(notes);
}

// What is unmarked is an empty cell, and so is the total.
static void print_row(FILE *out, const struct student *student)
{
    quote_csv_text(out, student->name);
    fputc(',', out);
    if (is_marked(student))
        fprintf(out, "%g", sheet_total(&student->sheet));
    fprintf(out, ",%d,", sheet_count(&student->sheet));
    for (int i = 0; i < student->sheet.exercises.count; i++) {
        const struct verdict *verdict = student->sheet.verdicts[i];
        if (verdict && verdict->standing != STANDING_UNMARKED)
            fprintf(out, "%g", sheet_points(verdict));
        fputs(verdict ? "," : "", out);
    }
    char *notes = short_notes(student);
    quote_csv_text(out, notes);
    free(notes);
    fputc('\n', out);
}

static void print_csv(FILE *out, const void *what)
{
    const struct cohort *cohort = what;
    fputs("student,total,out_of", out);
    for (int i = 0; i < cohort->exercises.count; i++)
        if (cohort->students[0].sheet.verdicts[i])
            fprintf(out, ",%s", cohort->exercises.items[i]->name);
    fputs(",notes\n", out);
    for (int row = 0; row < cohort->count; row++)
        print_row(out, &cohort->students[row]);
}

bool reports_write_csv(const char *path, const struct cohort *cohort, struct kept_files *kept,
                       struct error *error)
{
    return write_with(path, print_csv, cohort, kept, error);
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
    for (int i = 0; i < student->sheet.exercises.count; i++) {
        const struct verdict *verdict = student->sheet.verdicts[i];
        if (!verdict || verdict->standing == STANDING_PASSED ||
            verdict->standing == STANDING_UNTOUCHED)
            continue;
        buf_addf(out, "\n%s/%s: ", student->sheet.exercises.items[i]->lesson,
                 student->sheet.exercises.items[i]->name);
        if (verdict->standing == STANDING_UNMARKED)
            buf_add(out, "not marked\n");
        else
            buf_addf(out, "%g of 1\n", sheet_points(verdict));
        sheet_add_wrapped(out, verdict->report);
    }
}

static bool is_repeated(const struct cohort *cohort, int row)
{
    for (int earlier = 0; earlier < row; earlier++)
        if (strcmp(cohort->students[earlier].name, cohort->students[row].name) == 0)
            return true;
    return false;
}

// A name that is repeated, or has to be changed to suit a file, gets its row's number, so that no
// two clash.
static char *feedback_path(const char *folder, const struct cohort *cohort, int row)
{
    const char *name = cohort->students[row].name;
    struct buf path = {0};
    buf_addf(&path, "%s/", folder);
    size_t start = path.length;
    for (const char *rest = name; *rest && path.length - start < NAME_BYTES;) {
        uint32_t code = text_next(&rest);
        bool hides = code == '.' && path.length == start;
        buf_add_char(&path, hides || code == '/' || code == TEXT_INVALID || text_is_control(code)
                                ? '_'
                                : code);
    }
    if (strcmp(path.data + start, name) != 0 || is_repeated(cohort, row))
        buf_addf(&path, "~%d", row + 1);
    buf_add(&path, ".txt");
    return buf_take(&path);
}

bool reports_write_feedback(const char *folder, const struct cohort *cohort, uint64_t seed,
                            struct kept_files *kept, struct error *error)
{
    bool ok = file_make_folders(folder, error);
    for (int row = 0; ok && row < cohort->count; row++) {
        struct buf text = {0};
        add_feedback(&text, &cohort->students[row], seed);
        char *path = feedback_path(folder, cohort, row);
        ok = write_text(path, text.data, kept, error);
        free(path);
        buf_free(&text);
    }
    return ok;
}

// Gradescope would add up the tests that it was given, so there are none, as well as no score.
static void print_gradescope_unmarked(FILE *out, const void *what)
{
    const struct student *student = what;
    fputs("{\"output\": ", out);
    quote_json_text(out, buf_text(&student->notes));
    fputs("}\n", out);
}

static void print_gradescope(FILE *out, const void *what)
{
    const struct student *student = what;
    fprintf(out, "{\"score\": %g, \"output\": ", sheet_total(&student->sheet));
    quote_json_text(out, buf_text(&student->notes));
    fputs(", \"tests\": [", out);
    for (int i = 0, shown = 0; i < student->sheet.exercises.count; i++) {
        const struct verdict *verdict = student->sheet.verdicts[i];
        if (!verdict)
            continue;
        fprintf(out, "%s\n  {\"name\": \"%s/%s\", \"score\": %g, \"max_score\": 1, ",
                shown++ ? "," : "", student->sheet.exercises.items[i]->lesson,
                student->sheet.exercises.items[i]->name, sheet_points(verdict));
        fprintf(out, "\"status\": \"%s\", \"output\": ",
                verdict->standing == STANDING_PASSED ? "passed" : "failed");
        quote_json_text(out, verdict->report);
        fputc('}', out);
    }
    fputs("\n]}\n", out);
}

bool reports_write_gradescope(const char *path, const struct student *student, struct error *error)
{
    return write_with(path, is_marked(student) ? print_gradescope : print_gradescope_unmarked,
                      student, NULL, error);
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

static struct mistake_tally *tally_mistakes(const struct cohort *cohort, int *count)
{
    struct mistake_tally *tallies = NULL;
    for (int i = 0; i < cohort->exercises.count; i++) {
        for (int row = 0, first = *count; row < cohort->count; row++) {
            const struct verdict *verdict = cohort->students[row].sheet.verdicts[i];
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
                 cohort->exercises.items[tallies[i].exercise]->name, tallies[i].mistake);
    free(tallies);
}

int reports_count_unmarked(const struct cohort *cohort)
{
    int count = 0;
    for (int row = 0; row < cohort->count; row++)
        count += !is_marked(&cohort->students[row]);
    return count;
}

static void add_notes(struct buf *out, const struct cohort *cohort, bool marked,
                      const char *heading)
{
    for (int row = 0, shown = 0; row < cohort->count; row++) {
        const struct student *student = &cohort->students[row];
        if (student->notes.length == 0 || is_marked(student) != marked)
            continue;
        if (shown++ == 0)
            buf_addf(out, "\n%s:\n", heading);
        char *notes = short_notes(student);
        buf_add(out, "  ");
        text_add_safe(out, student->name);
        buf_add(out, ": ");
        text_add_safe(out, notes);
        buf_add(out, "\n");
        free(notes);
    }
}

void reports_add_overview(struct buf *out, const struct cohort *cohort)
{
    int marked = cohort->count - reports_count_unmarked(cohort);
    double sum = 0;
    for (int row = 0; row < cohort->count; row++)
        if (is_marked(&cohort->students[row]))
            sum += sheet_total(&cohort->students[row].sheet);
    buf_addf(out, "Marked %d student%s", marked, marked == 1 ? "" : "s");
    if (marked < cohort->count)
        buf_addf(out, " of %d", cohort->count);
    if (marked > 0)
        buf_addf(out, ". The mean is %.2f of %d", sum / marked,
                 sheet_count(&cohort->students[0].sheet));
    buf_add(out, ".\n");
    add_mistakes(out, cohort);
    add_notes(out, cohort, true, "Submissions to look at");
    add_notes(out, cohort, false, "Left without a total");
    if (cohort->passed_over.length > 0) {
        buf_add(out, "\nOther files, which were not marked: ");
        text_add_safe(out, cohort->passed_over.data);
        buf_add(out, "\n");
    }
}
