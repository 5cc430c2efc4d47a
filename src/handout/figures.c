// What a step's runs give: the picture, the plots, the table and the settings.
#include "base/mem.h"
#include "base/quote.h"
#include "handout/step.h"
#include "render/drawing_svg.h"
#include "render/plot_svg.h"
#include "sim/param.h"
#include "sim/picture.h"
#include "sim/warnings.h"
#include "tutor/moment.h"
#include "tutor/narration.h"
#include "tutor/page.h"
#include "tutor/plots.h"
#include "tutor/sweeps.h"
#include "tutor/why.h"
#include "tutor/words.h"

// Sized so that two steps share a sheet of Letter, and the most plots still fit one.
enum { COLUMNS = 52, ROWS = 15, TALL_ROWS = 20, MOST_PLOTS = 4 };
enum { LONE_PLOT = 160, STACKED_PLOT = 125, NARROW_PLOT = 296 }; // px

static void add_picture(const struct html_step *step, struct svg svg, int rows)
{
    struct comparison runs = tutor_comparison(step->tutor);
    bool cut_short = runs.before && runs.before->outcome.diverged && !runs.now->outcome.diverged;
    double time = moment_choose(step->tutor, cut_short ? (double)NAN : step->time);
    struct picture picture = moment_picture(step->tutor, time, true);
    struct drawing drawing = picture_drawing(&picture, COLUMNS, rows);
    struct buf words = {0};
    narration_add(&words, runs);
    svg.size.y = (rows + 0.75) * SVG_ROW;
    svg_begin(&svg, buf_text(&words));
    drawing_svg(&svg, &drawing);
    buf_clear(&words);
    buf_addf(&words, "t = %s s", number_short(time).text);
    svg_text(&svg, (vec2){svg.size.x - 2, SVG_ROW / 2.0}, words.data,
             (struct svg_font){.side = -1});
    svg_end(&svg);
    buf_free(&words);
    drawing_free(&drawing);
}

bool html_add_diagram(struct html_step *step, const struct markdown *block)
{
    const struct why *why = step->tutor->step->why;
    const struct illustration *illustration = why_illustration(why, block);
    if (!illustration)
        return false;
    const struct why_stills *stills = why_stills(step->tutor);
    struct drawing drawing = still_drawing(&stills->list[illustration - why->illustrations],
                                           &stills->roles, COLUMNS, true);
    struct svg svg = {step->out,
                      picture_palette(illustration->setup.scene),
                      {COLUMNS * SVG_COLUMN, (drawing.height + 0.75) * SVG_ROW}};
    buf_add(step->out, "<figure class=\"diagram\">\n");
    svg_begin(&svg, "diagram");
    drawing_svg(&svg, &drawing);
    svg_end(&svg);
    buf_add(step->out, "<figcaption>");
    html_add_prose(step, illustration->caption);
    buf_add(step->out, "</figcaption>\n</figure>\n");
    drawing_free(&drawing);
    return true;
}

static void add_plot(const struct svg *svg, struct plot plot)
{
    svg_begin(svg, plot.title);
    plot_svg(svg, &plot);
    svg_end(svg);
    plot_free(&plot);
}

// If the step's change is to another parameter, the sweep before it is the ghost.
static void add_sweep(const struct svg *svg, const struct tutor *tutor, int param)
{
    const struct setup *setups[] = {&tutor->baseline, &tutor->current};
    struct sweep_def def = sweep_teaching(&tutor->current, param);
    struct sweeps sweeps = {0};
    struct error error;
    for (int i = 0; i < COUNT(setups); i++)
        if (sweeps_follow(&sweeps, setups[i], def, &error))
            sweep_advance(&sweeps.now, INFINITY);
    if (sweeps.now.count > 0) {
        int metric =
            tutor->step->sweep >= 0 ? tutor->step->sweep : sweep_telling_metric(&sweeps.now);
        add_plot(svg, sweeps_plot(&sweeps, metric, tutor->current.params[param], true));
    }
    sweeps_free(&sweeps);
}

// A sweep would do a worksheet's task for the learner.
static bool shows_sweep(const struct html_step *step)
{
    const struct step *own = step->tutor->step;
    return step->swept != NONE &&
           (step->edition != EDITION_WORKSHEET || !(own->prediction || own->challenge));
}

// Further plots go under the text, unless a task has made that the longer column.
void html_add_figures(const struct html_step *step, struct buf *under)
{
    const struct tutor *tutor = step->tutor;
    const struct step *own = tutor->step;
    struct graph graphs[MOST_PLOTS];
    int count = own->graph_count > 0 ? plots_usual(own, graphs, MOST_PLOTS) : 0;
    int plots = count + shows_sweep(step);
    int beside = own->prediction || own->challenge ? plots : plots / 2 + (plots == 1);
    struct svg svg = {step->out,
                      picture_palette(tutor->current.scene),
                      {COLUMNS * SVG_COLUMN, beside > 1 ? STACKED_PLOT : LONE_PLOT}};
    struct svg narrow = {under, svg.palette, {NARROW_PLOT, STACKED_PLOT}};
    buf_add(step->out, "<figure>\n");
    if (!picture_is_blank(tutor->current.scene))
        add_picture(step, svg, plots > 0 ? ROWS : TALL_ROWS);
    for (int i = 0; i < plots; i++) {
        const struct svg *place = i < beside ? &svg : &narrow;
        if (i < count)
            add_plot(place, plots_of_runs(tutor_comparison(tutor), graphs[i], NAN, true));
        else
            add_sweep(place, tutor, step->swept);
    }
    buf_add(step->out, "</figure>\n");
}

