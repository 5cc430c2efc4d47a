#include "classroom/grading/gradebook.h"

#include "base/number.h"
#include "base/text.h"
#include "classroom/grading/totals.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

static const struct csv_row *header_of(const struct roster *roster)
{
    return &roster->table.rows[roster->header];
}

static const char *cell_of(const struct roster *roster, int student, int column)
{
    return csv_text(&roster->table.rows[roster->students[student].row], column);
}

// NAN if the cell is not a number. Neither site groups thousands, so a comma marks decimals.
static double number_in(const char *cell)
{
    char text[32], *end;
    snprintf(text, sizeof text, "%s", cell);
    if (strchr(text, ','))
        *strchr(text, ',') = '.';
    double value = strtod(text, &end);
    return end > text && !*end && !text[strspn(text, DIGITS "-.")] ? value : NAN;
}

static bool is_blank(const char *cell)
{
    return !*cell || strcmp(cell, "-") == 0;
}

// The length of "Week 4" in "Week 4 (123)", which is how Canvas heads an assignment; or 0.
static size_t canvas_title_length(const char *heading)
{
    const char *open = strrchr(heading, '(');
    size_t digits = open ? strspn(open + 1, DIGITS) : 0;
    bool titled = digits > 0 && open > heading && strcmp(open + 1 + digits, ")") == 0;
    return titled ? (size_t)(open - heading) - (open[-1] == ' ') : 0;
}

// Of Canvas's rows above the students, the last has the points possible.
static const char *canvas_maximum(const struct roster *roster, int column)
{
    for (int row = roster->header + 1; row < roster->table.count; row++)
        if (csv_find(&roster->table.rows[row], "Points Possible") >= 0)
            return csv_text(&roster->table.rows[row], column);
    int above = roster->students[0].row - 1;
    return above > roster->header ? csv_text(&roster->table.rows[above], column) : "";
}

static bool is_canvas_choice(const struct roster *roster, int column, const char *wanted)
{
    const char *heading = csv_text(header_of(roster), column);
    size_t length = canvas_title_length(heading);
    if (length == 0 || !wanted)
        return length > 0;
    return strcasecmp(heading, wanted) == 0 ||
           (strlen(wanted) == length && strncasecmp(heading, wanted, length) == 0);
}

static bool find_canvas_column(struct gradebook *gradebook, const struct roster *roster,
                               struct error *error)
{
    const struct csv_row *header = header_of(roster);
    int count = 0;
    for (int i = 0; i < header->count; i++) {
        if (is_canvas_choice(roster, i, gradebook->heading)) {
            gradebook->column = i;
            count++;
        }
    }
    if (count == 1)
        return true;
    struct buf choices = {0};
    for (int i = 0; i < header->count; i++)
        if (is_canvas_choice(roster, i, count > 1 ? gradebook->heading : NULL))
            buf_addf(&choices, "%s'%s'", choices.length ? ", " : "", csv_text(header, i));
    if (choices.length == 0)
        error_set(error,
                  "the gradebook has no assignments; add one in Canvas, and export it again");
    else if (count == 0)
        error_set(error, "the gradebook has no assignment called '%.80s'; it has %s",
                  gradebook->heading, choices.data);
    else
        error_set(error, "say which assignment to fill in, with --column: %s", choices.data);
    buf_free(&choices);
    return false;
}

// In any language, Moodle's grades are followed by their maximum, which is the same in every row.
static bool precedes_maximum(const struct roster *roster, int column)
{
    double maximum = number_in(cell_of(roster, 0, column + 1));
    for (int i = 0; i < roster->count; i++) {
        const char *grade = cell_of(roster, i, column);
        if (!(maximum > 0 && number_in(cell_of(roster, i, column + 1)) == maximum &&
              (is_blank(grade) || number_in(grade) <= maximum)))
            return false;
    }
    return true;
}

// A worksheet is for one assignment, so a --column that names the assignment does no harm.
static bool find_moodle_column(struct gradebook *gradebook, const struct roster *roster,
                               struct error *error)
{
    const struct csv_row *header = header_of(roster);
    if (csv_find(header, "Scale") >= 0)
        return error_set(error, "the worksheet takes words from a scale, and not points; in "
                                "Moodle, set the assignment's grade type to Point");
    int column = gradebook->heading ? csv_find(header, gradebook->heading) : -1;
    column = column >= 0 ? column : csv_find(header, "Grade");
    // From the right, since a telephone number or a group's could be the same for everyone.
    for (int i = header->count - 2; column < 0 && i > roster->id_column; i--)
        column = precedes_maximum(roster, i) ? i : -1;
    gradebook->column = column;
    return column >= 0 ||
           error_set(error, "cannot tell which column of the worksheet holds the grades; give its "
                            "heading with --column");
}

static bool find_plain_column(struct gradebook *gradebook, struct roster *roster,
                              struct error *error)
{
    if (!gradebook->heading)
        return error_set(error, "say which column of the roster to fill in, with --column");
    gradebook->column = csv_find(header_of(roster), gradebook->heading);
    if (gradebook->column >= 0)
        return true;
    for (int row = roster->header; row < roster->table.count; row++)
        if (csv_width(&roster->table.rows[row]) > gradebook->column)
            gradebook->column = csv_width(&roster->table.rows[row]);
    for (int i = 0; i < roster->count; i++)
        csv_set(&roster->table, roster->students[i].row, gradebook->column, "");
    csv_set(&roster->table, roster->header, gradebook->column, gradebook->heading);
    return true;
}

