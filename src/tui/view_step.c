// A step: how it looks. step_actions.c has what the keys do.
#include "base/mem.h"
#include "base/text.h"
#include "sim/param.h"
#include "sim/picture.h"
#include "sim/warnings.h"
#include "tui/chrome.h"
#include "tui/panes.h"
#include "tui/step.h"
#include "tutor/why.h"

#include <stdlib.h>

enum { LARGE_WIDTH = 140, LARGE_HEIGHT = 40 }; // cells: a screen with room for the Why

static enum graph_size graph_size(const struct app *app)
{
    const struct step *step = app->tutor.step;
    if (picture_is_blank(step->setup.scene))
        return GRAPH_ALONE;
    if (app->sweeping)
        return GRAPH_SWEEP;
    if (step->subject == SUBJECT_PLOT)
        return GRAPH_SUBJECT;
    return pane_graph_chosen(app) ? GRAPH_SMALL : GRAPH_ABSENT;
}

static struct layout lay_out(const struct app *app, struct grid screen)
{
    const struct step *step = app->tutor.step;
    struct graph spare[LAYOUT_SPARE_GRAPHS];
    struct layout_needs needs = {.controls = step->vary_count,
                                 .figures = step->measure_count,
                                 .text = app->text.tallest,
                                 .graph = graph_size(app),
                                 .spare_graphs = pane_spare_graphs(app, spare),
                                 .zoom = app->zoom,
                                 .text_alone = !step_has_scene(step)};
    return layout_of(chrome_body(screen), needs);
}

static void draw_title(const struct app *app, struct grid screen)
{
    const struct tutor *tutor = &app->tutor;
    struct buf title = {0};
    if (app->number > 0)
        buf_addf(&title, "%d ", app->number);
    buf_addf(&title, "%s > %s", tutor->lesson->title, tutor->step->title);
    char *place = buf_format("step %d of %d", tutor->index + 1, tutor->lesson->step_count);
    bool fits = text_width(title.data) + text_width(place) + 3 <= screen.width;
    chrome_title(screen, fits ? title.data : tutor->step->title, place, app->unicode);
    free(place);
    buf_free(&title);
}

// News scrolls the pane only if it would be out of sight without the Why too.
static void add_why(struct app *app, struct page *page, const struct live *live, int rows)
{
    if (page->news != NONE && app->text.width > 0 &&
        scroller_height(&app->text, page, live, app->unicode) <= rows)
        page->news = NONE;
    page_add(page, NULL, "Why")->role = ROLE_STRONG;
    page_add_why(page, &app->tutor, app->braille);
}

static void draw_text(struct app *app, struct layout layout, bool large)
{
    struct grid pane = layout.text_ruled ? chrome_rule(layout.text, app->unicode) : layout.text;
    struct page page =
        app->exercise.session ? exercise_view_page(&app->exercise) : page_of_step(&app->tutor);
    struct live live = tutor_live(&app->tutor, app->numbers_time);
    if (large && !app->exercise.session && why_is_due(&app->tutor))
        add_why(app, &page, &live, pane.height);
    scroller_draw(&app->text, pane, &page, &live, app->unicode);
    hotspot_mark(app->search, pane, (struct hotspot){.kind = HOTSPOT_TEXT});
    page_free(&page);
}

// The other panes of its column depend on how long the text is, which only drawing it tells.
static struct layout lay_out_round_text(struct app *app, struct grid screen)
{
    struct scroller before = app->text;
    bool large = screen.width >= LARGE_WIDTH && screen.height >= LARGE_HEIGHT;
    struct layout layout = lay_out(app, screen);
    draw_text(app, layout, large);
    if (app->text.tallest == before.tallest)
        return layout;
    before.width = app->text.width;
    before.tallest = app->text.tallest;
    app->text = before;
    grid_fill(layout.text, ' ', ROLE_PLAIN);
    hotspot_mark(app->search, layout.text, (struct hotspot){0});
    layout = lay_out(app, screen);
    draw_text(app, layout, large);
    return layout;
}

// With no news to tell, the line says what matters most just now.
static void add_guidance(struct buf *out, const struct app *app)
{
    const struct tutor *tutor = &app->tutor;
    const struct param *params = tutor->current.scene->params;
    const struct recording *shown = tutor_comparison(tutor).now;
    const struct outcome *outcome = &shown->outcome;
    const struct limit *limit = outcome_limit(&shown->frames.setup, outcome);
    double load = limit ? limit->load(&shown->frames.setup, outcome->constants) : 0;
    if (tutor->stale.length > 0)
        buf_add(out, tutor->stale.data);
    else if (step_awaits_answer(app))
        buf_addf(out, "Predict with a number, 1 to %d, and it runs. A wrong guess costs nothing.",
                 tutor->step->prediction->choice_count);
    else if (load >= 1)
        buf_addf(out, "This run is at %s times the stability limit: see the end of the text.",
                 number_short(load).text);
    else if (!outcome->diverged && warnings_of(&shown->frames.setup, outcome).count > 0)
        buf_add(out, "This run has a warning: see the end of the text.");
    else if (tutor->changed != NONE)
        buf_addf(out, "Enter keeps this %s; u puts it back to %s.", params[tutor->changed].is.name,
                 param_text(&params[tutor->changed], tutor->baseline.params[tutor->changed]).text);
    else if (step_has_scene(tutor->step))
        param_describe(out, &params[tutor_param(tutor)]);
}

static void draw_message(const struct app *app, struct grid screen)
{
    struct buf guidance = {0};
    add_guidance(&guidance, app);
    bool news = app->tutor.message.length > 0;
    struct grid foot = chrome_message(screen, news ? app->tutor.message.data : buf_text(&guidance),
                                      news ? ROLE_STRONG : ROLE_PLAIN, app->unicode);
    hotspot_mark(app->search, foot, (struct hotspot){0}); // what it covers cannot be clicked
    buf_free(&guidance);
}

void step_draw_panes(struct app *app, struct grid screen)
{
    struct layout layout = lay_out_round_text(app, screen);
    draw_title(app, screen);
    pane_picture(app, layout.picture);
    pane_graphs(app, &layout);
    chrome_rule(layout.figures, app->unicode);
    comparison_draw(layout.figures, app_runs(app), app->unicode);
    int row = pane_controls(app, layout.controls);
    if (layout.controls.cells)
        app->cursor_y = chrome_row(screen, layout.controls) + row;
    chrome_divider(screen, layout.divider, app->unicode);
    chrome_divider(screen, layout.inner_divider, app->unicode);
}

static void draw(struct app *app, struct grid screen)
{
    step_draw_panes(app, screen);
    step_draw_key_line(app, screen);
    draw_message(app, screen);
}

void step_draw_motion(struct app *app, struct grid screen)
{
    struct layout layout = lay_out(app, screen);
    pane_picture(app, layout.picture);
    pane_graph_cursors(app, &layout);
    draw_message(app, screen);
}

const struct view view_step = {.draw = draw, .act = step_act, .click = step_click};
