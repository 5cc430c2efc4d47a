#include "classroom/grading/reports.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/quote.h"
#include "base/text.h"
#include "classroom/grading/totals.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_BYTES = 200, NOTE_BYTES = 600, OLD_FILE_BYTES = 1 << 28 };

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

bool reports_write_text(const char *path, const char *text, struct kept_files *kept,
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
    bool ok = reports_write_text(path, text, kept, error);
    free(text);
    return ok;
}

char *reports_short_notes(const struct student *student)
{
    const char *notes = buf_text(&student->notes), *private = buf_text(&student->private_notes);
    const char *cut = student->notes.length > NOTE_BYTES ? strstr(notes + NOTE_BYTES, "; ") : NULL;
    return buf_format("%.*s%s%s%s", (int)(cut ? (size_t)(cut - notes) : student->notes.length),
                      notes, cut ? "; the rest are in the feedback" : "",
                      *notes && *private ? "; " : "", private);
}

static bool has_ids(const struct cohort *cohort)
{
    for (int row = 0; row < cohort->count; row++)
        if (cohort->students[row].id)
            return true;
    return false;
}

static void print_origin(FILE *out, const struct student *student)
{
    fputc(',', out);
    quote_csv_text(out, student->id ? student->id : "");
    fputs(student->late ? ",late," : ",,", out);
    quote_csv_text(out, student->sent_as ? student->sent_as : "");
}

// What is unmarked is an empty cell, and so is the total.
static void print_row(FILE *out, const struct cohort *cohort, const struct student *student)
{
    quote_csv_text(out, student->name);
    fputc(',', out);
    if (totals_is_marked(cohort, student))
        fprintf(out, "%g", totals_of(cohort, student));
    fprintf(out, ",%g,", totals_out_of(cohort));
    for (int i = 0; i < totals_item_count(cohort); i++) {
        struct marked_item item = totals_item(cohort, student, i);
        if (item.verdict && item.verdict->standing != STANDING_UNMARKED)
            fprintf(out, "%g", totals_earned(item));
        fputs(item.verdict ? "," : "", out);
    }
    char *notes = reports_short_notes(student);
    quote_csv_text(out, notes);
    free(notes);
    if (has_ids(cohort))
        print_origin(out, student);
    fputc('\n', out);
}

static void print_csv(FILE *out, const void *what)
{
    const struct cohort *cohort = what;
    fputs("student,total,out_of", out);
    for (int i = 0; i < totals_item_count(cohort); i++) {
        struct marked_item item = totals_item(cohort, cohort->students, i);
        if (item.verdict)
            fprintf(out, ",%s", item.name);
    }
    fputs(has_ids(cohort) ? ",notes,id,late,submission\n" : ",notes\n", out);
    for (int row = 0; row < cohort->count; row++)
        print_row(out, cohort, &cohort->students[row]);
}

bool reports_write_csv(const char *path, const struct cohort *cohort, struct kept_files *kept,
                       struct error *error)
{
    return write_with(path, print_csv, cohort, kept, error);
}

static void add_mark(struct buf *out, struct marked_item item)
{
    if (item.verdict->standing == STANDING_UNMARKED)
        buf_add(out, "not marked\n");
    else
        buf_addf(out, "%g of %g\n", totals_earned(item), item.points);
}

static void add_points(struct buf *out, const struct cohort *cohort, const struct student *student)
{
    for (int i = 0; i < totals_item_count(cohort); i++) {
        struct marked_item item = totals_item(cohort, student, i);
        buf_addf(out, "%-22s ", item.name);
        add_mark(out, item);
    }
    if (totals_is_marked(cohort, student))
        buf_addf(out, "\nScore: %g of %g.\n", totals_of(cohort, student), totals_out_of(cohort));
    else
        buf_add(out, "\nNo score: some of it could not be checked.\n");
}

// No seed gives a workspace the cases on which a teacher's own exercise is marked.
static void add_how_to_repeat(struct buf *out, struct exercise_set exercises, uint64_t seed)
{
    int own = 0;
    for (int i = 0; i < exercises.count; i++)
        own += exercises.items[i]->table != NULL;
    if (own < exercises.count)
        buf_addf(out, "To run the same cases: make check SEED=%llu\n", (unsigned long long)seed);
    for (int i = 0; i < exercises.count; i++)
        if (exercises.items[i]->table)
            buf_addf(out, "%s was marked on other cases than make check has.\n",
                     exercises.items[i]->name);
}

