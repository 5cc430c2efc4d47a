#include "lesson/measured_file.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/number.h"
#include "base/text.h"
#include "lesson/decode.h"
#include "lesson/measured_header.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const double LONGEST_TIME = 1e6; // s, as for any run
static const double GAP = 5;            // times the median interval

struct measured_reader {
    const struct csv *csv;
    struct measured_header header;
    struct measured_data *data;
    const struct csv_row *decimal_comma; // the first row with a comma that must be one; or NULL
    bool decimal_point;                  // some point in the file must be one
};

static bool is_missing(const char *text)
{
    static const char *const marks[] = {"", "-", "nan", "-nan", "na", "n/a", "#n/a"};
    for (int i = 0; i < COUNT(marks); i++)
        if (strcasecmp(text, marks[i]) == 0)
            return true;
    return false;
}

// "1,250" could be either, but "0,5" anywhere in the file settles it.
static const struct csv_row *find_decimal_comma(const struct measured_reader *reader)
{
    struct error ignored;
    double value = 0;
    for (int i = reader->header.first_row; i < reader->csv->count; i++)
        for (int j = 0; j <= reader->data->column_count; j++) {
            const char *text = csv_text(&reader->csv->rows[i], reader->header.sources[j].cell);
            if (strchr(text, ',') && number_parse(text, false, &value, &ignored))
                return &reader->csv->rows[i];
        }
    return NULL;
}

// As "1.250" is, and "0.250" and "1.25" are not.
static bool may_mark_thousands(const char *text)
{
    const char *digits = text + strcspn(text, "0123456789.");
    size_t whole = strspn(digits, "0123456789");
    return whole >= 1 && whole <= 3 && *digits != '0' && digits[whole] == '.' &&
           strspn(digits + whole + 1, "0123456789") == 3 && !digits[whole + 4];
}

// Where commas part the cells, nobody marks thousands with a point.
static bool has_decimal_point(const struct measured_reader *reader)
{
    for (int i = reader->header.first_row; i < reader->csv->count; i++)
        for (int j = 0; j <= reader->data->column_count; j++) {
            const char *text = csv_text(&reader->csv->rows[i], reader->header.sources[j].cell);
            if (strchr(text, '.') && !may_mark_thousands(text))
                return true;
        }
    return reader->csv->separator == ',';
}

static bool read_number(const struct measured_reader *reader, const char *text, double *value,
                        struct error *error)
{
    *value = NAN;
    if (is_missing(text))
        return true;
    // 1/2 is more likely a date than a half.
    if (strchr(text, '/'))
        return error_set(error, "'%.40s' is not a number", text);
    if (strcasestr(text, "deg") || strstr(text, "°"))
        return error_set(error, "'%.40s' is not a plain number; a unit belongs in the header",
                         text);
    if (reader->decimal_comma && strchr(text, '.'))
        return error_set(error,
                         "'%.40s' is ambiguous: line %d has a decimal comma, so this point may "
                         "mark thousands",
                         text, reader->decimal_comma->line);
    if (!reader->decimal_point && may_mark_thousands(text))
        return error_set(error,
                         "'%.40s' is ambiguous: its point may mark thousands; save the numbers "
                         "with no such marks, or with another digit",
                         text);
    char *plain = mem_string(text), *comma = strchr(plain, ',');
    if (comma && reader->decimal_comma)
        *comma = '.';
    bool ok = number_parse(plain, false, value, error);
    if (!ok && comma && reader->decimal_comma)
        error_set(error, "'%.40s' is not a number", text);
    free(plain);
    return ok;
}

static bool check_time(const struct measured_data *data, double time, struct error *error)
{
    double last = data->row_count > 0 ? measured_row(data, data->row_count - 1)[0] : time;
    if (isnan(time))
        return error_set(error, "this row has no time");
    if (time < last)
        return error_set(error, "the time goes back, from %g s to %g s; a file holds one run", last,
                         time);
    return fabs(time) <= LONGEST_TIME ||
           error_set(error, "the time is %g s; count it from the start of the run", time);
}

