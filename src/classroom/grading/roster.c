#include "classroom/grading/roster.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/text.h"
#include "lesson/decode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

enum { ROSTER_BYTES = 1 << 26, ID_BYTES = 100 };

const char *roster_site_name(enum course_site site)
{
    return site == SITE_CANVAS ? "Canvas" : "Moodle";
}

static bool is_number(const char *text)
{
    return *text && !text[strspn(text, DIGITS)];
}

static const char *after_zeros(const char *id)
{
    while (*id == '0' && is_number(id + 1))
        id++;
    return id;
}

char *roster_id_key(const char *id)
{
    char *key = mem_string(after_zeros(id));
    for (char *at = key; *at; at++)
        if (*at >= 'A' && *at <= 'Z')
            *at = (char)(*at - 'A' + 'a');
    return key;
}

int roster_find(const struct roster *roster, const char *id)
{
    for (int i = 0; i < roster->count; i++)
        if (strcasecmp(after_zeros(roster->students[i].id), after_zeros(id)) == 0)
            return i;
    return -1;
}

// The length of "Participant " in "Participant 12", in any language; 0 for other text. Some
// languages have no space there. The letters in an id such as s1234 are too few for a word.
static size_t participant_word(const char *text)
{
    enum { SHORTEST_WORD = 8 }; // bytes, if they are all ASCII letters
    size_t length = strcspn(text, DIGITS);
    if (length == 0 || !is_number(text + length))
        return 0;
    bool word = length >= SHORTEST_WORD || text[length - 1] == ' ' || text[length - 1] & 0x80;
    return word ? length : 0;
}

static int first_filled(const struct csv_row *row)
{
    int column = 0;
    while (!*csv_text(row, column))
        column++;
    return column;
}

// The column of participants under this row, if it heads a Moodle worksheet; or -1. In German its
// heading is ID, so a table with an `id` must also be as wide as a worksheet.
static int participant_column(const struct csv *table, int header)
{
    const struct csv_row *row = &table->rows[header];
    int named = csv_find(row, "Identifier"), id = csv_find(row, "id");
    int column = named >= 0 ? named : first_filled(row);
    if (header + 1 == table->count || participant_word(csv_text(row + 1, column)) == 0)
        return -1;
    if (named >= 0 || participant_word(csv_text(row, column)) > 0)
        return named;
    return (id < 0 && csv_width(row) >= 3) || (id == column && csv_width(row) >= 6) ? column : -1;
}

static bool find_header(struct roster *roster, struct error *error)
{
    for (; roster->header < roster->table.count; roster->header++) {
        const struct csv_row *row = &roster->table.rows[roster->header];
        roster->id_column = participant_column(&roster->table, roster->header);
        if (roster->id_column >= 0) {
            roster->site = SITE_MOODLE;
            return true;
        }
        roster->id_column = csv_find(row, "id");
        if (roster->id_column < 0)
            continue;
        if (csv_find(row, "Section") >= 0 && csv_find(row, "SIS Login ID") >= 0)
            roster->site = SITE_CANVAS;
        for (int i = roster->id_column + 1; i < row->count; i++)
            if (strcasecmp(csv_text(row, i), "id") == 0)
                return error_set(error, "line %d: two columns are headed id", row->line);
        return true;
    }
    return error_set(error, "no column is headed id, and it is not Canvas's gradebook export or "
                            "Moodle's grading worksheet");
}

// 1.2E+11 has lost digits. 12,340 and 12.340 may have gained a separator, or be two ids.
static bool is_reformatted(const char *id)
{
    size_t whole = strspn(id, DIGITS), mantissa = strspn(id, DIGITS ".,");
    if (whole == 1 && toupper((unsigned char)id[mantissa]) == 'E' && id[mantissa + 1] == '+')
        return is_number(id + mantissa + 2);
    return whole >= 1 && whole <= 3 && id[whole] && strchr(".,' ", id[whole]) &&
           strspn(id + whole + 1, DIGITS) == 3 && !id[strspn(id, DIGITS ".,' ")];
}

