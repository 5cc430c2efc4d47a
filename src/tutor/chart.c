#include "tutor/chart.h"

#include "base/mem.h"
#include "render/plot_svg.h"
#include "sim/measured.h"
#include "sim/param.h"
#include "sim/picture.h"
#include "sim/warnings.h"
#include "tutor/plots.h"
#include "tutor/words.h"

#include <stdlib.h>
#include <string.h>

// In px.
enum { WIDTH = 520, MARGIN = 10, LONE_PLOT = 260, STACKED_PLOT = 180 };
enum { TITLE_FONT = 14, NOTE_FONT = 9 };

// `except` is a parameter to leave out, or -1.
static void add_settings(struct buf *out, const struct setup *setup, int except)
{
    buf_addf(out, "Settings: %s s", number_rounded(setup->duration, 6).text);
    for (int i = 0; i < setup->scene->param_count; i++)
        if (i != except) {
            buf_add(out, ", ");
            words_add_setting(out, &setup->scene->params[i], setup->params[i]);
        }
    for (int i = 0; i < setup->push_count; i++)
        buf_addf(out, ", %s at %s s", setup_push_names[setup->pushes[i].push],
                 number_rounded(setup->pushes[i].time, 6).text);
    buf_add(out, ".\n");
    if (setup->scene->measured) {
        measured_add_summary(out, setup);
        buf_add(out, "\n");
    }
}

static void add_warnings(struct buf *out, const char *heading, const struct setup *setup,
                         const struct outcome *outcome)
{
    struct warnings warnings = warnings_of(setup, outcome);
    for (int i = 0; i < warnings.count; i++)
        buf_addf(out, "%s: %s\n", heading, warnings.text[i]);
}

static void add_without_unit(struct buf *out, const char *before, const char *label)
{
    const char *unit = strstr(label, " (");
    buf_addf(out, "%s%.*s", before, (int)(unit ? (size_t)(unit - label) : strlen(label)), label);
}

// "damper: angle, spin against time"
static void set_title(struct chart *chart, const struct scene *scene)
{
    chart->palette = picture_palette(scene);
    buf_add(&chart->title, scene->name);
    for (int i = 0; i < chart->count; i++) {
        const struct plot *plot = &chart->plots[i];
        add_without_unit(&chart->title, i ? ", " : ": ", plot->y_label);
        if (plot->series[PLOT_SECOND].count > 0 && plot->series[PLOT_THIRD].count == 0)
            buf_addf(&chart->title, " and %s", plot->series[PLOT_SECOND].name);
        if (i + 1 == chart->count || strcmp(plot->x_label, plot[1].x_label) != 0)
            add_without_unit(&chart->title, " against ", plot->x_label);
    }
}

void chart_of_runs(struct chart *chart, struct comparison runs, const struct graph *graphs,
                   int count)
{
    const struct setup *now = &runs.now->frames.setup;
    for (; chart->count < count && chart->count < CHART_MAX_PLOTS; chart->count++)
        chart->plots[chart->count] = plots_of_runs(runs, graphs[chart->count], NAN, true);
    set_title(chart, now->scene);
    add_settings(&chart->notes, now, -1);
    add_warnings(&chart->warnings, "Warning", now, &runs.now->outcome);
    if (runs.now->stride > 1 && runs.now->frames.count > RECORDING_FINE_START)
        buf_addf(&chart->notes, "After the first %d steps, one in every %ld is drawn.\n",
                 RECORDING_FINE_START, runs.now->stride);
    // The settings of a run that is to be matched are a secret.
    if (!comparison_is_change(runs))
        return;
    buf_add(&chart->notes, "Before: ");
    words_add_difference(&chart->notes, &runs.before->frames.setup, now, -1);
    buf_add(&chart->notes, ".\n");
    add_warnings(&chart->warnings, "Warning, before", &runs.before->frames.setup,
                 &runs.before->outcome);
}