static void add_feedback(struct buf *out, const struct cohort *cohort,
                         const struct student *student, uint64_t seed)
{
    buf_add(out, FEEDBACK_HEADING);
    text_add_safe(out, student->name);
    buf_add(out, "\n\n");
    if (cohort->assignment)
        add_points(out, cohort, student);
    else
        sheet_add_summary(out, &student->sheet);
    add_how_to_repeat(out, cohort->exercises, seed);
    if (student->notes.length > 0) {
        buf_add(out, "About your files: ");
        text_add_safe(out, student->notes.data);
        buf_add(out, ".\n");
    }
    for (int i = 0; i < totals_item_count(cohort); i++) {
        struct marked_item item = totals_item(cohort, student, i);
        if (!item.verdict || item.verdict->standing == STANDING_PASSED ||
            (item.verdict->standing == STANDING_UNTOUCHED && i < cohort->exercises.count))
            continue;
        buf_addf(out, "\n%s/%s: ", item.lesson, item.name);
        add_mark(out, item);
        sheet_add_wrapped(out, item.verdict->report);
    }
}

char *reports_name_and_id(const struct student *student)
{
    bool differ = student->id && strcmp(student->id, student->name) != 0;
    return differ ? buf_format("%s (%s)", student->name, student->id) : mem_string(student->name);
}

static bool is_repeated(const struct cohort *cohort, int row, const char *name)
{
    bool repeated = false;
    for (int earlier = 0; earlier < row && !repeated; earlier++) {
        char *other = reports_name_and_id(&cohort->students[earlier]);
        repeated = strcmp(other, name) == 0;
        free(other);
    }
    return repeated;
}

// A name that is repeated, or has to be changed to suit a file, gets its row's number, so that no
// two clash.
static char *feedback_path(const char *folder, const struct cohort *cohort, int row)
{
    char *name = reports_name_and_id(&cohort->students[row]);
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
    if (strcmp(path.data + start, name) != 0 || is_repeated(cohort, row, name))
        buf_addf(&path, "~%d", row + 1);
    buf_add(&path, ".txt");
    free(name);
    return buf_take(&path);
}

bool reports_write_feedback(const char *folder, const struct cohort *cohort, uint64_t seed,
                            struct kept_files *kept, struct error *error)
{
    bool ok = file_make_folders(folder, error);
    for (int row = 0; ok && row < cohort->count; row++) {
        struct buf text = {0};
        add_feedback(&text, cohort, &cohort->students[row], seed);
        char *path = feedback_path(folder, cohort, row);
        ok = reports_write_text(path, text.data, kept, error);
        free(path);
        buf_free(&text);
    }
    return ok;
}

// Gradescope would add up the tests that it was given, so there are none, as well as no score.
static void print_gradescope_unmarked(FILE *out, const void *what)
{
    const struct cohort *cohort = what;
    fputs("{\"output\": ", out);
    quote_json_text(out, buf_text(&cohort->students->notes));
    fputs("}\n", out);
}

static void print_gradescope(FILE *out, const void *what)
{
    const struct cohort *cohort = what;
    const struct student *student = cohort->students;
    fprintf(out, "{\"score\": %g, \"output\": ", totals_of(cohort, student));
    quote_json_text(out, buf_text(&student->notes));
    fputs(", \"tests\": [", out);
    for (int i = 0, shown = 0; i < totals_item_count(cohort); i++) {
        struct marked_item item = totals_item(cohort, student, i);
        if (!item.verdict)
            continue;
        fprintf(out, "%s\n  {\"name\": \"%s/%s\", \"score\": %g, \"max_score\": %g, ",
                shown++ ? "," : "", item.lesson, item.name, totals_earned(item), item.points);
        fprintf(out, "\"status\": \"%s\", \"output\": ",
                item.verdict->standing == STANDING_PASSED ? "passed" : "failed");
        quote_json_text(out, item.verdict->report);
        fputc('}', out);
    }
    fputs("\n]}\n", out);
}

bool reports_write_gradescope(const char *path, const struct cohort *cohort, struct error *error)
{
    bool marked = totals_is_marked(cohort, cohort->students);
    return write_with(path, marked ? print_gradescope : print_gradescope_unmarked, cohort, NULL,
                      error);
}
