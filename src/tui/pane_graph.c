// The panes that hold plots. tutor/plots.h and tutor/sweeps.h say what is in them.
#include "render/plot_cells.h"
#include "tui/chrome.h"
#include "tui/panes.h"
#include "tutor/plots.h"

// A step with no graph of its own has a blank in that place, which gives the picture the room.
static int own_graphs(const struct step *step)
{
    return step->graph_count > 0 ? step->graph_count : 1;
}

int pane_graph_count(const struct step *step)
{
    return own_graphs(step) + step->setup.scene->signal_count;
}

bool pane_graph_chosen(const struct app *app)
{
    return app->tutor.step->graph_count > 0 || app->graph > 0;
}

struct graph pane_graph_shown(const struct app *app)
{
    const struct step *step = app->tutor.step;
    struct graph graph = GRAPH_OF(0);
    if (app->graph < step->graph_count)
        return step->graphs[app->graph];
    if (app->graph > 0)
        graph.signal = app->graph - own_graphs(step);
    else
        plots_spare(step, NULL, &graph, 1);
    return graph;
}

int pane_spare_graphs(const struct app *app, struct graph *graphs)
{
    struct graph shown = pane_graph_shown(app);
    return plots_spare(app->tutor.step, pane_graph_chosen(app) && !app->sweeping ? &shown : NULL,
                       graphs, LAYOUT_SPARE_GRAPHS);
}

// `kind` says what the mouse finds along the x axis.
static struct plot_cursor draw_and_free(const struct app *app, struct grid area, struct plot plot,
                                        enum hotspot_kind kind)
{
    int column = hotspot_column(app->search, area);
    double x = column < 0 ? (double)NAN : plot_x_at(&plot, area.width, area.height, column);
    if (!isnan(x))
        hotspot_mark(app->search, area, (struct hotspot){.kind = kind, .value = x});
    chrome_rule(area, app->unicode);
    struct plot_cursor cursor = plot_draw(area, &plot, app->plot_braille);
    plot_free(&plot);
    return cursor;
}

static void draw_graph(const struct app *app, struct grid area, struct graph graph,
                       struct plot_cursor *cursor)
{
    *cursor = draw_and_free(app, area,
                            plots_of_runs(app_runs(app), graph, app->player.time, app->unicode),
                            graph.against == AGAINST_TIME ? HOTSPOT_TIME : HOTSPOT_NONE);
}

static void move_cursor(const struct app *app, struct grid area, struct graph graph,
                        struct plot_cursor *cursor)
{
    plot_cursor_move(cursor, area, plots_cursor(app_runs(app), graph, app->player.time));
}

static void for_each_graph(struct app *app, const struct layout *layout,
                           void (*visit)(const struct app *app, struct grid area,
                                         struct graph graph, struct plot_cursor *cursor))
{
    struct graph graphs[LAYOUT_SPARE_GRAPHS];
    if (layout->graph.height > 0 && !app->sweeping)
        visit(app, layout->graph, pane_graph_shown(app), &app->cursors[0]);
    for (int i = 0, count = pane_spare_graphs(app, graphs); i < count; i++)
        if (layout->spare[i].height > 0)
            visit(app, layout->spare[i], graphs[i], &app->cursors[1 + i]);
}

void pane_graphs(struct app *app, const struct layout *layout)
{
    const struct sweep *sweep = &app->sweeps.now;
    for_each_graph(app, layout, draw_graph);
    if (layout->graph.height > 0 && app->sweeping && sweep->count > 0)
        draw_and_free(app, layout->graph,
                      sweeps_plot(&app->sweeps, app_swept_metric(app),
                                  app->tutor.current.params[sweep->param], app->unicode),
                      HOTSPOT_SWEEP);
}

void pane_graph_cursors(struct app *app, const struct layout *layout)
{
    for_each_graph(app, layout, move_cursor);
}