// The plot shades every point that has a warning, so the first is enough to spell out.
static void add_first_warning(struct buf *out, const struct sweep *sweep)
{
    for (int i = 0; i < sweep->done && out->length == 0; i++) {
        struct setup setup = sweep_setup_at(sweep, i);
        struct buf heading = {0};
        buf_add(&heading, "First warning, at ");
        words_add_setting(&heading, &setup.scene->params[sweep->param], sweep->points[i].value);
        add_warnings(out, heading.data, &setup, &sweep->points[i].outcome);
        buf_free(&heading);
    }
}

void chart_of_sweep(struct chart *chart, const struct sweeps *sweeps, const int *metrics, int count,
                    double value)
{
    const struct sweep *sweep = &sweeps->now;
    for (; chart->count < count && chart->count < CHART_MAX_PLOTS; chart->count++)
        chart->plots[chart->count] = sweeps_plot(sweeps, metrics[chart->count], value, true);
    set_title(chart, sweep->setup.scene);
    add_settings(&chart->notes, &sweep->setup, sweep->param);
    if (sweeps_ghost(sweeps)) {
        buf_add(&chart->notes, "Before: ");
        sweeps_add_difference(&chart->notes, sweeps);
        buf_add(&chart->notes, ".\n");
    }
    bool gaps = false;
    for (int i = 0; i < sweep->done; i++)
        for (int j = 0; j < chart->count; j++)
            gaps |= !isfinite(sweep->points[i].outcome.metrics[metrics[j]]);
    buf_add(&chart->notes, gaps ? "Where there is no curve, the run gave no such figure.\n" : "");
    add_first_warning(&chart->warnings, sweep);
}

// How much of a paragraph fits a line. It ends after a comma if there is one in its second half.
static size_t line_length(const char *text, double size)
{
    char *line = mem_substring(text, strcspn(text, "\n"));
    size_t whole = strlen(line);
    while (svg_text_width(line) * size / SVG_FONT > WIDTH - 3 * MARGIN && strchr(line, ' '))
        *strrchr(line, ' ') = '\0';
    size_t length = strlen(line);
    const char *comma = strrchr(line, ',');
    if (length < whole && comma && comma > line + length / 2 && comma[1] == ' ')
        length = (size_t)(comma + 1 - line);
    free(line);
    return length;
}

// Moves `y` on past them.
static void add_paragraphs(const struct svg *svg, double *y, const char *text, struct svg_font font)
{
    for (font.side = 1; *text; text += *text != '\0') {
        char *line = mem_substring(text, line_length(text, font.size));
        double height = font.size * SVG_LINE / SVG_FONT;
        svg_text(svg, (vec2){MARGIN, *y + height / 2}, line, font);
        *y += height;
        text += strlen(line);
        free(line);
    }
}

void chart_add_svg(struct buf *out, const struct chart *chart)
{
    struct buf body = {0};
    struct svg svg = {&body, chart->palette, {WIDTH, INFINITY}};
    double y = MARGIN, height = chart->count > 1 ? STACKED_PLOT : LONE_PLOT;
    add_paragraphs(&svg, &y, buf_text(&chart->title), (struct svg_font){.size = TITLE_FONT});
    y += MARGIN / 2.0;
    for (int i = 0; i < chart->count; i++) {
        struct svg part = svg_window(&svg, (vec2){MARGIN, y}, (vec2){WIDTH - 2 * MARGIN, height});
        plot_svg(&part, &chart->plots[i]);
        svg_end(&part);
        y += height + MARGIN / 2.0;
    }
    add_paragraphs(&svg, &y, buf_text(&chart->warnings),
                   (struct svg_font){.role = ROLE_BAD, .size = NOTE_FONT});
    add_paragraphs(&svg, &y, buf_text(&chart->notes),
                   (struct svg_font){.role = ROLE_FRAME, .size = NOTE_FONT});
    svg = (struct svg){out, chart->palette, {WIDTH, ceil(y + MARGIN)}};
    svg_begin(&svg, buf_text(&chart->title));
    buf_add(out, buf_text(&body));
    svg_end(&svg);
    buf_free(&body);
}

void chart_free(struct chart *chart)
{
    for (int i = 0; i < chart->count; i++)
        plot_free(&chart->plots[i]);
    buf_free(&chart->title);
    buf_free(&chart->notes);
    buf_free(&chart->warnings);
}
