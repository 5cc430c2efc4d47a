#include "lesson/measured_header.h"

#include "base/mem.h"
#include "base/nearest.h"
#include "base/text.h"
#include "base/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { TIME_COLUMN = -2, NO_COLUMN = -1, HEADING_BYTES = 96, MOST_NAMED = 3 };

struct column_heading {
    int signal; // or one of the first two above
    char name[HEADING_BYTES], unit[HEADING_BYTES];
};

static int signal_named(const struct scene *scene, const char *name)
{
    struct error ignored;
    int signal = scene_index(scene, KIND_SIGNAL, name, &ignored);
    return signal < 0 && (strcasecmp(name, "t") == 0 || strcasecmp(name, "time") == 0) ? TIME_COLUMN
                                                                                       : signal;
}

// Without the brackets around it, if it has any.
static void copy_unit(char *unit, const char *text)
{
    char *copy = mem_string(text), *bare = text_trim(copy);
    size_t length = strlen(bare);
    if (length > 1 && strchr("([", *bare) && strchr(")]", bare[length - 1])) {
        bare[length - 1] = '\0';
        bare = text_trim(bare + 1);
    }
    snprintf(unit, HEADING_BYTES, "%s", strcmp(bare, "-") == 0 ? "" : bare);
    free(copy);
}

// "angle_deg", and "time in ms" once its spaces are underscores. What follows the name must be a
// unit, or "angle_error" would be taken for the angle.
static void split_suffix(struct column_heading *heading, const struct scene *scene)
{
    char name[HEADING_BYTES], *last;
    memcpy(name, heading->name, sizeof name);
    if (!(last = strrchr(name, '_')) || !last[1] || last[1] == '1' || isnan(unit_size(last + 1)))
        return;
    if (strcasecmp(last, "_in") == 0) // more likely an input than inches
        return;
    *last = '\0';
    if (text_ends_with(name, "_in"))
        last[-3] = '\0';
    int signal = signal_named(scene, name);
    if (signal == NO_COLUMN ||
        isnan(unit_factor(last + 1, signal == TIME_COLUMN ? "s" : scene->signals[signal].unit)))
        return;
    heading->signal = signal;
    copy_unit(heading->unit, last + 1);
}

// "angle", "Base spin (rad/s)", "angle [deg]" or "t / ms". NumPy puts a # before the first.
static struct column_heading read_heading(const char *text, const struct scene *scene)
{
    struct column_heading heading = {0};
    text += strspn(text, "# ");
    size_t length = strcspn(text, "([/");
    char *name = mem_substring(text, length);
    snprintf(heading.name, sizeof heading.name, "%s", text_trim(name));
    free(name);
    for (char *at = heading.name; (at = strpbrk(at, " \n"));)
        *at = '_';
    copy_unit(heading.unit, text + length + (text[length] == '/'));
    heading.signal = signal_named(scene, heading.name);
    if (heading.signal == NO_COLUMN && !*heading.unit)
        split_suffix(&heading, scene);
    return heading;
}

static int time_cell(const struct csv_row *row, const struct scene *scene)
{
    for (int i = 0; csv_width(row) > 1 && i < row->count; i++)
        if (read_heading(csv_text(row, i), scene).signal == TIME_COLUMN)
            return i;
    // A first column in a unit of time is the time, in whatever language: "Zeit [s]".
    struct column_heading first = read_heading(csv_text(row, 0), scene);
    bool timed = first.signal == NO_COLUMN && *first.unit && !isnan(unit_factor(first.unit, "s"));
    return csv_width(row) > 1 && timed ? 0 : -1;
}

static bool names_signal(const struct csv_row *row, const struct scene *scene)
{
    for (int i = 0; i < row->count; i++)
        if (read_heading(csv_text(row, i), scene).signal >= 0)
            return true;
    return false;
}

// A logger's own notes may have a line such as "Time,14:02", so one that names a signal is best.
static int find_header(const struct csv *csv, const struct scene *scene)
{
    enum { LAST_CHANCE = 200 };
    int found = -1;
    for (int i = 0; i < csv->count && i < LAST_CHANCE; i++)
        if (time_cell(&csv->rows[i], scene) >= 0) {
            found = i;
            if (names_signal(&csv->rows[i], scene))
                break;
        }
    return found;
}

// Some loggers put the units in a row of their own.
static const struct csv_row *row_of_units(const struct csv *csv, int header,
                                          const struct scene *scene)
{
    if (header + 1 == csv->count)
        return NULL;
    char unit[HEADING_BYTES];
    copy_unit(unit, csv_text(&csv->rows[header + 1], time_cell(&csv->rows[header], scene)));
    return isnan(unit_factor(unit, "s")) ? NULL : &csv->rows[header + 1];
}