// NAN if the file gives none.
static double maximum_of(const struct roster *roster, int column)
{
    if (roster->site == SITE_CANVAS)
        return number_in(canvas_maximum(roster, column));
    if (roster->site != SITE_MOODLE)
        return NAN;
    int named = csv_find(header_of(roster), "Maximum Grade");
    return number_in(cell_of(roster, 0, named >= 0 ? named : column + 1));
}

static char decimal_mark_in(const char *cell)
{
    const char *mark = cell + strspn(cell, DIGITS);
    return !isnan(number_in(cell)) && (*mark == ',' || *mark == '.') ? *mark : '\0';
}

// That of the column's own numbers or those beside it, or else of any in the file.
static char find_decimal_mark(const struct roster *roster, int column)
{
    const struct csv *table = &roster->table;
    char nearest = table->separator == ';' ? ',' : '.';
    int distance = header_of(roster)->count;
    for (int row = roster->header + 1; row < table->count; row++) {
        for (int i = 0; i < table->rows[row].count; i++) {
            char mark = decimal_mark_in(csv_text(&table->rows[row], i));
            if (mark && abs(i - column) < distance) {
                nearest = mark;
                distance = abs(i - column);
            }
        }
    }
    return nearest;
}

bool gradebook_prepare(struct gradebook *gradebook, struct roster *roster, double points,
                       struct error *error)
{
    if (!(roster->site == SITE_CANVAS   ? find_canvas_column(gradebook, roster, error)
          : roster->site == SITE_MOODLE ? find_moodle_column(gradebook, roster, error)
                                        : find_plain_column(gradebook, roster, error)))
        return false;
    const char *heading = csv_text(header_of(roster), gradebook->column);
    if (gradebook->column == roster->id_column)
        return error_set(error, "the column '%.80s' holds the students' ids", heading);
    gradebook->decimal_mark = find_decimal_mark(roster, gradebook->column);
    double maximum = maximum_of(roster, gradebook->column);
    if (roster->site == SITE_MOODLE && (gradebook->out_of > 0 ? gradebook->out_of : 0) > maximum)
        return error_set(error, "Moodle takes no grade above %g, so --out-of cannot be %g", maximum,
                         gradebook->out_of);
    if (gradebook->out_of > 0 || !(maximum > 0) || fabs(maximum - points) < 0.005)
        return true;
    struct error other = {""};
    if (roster->site != SITE_MOODLE || points < maximum)
        error_set(&other, ", or --out-of %g to enter them as they are", points);
    return error_set(error,
                     "'%.80s' is out of %g, and the work is out of %g; add --out-of %g to scale "
                     "the marks%s",
                     heading, maximum, points, maximum, other.text);
}

static void add_to_list(struct buf *list, const struct student *student, const char *detail)
{
    buf_add(list, "  ");
    text_add_safe(list, student->name);
    buf_add(list, ": ");
    text_add_safe(list, detail);
    buf_add(list, "\n");
}

struct gradebook_changes {
    int filled;
    struct buf kept, replaced; // a line for each student
};

// A word, such as Canvas's EX for excused, is never replaced; nor is a mark by a 0 for absence.
static void fill_cell(const struct gradebook *gradebook, struct roster *roster,
                      const struct cohort *cohort, int index, struct gradebook_changes *changes)
{
    const struct student *student = &cohort->students[index];
    double mark = totals_scaled(cohort, student, gradebook->out_of);
    const char *old = cell_of(roster, index, gradebook->column);
    if (fabs(number_in(old) - mark) < 0.005) {
        changes->filled++;
        return;
    }
    struct number_text text = number_rounded(mark, 10);
    if (strchr(text.text, '.'))
        *strchr(text.text, '.') = gradebook->decimal_mark;
    bool keep =
        !is_blank(old) && (!gradebook->overwrite || isnan(number_in(old)) || student->absent);
    if (!is_blank(old)) {
        char *detail = buf_format(keep ? "%.40s, and not %s" : "%.40s, now %s", old, text.text);
        add_to_list(keep ? &changes->kept : &changes->replaced, student, detail);
        free(detail);
    }
    if (!keep)
        csv_set(&roster->table, roster->students[index].row, gradebook->column, text.text);
    changes->filled += !keep;
}

void gradebook_fill(const struct gradebook *gradebook, struct roster *roster,
                    const struct cohort *cohort, struct buf *summary)
{
    struct gradebook_changes changes = {0};
    for (int i = 0; i < roster->count; i++)
        if (totals_is_marked(cohort, &cohort->students[i]))
            fill_cell(gradebook, roster, cohort, i, &changes);
    buf_add(summary, "\nThe gradebook's column '");
    text_add_safe(summary, csv_text(header_of(roster), gradebook->column));
    buf_addf(summary, "' has this marking for %d of %d students, out of %g.\n", changes.filled,
             roster->count, gradebook->out_of > 0 ? gradebook->out_of : totals_out_of(cohort));
    if (changes.kept.length > 0)
        buf_addf(summary, "These entries were there already, and are kept%s:\n%s",
                 gradebook->overwrite ? "" : " (--overwrite replaces marks)", changes.kept.data);
    if (changes.replaced.length > 0)
        buf_addf(summary, "These marks were replaced:\n%s", changes.replaced.data);
    if (roster->site == SITE_MOODLE && roster->table.separator != ',')
        buf_add(summary, "Moodle expects commas between cells, and this roster has been saved "
                         "without them.\nIf it refuses the file, use the worksheet as it was "
                         "downloaded.\n");
    buf_free(&changes.kept);
    buf_free(&changes.replaced);
}