static void add_cell(struct buf *out, const char *tag, const char *text)
{
    buf_addf(out, "<%s>", tag);
    quote_add_markup(out, text);
    buf_addf(out, "</%s>", tag);
}

// `values` has the other run's, the present run's and the theory's. NULL leaves a column out.
static void add_row(struct buf *out, const char *name, const char *const *values, const char *unit)
{
    struct buf raised = {0};
    tex_add_unit(&raised, unit, true);
    buf_add(out, "<tr>");
    add_cell(out, "th", name);
    for (int i = 0; i < 3; i++)
        if (values[i])
            add_cell(out, "td", values[i]);
    add_cell(out, "th", buf_text(&raised));
    buf_add(out, "</tr>\n");
    buf_free(&raised);
}

// The parameters that the step offers, and any other that its change moves. A mystery's are secret.
static void add_settings(struct buf *out, struct comparison runs, bool theory)
{
    const struct setup *now = &runs.now->frames.setup;
    for (int i = 0; i < now->scene->param_count; i++) {
        const struct param *param = &now->scene->params[i];
        bool shown = now->params[i] != runs.step->setup.params[i];
        for (int j = 0; j < runs.step->vary_count; j++)
            shown |= runs.step->vary[j] == i;
        struct number_text before = {""}, value = param_text(param, now->params[i]);
        if (runs.before && comparison_is_change(runs))
            before = param_text(param, runs.before->frames.setup.params[i]);
        if (shown)
            add_row(
                out, param->is.name,
                (const char *[]){runs.before ? before.text : NULL, value.text, theory ? "" : NULL},
                param->is.unit);
    }
}

static void add_metrics(struct buf *out, struct comparison runs, bool theory)
{
    for (int row = 0; row < runs.step->measure_count; row++) {
        int i = runs.step->measure[row];
        const struct quantity *metric = &runs.step->setup.scene->metrics[i];
        struct number_text before =
            words_figure(metric, runs.before ? runs.before->outcome.metrics[i] : 0);
        struct number_text now = words_figure(metric, runs.now->outcome.metrics[i]);
        struct number_text formula = words_figure(metric, runs.now->outcome.theory[i]);
        add_row(out, words_name(metric).text,
                (const char *[]){runs.before ? before.text : NULL, now.text,
                                 theory ? formula.text : NULL},
                metric->unit);
    }
}

static void add_warnings(struct buf *out, const char *heading, const struct recording *run)
{
    struct warnings warnings = warnings_of(&run->frames.setup, &run->outcome);
    for (int i = 0; i < warnings.count; i++) {
        buf_addf(out, "<p class=\"note\"><strong>%s.</strong> ", heading);
        quote_add_markup(out, warnings.text[i]);
        buf_add(out, "</p>\n");
    }
}

// The inequality that an unstable run breaks. Its symbols are the scene's, and not the step's.
static void add_limit(const struct html_step *step)
{
    struct page page = page_of_step(step->tutor);
    if (page.limit) {
        struct live live = tutor_live(step->tutor, 0);
        live.step = NULL;
        buf_add(step->out, "<p class=\"note\">A stable run needs</p>\n");
        html_add_equation(step->out, page.limit, &live);
    }
    page_free(&page);
}

void html_add_results(const struct html_step *step, bool equations)
{
    struct buf *out = step->out;
    struct comparison runs = tutor_comparison(step->tutor);
    bool theory = comparison_has_theory(runs, runs.step->measure_count);
    buf_add(out, "<table class=\"results\">\n");
    if (runs.before || theory) {
        buf_add(out, "<thead>");
        add_row(out, "", (const char *[]){runs.before_name, "now", theory ? "theory" : NULL}, "");
        buf_add(out, "</thead>\n");
    }
    buf_add(out, "<tbody class=\"settings\">\n");
    add_settings(out, runs, theory);
    buf_add(out, "</tbody>\n<tbody>\n");
    add_metrics(out, runs, theory);
    buf_add(out, "</tbody>\n</table>\n");
    if (equations)
        buf_addf(
            out, "<p class=\"note\">Equations at t = %s s%s.</p>\n", number_short(step->time).text,
            setup_equal(&step->tutor->current, &runs.step->setup) ? "" : ", before the change");
    if (runs.before && comparison_is_change(runs))
        add_warnings(out, "Warning, before", runs.before);
    add_warnings(out, comparison_is_change(runs) ? "Warning, now" : "Warning", runs.now);
    add_limit(step);
}