// The data has room for the row.
static bool read_row(const struct measured_reader *reader, const struct csv_row *row,
                     struct error *error)
{
    struct measured_data *data = reader->data;
    if (csv_width(row) > reader->header.row->count)
        return error_set(error, "this row has %d cells, and the header has %d%s", csv_width(row),
                         reader->header.row->count,
                         reader->csv->separator == ',' ? "; are some commas decimal marks?" : "");
    double *values = data->values + (size_t)data->row_count * (size_t)(1 + data->column_count);
    bool filled = false;
    for (int i = 0; i <= data->column_count; i++) {
        struct measured_source source = reader->header.sources[i];
        if (!read_number(reader, csv_text(row, source.cell), &values[i], error))
            return error_set(error, "under '%.40s', %s", csv_text(reader->header.row, source.cell),
                             error->text);
        values[i] *= source.factor;
        filled |= i > 0 && !isnan(values[i]);
    }
    if (filled && !check_time(data, values[0], error))
        return false;
    data->row_count += filled;
    return true;
}

static int ascending(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double median_interval(const struct measured_data *data)
{
    double *intervals = mem_alloc((size_t)data->row_count, sizeof *intervals);
    size_t count = 0;
    for (int i = 1; i < data->row_count; i++)
        if (measured_row(data, i)[0] > measured_row(data, i - 1)[0])
            intervals[count++] = measured_row(data, i)[0] - measured_row(data, i - 1)[0];
    qsort(intervals, count, sizeof *intervals, ascending);
    double median = intervals[count / 2];
    free(intervals);
    return median;
}

// An empty row in each long gap, so that no line is drawn where nothing was measured.
static void mark_gaps(struct measured_data *data)
{
    size_t width = 1 + (size_t)data->column_count, count = 0;
    double longest = GAP * median_interval(data);
    double *values = mem_alloc(2 * (size_t)data->row_count, width * sizeof *values);
    for (int i = 0; i < data->row_count; i++) {
        const double *row = measured_row(data, i);
        double interval = i > 0 ? row[0] - measured_row(data, i - 1)[0] : 0;
        for (size_t j = 0; interval > longest && j < width; j++)
            values[count * width + j] = j == 0 ? row[0] - interval / 2 : (double)NAN;
        count += interval > longest;
        memcpy(values + count++ * width, row, width * sizeof *row);
    }
    free(data->values);
    data->values = mem_resize(values, count, width * sizeof *values);
    data->row_count = (int)count;
}

static bool read_table(struct measured_data *data, const struct csv *csv, const struct scene *scene,
                       struct error *error)
{
    struct measured_reader reader = {.csv = csv, .data = data};
    if (!measured_header_read(&reader.header, csv, scene, data, error))
        return false;
    reader.decimal_comma = find_decimal_comma(&reader);
    reader.decimal_point = has_decimal_point(&reader);
    data->values = mem_alloc((size_t)csv->count, (1 + (size_t)data->column_count) * sizeof(double));
    for (int i = reader.header.first_row; i < csv->count; i++)
        if (!read_row(&reader, &csv->rows[i], error))
            return error_set(error, "%.300s:%d: %s", data->path, csv->rows[i].line, error->text);
    if (data->row_count == 0 || measured_row(data, data->row_count - 1)[0] <= 0)
        return error_set(error, "%.300s:%d: no row below this header has a value after t = 0",
                         data->path, reader.header.row->line);
    mark_gaps(data);
    return true;
}

static bool read_csv(const char *path, struct csv *csv, struct error *error)
{
    struct buf bytes = {0};
    bool ok = file_read(path, MEASURED_MAX_BYTES, &bytes, error);
    if (ok && text_starts_with(buf_text(&bytes), "PK\x03\x04"))
        ok = error_set(error, "%.300s is a workbook or an archive; save the sheet as CSV", path);
    char *text = ok ? decode_utf8(buf_text(&bytes), bytes.length) : NULL;
    if (ok && !text)
        ok = error_set(error, "this system cannot convert %.300s; save it as UTF-8", path);
    if (ok && !csv_parse(csv, text, error))
        ok = error_set(error, "%.300s:%s", path, error->text + strlen("line "));
    free(text);
    buf_free(&bytes);
    return ok;
}

struct measured *measured_load(const char *path, const struct scene *scene, struct error *error)
{
    struct csv csv = {0};
    struct measured_data data = {.path = mem_string(path)};
    bool ok = read_csv(path, &csv, error) && read_table(&data, &csv, scene, error);
    csv_free(&csv);
    if (ok)
        return measured_new(scene, data, error);
    measured_data_free(&data);
    return NULL;
}

bool measured_check_run(const struct setup *setup, struct error *error)
{
    const struct measured_data *data = &setup->scene->measured->data;
    return measured_rows_within(setup) > 0 ||
           error_set(error,
                     "no row of %.300s is within the run: it has %g s to %g s, and the run "
                     "lasts %g s",
                     data->path, measured_row(data, 0)[0],
                     measured_row(data, data->row_count - 1)[0], setup->duration);
}
