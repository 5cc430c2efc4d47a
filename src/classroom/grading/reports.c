#include "classroom/grading/reports.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/quote.h"
#include "classroom/grading/tasks.h"
#include "classroom/grading/totals.h"
#include "classroom/workspace/put.h"

#include <stdlib.h>
#include <string.h>

enum { NOTE_BYTES = 600, OLD_FILE_BYTES = 1 << 28 };

static bool keep_old(const char *path, const char *text, struct kept_files *kept,
                     struct error *error)
{
    struct buf old = {0};
    bool ok = !file_exists(path) || file_read(path, OLD_FILE_BYTES, &old, error);
    if (ok && old.length > 0 && (old.length != strlen(text) || strcmp(old.data, text) != 0)) {
        char *copy = put_backup_name(path);
        ok = file_create_like(copy, path, old.data, old.length, error);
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

struct class_values {
    const struct cohort *cohort;
    const struct siphash_key *secret;
};

static void print_values(FILE *out, const void *what)
{
    const struct class_values *values = what;
    tasks_print_values(out, values->cohort, values->secret);
}

bool reports_write_values(const char *path, const struct cohort *cohort,
                          const struct siphash_key *secret, struct kept_files *kept,
                          struct error *error)
{
    mode_t mask = umask(0077);
    bool ok = write_with(path, print_values, &(struct class_values){cohort, secret}, kept, error);
    umask(mask);
    return ok;
}

char *reports_name_and_id(const struct student *student)
{
    bool differ = student->id && strcmp(student->id, student->name) != 0;
    return differ ? buf_format("%s (%s)", student->name, student->id) : mem_string(student->name);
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