// A signal with no unit is taken to be in an SI one.
static bool find_factor(const struct column_heading *heading, const struct scene *scene,
                        double *factor, struct error *error)
{
    bool is_time = heading->signal == TIME_COLUMN;
    const char *name = is_time ? "time" : scene->signals[heading->signal].name;
    const char *unit = is_time ? "s" : scene->signals[heading->signal].unit;
    bool as_it_is = !*heading->unit || (!*unit && unit_size(heading->unit) == 1);
    *factor = as_it_is ? 1 : unit_factor(heading->unit, unit);
    if (isfinite(*factor) && *factor > 0)
        return true;
    if (!*unit)
        return error_set(error, "%s has no unit in the %s scene, so '%s' cannot be converted", name,
                         scene->name, heading->unit);
    return error_set(error, "%s is in %s, and '%s' cannot be converted to that", name, unit,
                     heading->unit);
}

static void add_unknown(struct buf *out, int earlier, const char *text, const char *name,
                        const struct scene *scene)
{
    struct nearest nearest = {.typed = name};
    for (int i = 0; i < scene->signal_count; i++)
        nearest_offer(&nearest, scene->signals[i].name);
    if (earlier == MOST_NAMED)
        buf_add(out, ", and more");
    if (earlier >= MOST_NAMED)
        return;
    // A distance of 2 is one letter. A far name would be a wrong guess at what the column means.
    bool near = nearest.best && nearest.distance <= (int)strlen(name);
    char *named = buf_format(near ? "%s'%.40s' (the nearest is '%s')" : "%s'%.40s'",
                             earlier ? ", " : "", text, nearest.best);
    text_add_safe(out, named);
    free(named);
}

static bool report_no_signal(const struct scene *scene, const char *unknown, struct error *error)
{
    struct buf names = {0};
    for (int i = 0; i < scene->signal_count; i++)
        buf_addf(&names, " %s", scene->signals[i].name);
    error_set(error, "no column is a signal of the %s scene: %s; head one with any of:%s",
              scene->name, unknown, buf_text(&names));
    buf_free(&names);
    return false;
}

static bool take_column(struct measured_header *header, struct measured_data *data,
                        const struct column_heading *heading, struct measured_source source,
                        struct error *error)
{
    bool is_time = heading->signal == TIME_COLUMN;
    if (is_time ? header->sources[0].factor != 0 : measured_column(data, heading->signal) >= 0)
        return error_set(error, "two columns are '%s'; delete or rename one", heading->name);
    if (!is_time)
        data->signals[data->column_count++] = heading->signal;
    header->sources[is_time ? 0 : data->column_count] = source;
    return true;
}

static bool read_columns(struct measured_header *header, const struct csv_row *units,
                         const struct scene *scene, struct measured_data *data, struct error *error)
{
    struct buf unknown = {0};
    bool ok = true;
    int time = time_cell(header->row, scene);
    for (int i = 0, unknowns = 0; ok && i < header->row->count; i++) {
        const char *text = csv_text(header->row, i);
        struct column_heading heading = read_heading(text, scene);
        struct measured_source source = {.cell = i};
        if (i == time)
            heading.signal = TIME_COLUMN;
        if (units && !*heading.unit)
            copy_unit(heading.unit, csv_text(units, i));
        if (heading.signal != NO_COLUMN)
            ok = find_factor(&heading, scene, &source.factor, error) &&
                 take_column(header, data, &heading, source, error);
        else if (*text)
            add_unknown(&unknown, unknowns++, text, heading.name, scene);
    }
    if (ok && data->column_count == 0)
        ok = report_no_signal(scene, buf_text(&unknown), error);
    if (unknown.length > 0)
        buf_addf(&data->left_out, "Left out, as no signal has that name: %s.", unknown.data);
    buf_free(&unknown);
    return ok;
}

bool measured_header_read(struct measured_header *header, const struct csv *csv,
                          const struct scene *scene, struct measured_data *data,
                          struct error *error)
{
    int row = find_header(csv, scene);
    if (row < 0)
        return error_set(error,
                         "%.300s:%d: there is no header that names the time and a signal, such as "
                         "'t,%s'",
                         data->path, csv->count ? csv->rows[0].line : 1,
                         scene->signal_count ? scene->signals[0].name : "x");
    const struct csv_row *units = row_of_units(csv, row, scene);
    *header = (struct measured_header){.row = &csv->rows[row], .first_row = row + 1 + !!units};
    return read_columns(header, units, scene, data, error) ||
           error_set(error, "%.300s:%d: %s", data->path, header->row->line, error->text);
}