// Without what a spreadsheet adds to a number: the apostrophe that keeps it text, or ".0".
static char *bare_id(const char *cell)
{
    cell += *cell == '\'';
    size_t whole = strspn(cell, DIGITS);
    bool zeros = whole > 0 && cell[whole] && strchr(".,", cell[whole]) &&
                 (strcmp(cell + whole + 1, "0") == 0 || strcmp(cell + whole + 1, "00") == 0);
    return mem_substring(cell, zeros ? whole : strlen(cell));
}

static bool suits_a_file_name(const char *id)
{
    for (const char *at = id; *at;)
        if (text_is_control(text_next(&at)))
            return false;
    return !strchr(id, '/') && *id != '.' && strlen(id) <= ID_BYTES;
}

static bool check_id(const struct roster *roster, const char *id, int line, struct error *error)
{
    int earlier = roster_find(roster, id);
    if (!*id)
        return error_set(error, "line %d has no id", line);
    if (is_reformatted(id))
        return error_set(error,
                         "line %d: a spreadsheet has turned an id into %.40s; use the file as it "
                         "was downloaded, or format that column as text and enter the ids again",
                         line, id);
    if (roster->site != SITE_NONE && !is_number(id))
        return error_set(error, "line %d: '%.40s' is not one of %s's ids", line, id,
                         roster_site_name(roster->site));
    if (!suits_a_file_name(id))
        return error_set(error, "line %d: the id '%.40s' cannot be a folder's name", line, id);
    return earlier < 0 ||
           error_set(error, "lines %d and %d both have the id %.40s",
                     roster->table.rows[roster->students[earlier].row].line, line, id);
}

static int find_any(const struct csv_row *header, const char *const *headings)
{
    while (*headings && csv_find(header, *headings) < 0)
        headings++;
    return *headings ? csv_find(header, *headings) : -1;
}

// Names follow the participants, unless marking is anonymous. Then a status does, which repeats.
static int moodle_name_column(const struct roster *roster)
{
    const struct csv *table = &roster->table;
    int column = roster->id_column + 1, repeats = 0;
    for (int row = roster->header + 1; row < table->count; row++) {
        int earlier = roster->header + 1;
        while (strcmp(csv_text(&table->rows[earlier], column),
                      csv_text(&table->rows[row], column)) != 0)
            earlier++;
        repeats += earlier < row;
    }
    bool status = csv_find(&table->rows[roster->header], "Status") == column;
    return status || 3 * repeats > table->count - roster->header ? -1 : column;
}

static void read_names(struct roster *roster)
{
    static const char *const whole[] = {"Student", "Full name", "Name", NULL};
    static const char *const last[] = {"LastName", "Last name", "Last_name", "Surname", NULL};
    static const char *const first[] = {"FirstName", "First name", "First_name", NULL};
    const struct csv_row *header = &roster->table.rows[roster->header];
    int column = find_any(header, whole), given = -1;
    if (column < 0 && roster->site == SITE_MOODLE) {
        column = moodle_name_column(roster);
    } else if (column < 0) {
        column = find_any(header, last);
        given = find_any(header, first);
    }
    for (int i = 0; i < roster->count; i++) {
        const struct csv_row *row = &roster->table.rows[roster->students[i].row];
        const char *name = csv_text(row, column), *more = csv_text(row, given);
        roster->students[i].name = buf_format("%s%s%s", name, *name && *more ? ", " : "", more);
    }
}

// Canvas puts the points possible, and perhaps how marks are posted, above the students.
static bool is_student(const struct roster *roster, const struct csv_row *row)
{
    const char *id = csv_text(row, roster->id_column);
    const struct csv_row *header = &roster->table.rows[roster->header];
    if (*id)
        return strcmp(id, csv_text(header, roster->id_column)) != 0;
    if (csv_find(row, "Points Possible") >= 0 || csv_find(row, "Manual Posting") >= 0 ||
        csv_find(row, "Muted") >= 0)
        return false;
    return roster->site != SITE_CANVAS || roster->count > 0 ||
           *csv_text(row, csv_find(header, "Section"));
}

