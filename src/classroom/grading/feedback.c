#include "classroom/grading/feedback.h"

#include "base/file.h"
#include "base/text.h"
#include "classroom/grading/totals.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_BYTES = 200 };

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

bool feedback_write(const char *folder, const struct cohort *cohort, uint64_t seed,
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