static bool has_letter(const char *text)
{
    while (*text && !isalpha((unsigned char)*text) && !(*text & 0x80))
        text++;
    return *text;
}

// Whether an id has digits, and whether it has spaces.
static int id_shape(const char *id)
{
    return (strpbrk(id, DIGITS) ? 1 : 0) + (strchr(id, ' ') ? 2 : 0);
}

// Such as "Total,40", or a line with no name and an id that is unlike all those above it.
static bool is_footer(const struct roster *roster, int index)
{
    static const char *const sums[] = {"Total", "Total:", "Average", "Mean", "Sum", "Count"};
    const struct roster_entry *entry = &roster->students[index];
    for (int i = 0; i < COUNT(sums); i++)
        if (strcasecmp(entry->name, sums[i]) == 0 || strcasecmp(entry->id, sums[i]) == 0)
            return true;
    for (int i = 0; i < index; i++)
        if (id_shape(roster->students[i].id) == id_shape(entry->id))
            return false;
    return !has_letter(entry->name) && (index > 1 || strchr(entry->id, ' '));
}

// A site's ids are numbers, so a footer there has been refused already.
static bool check_last_lines(const struct roster *roster, struct error *error)
{
    enum { FOOTER_LINES = 3 };
    int first = roster->count > FOOTER_LINES ? roster->count - FOOTER_LINES : 1;
    for (int i = first; roster->site == SITE_NONE && i < roster->count; i++)
        if (is_footer(roster, i))
            return error_set(error,
                             "line %d, with the id '%.40s', does not look like a student's; remove "
                             "it, or if it is one, move it to the top of the list",
                             roster->table.rows[roster->students[i].row].line,
                             roster->students[i].id);
    return true;
}

static bool read_students(struct roster *roster, struct error *error)
{
    const struct csv_row *header = &roster->table.rows[roster->header];
    for (int index = roster->header + 1; index < roster->table.count; index++) {
        const struct csv_row *row = &roster->table.rows[index];
        if (!is_student(roster, row))
            continue;
        if (csv_width(row) > header->count)
            return error_set(error,
                             "line %d has more cells than the header; a name with a comma in it "
                             "needs quotes",
                             row->line);
        const char *cell = csv_text(row, roster->id_column);
        char *id = bare_id(cell + (roster->site == SITE_MOODLE ? participant_word(cell) : 0));
        if (!check_id(roster, id, row->line, error)) {
            free(id);
            return false;
        }
        *MEM_APPEND(roster->students, roster->count) = (struct roster_entry){id, NULL, index};
    }
    read_names(roster);
    return roster->count > 0 ? check_last_lines(roster, error)
                             : error_set(error, "it lists no students");
}

static bool parse(struct roster *roster, const struct buf *bytes, struct error *error)
{
    if (text_starts_with(buf_text(bytes), "PK\3\4") ||
        text_starts_with(buf_text(bytes), "\xD0\xCF\x11\xE0"))
        return error_set(error, "it is a workbook or an archive; save it as CSV");
    char *text = decode_utf8(buf_text(bytes), bytes->length);
    bool ok = text ? csv_parse(&roster->table, text, error)
                   : error_set(error, "this system cannot read its encoding; save it as UTF-8");
    free(text);
    return ok && find_header(roster, error) && read_students(roster, error);
}

bool roster_read(struct roster *roster, const char *path, struct error *error)
{
    *roster = (struct roster){0};
    struct buf bytes = {0};
    bool ok = file_read(path, ROSTER_BYTES, &bytes, error) &&
              (parse(roster, &bytes, error) || error_set(error, "%.200s: %s", path, error->text));
    buf_free(&bytes);
    return ok;
}

void roster_free(struct roster *roster)
{
    for (int i = 0; i < roster->count; i++) {
        free(roster->students[i].id);
        free(roster->students[i].name);
    }
    free(roster->students);
    csv_free(&roster->table);
    *roster = (struct roster){0};
}
