#include "base/text.h"
#include "sim/param.h"
#include "tui/chrome.h"
#include "tui/list.h"
#include "tui/panes.h"

enum { SHORTEST_SLIDER = 6, LONGEST_SLIDER = 24, VALUE_WIDTH = 9 };

struct columns {
    int value, slider; // where each starts
};

static struct columns measure(const struct step *step, int width)
{
    int name = 0, unit = 0;
    for (int i = 0; i < step->vary_count; i++) {
        const struct quantity *is = &step->setup.scene->params[step->vary[i]].is;
        name = text_width(is->name) > name ? text_width(is->name) : name;
        unit = text_width(is->unit) > unit ? text_width(is->unit) : unit;
    }
    int slider = name + 3 + VALUE_WIDTH + unit + 2, last = width - SHORTEST_SLIDER - 2;
    return (struct columns){name + 3, slider < last ? slider : last};
}

// Returns the cells that it took.
static struct grid draw_slider(struct grid line, const struct param *param, double before,
                               double now)
{
    if (line.width < SHORTEST_SLIDER)
        return (struct grid){0};
    int last = (line.width < LONGEST_SLIDER ? line.width : LONGEST_SLIDER) - 1;
    grid_fill(grid_view(line, 0, 0, last, 1), '-', ROLE_FRAME);
    grid_put(line, 0, 0, '[', ROLE_FRAME);
    grid_put(line, last, 0, ']', ROLE_FRAME);
    grid_put(line, 1 + (int)lround(param_fraction(param, before) * (last - 2)), 0, ':', ROLE_GHOST);
    grid_put(line, 1 + (int)lround(param_fraction(param, now) * (last - 2)), 0, '|', ROLE_STRONG);
    return grid_view(line, 0, 0, last + 1, 1);
}

// Names say more than a slider does. False if they do not fit.
static bool draw_choices(const struct app *app, struct grid line, int row,
                         const struct param *param, double now)
{
    int x = line.width + 1;
    for (int i = 0; param->choices[i]; i++)
        x -= text_width(param->choices[i]) + 1;
    for (int i = 0; x >= 0 && param->choices[i]; i++) {
        hotspot_mark(app->search, grid_view(line, x, 0, text_width(param->choices[i]), 1),
                     (struct hotspot){.kind = HOTSPOT_CHOICE, .index = row, .value = i});
        x = grid_text(line, x, 0, param->choices[i], i == (int)now ? ROLE_STRONG : ROLE_PLAIN);
        x = grid_text(line, x, 0, "/", ROLE_FRAME);
    }
    return x >= 0;
}

static void draw_control(const struct app *app, struct grid line, int index, struct columns columns)
{
    const struct tutor *tutor = &app->tutor;
    int which = tutor->step->vary[index], x = columns.value;
    const struct param fitted = setup_param(&tutor->current, which), *param = &fitted;
    // An exercise may hold a parameter at the value that it needs.
    double now = app_runs(app).now->frames.setup.params[which];
    bool held = now != tutor->current.params[which];
    double before = held ? now : tutor->baseline.params[which];
    bool chosen = index == tutor->chosen, changed = which == tutor->changed && !held;
    list_mark_row(app, line, index);
    grid_textf(line, 0, 0, chosen ? ROLE_STRONG : ROLE_PLAIN, "%c %s", chosen ? '>' : ' ',
               param->is.name);
    if (changed)
        x = grid_textf(line, x, 0, ROLE_PLAIN, "%s%s", param_text(param, before).text,
                       app->unicode ? "→" : ">");
    x = grid_text(line, x, 0, param_text(param, now).text, changed ? ROLE_CHANGED : ROLE_STRONG);
    struct buf unit = {0};
    tex_add_unit(&unit, param->is.unit, app->unicode);
    x = grid_text(line, x + 1, 0, buf_text(&unit), ROLE_PLAIN) + 1;
    buf_free(&unit);
    int end = columns.slider + LONGEST_SLIDER < line.width ? columns.slider + LONGEST_SLIDER
                                                           : line.width - 1;
    if (param->choices && draw_choices(app, grid_view(line, x, 0, end - x, 1), index, param, now))
        return;
    x = x > columns.slider ? x : columns.slider;
    line = draw_slider(grid_view(line, x, 0, line.width - x - 1, 1), param, before, now);
    hotspot_mark(app->search, line, (struct hotspot){.kind = HOTSPOT_SLIDER, .index = index});
}

int pane_controls(const struct app *app, struct grid area)
{
    const struct tutor *tutor = &app->tutor;
    struct grid list = chrome_rule(area, app->unicode);
    int count = tutor->step->vary_count, first = list_first_row(tutor->chosen, count, list.height);
    struct columns columns = measure(tutor->step, list.width);
    for (int row = 0; row < list.height && first + row < count; row++)
        draw_control(app, grid_view(list, 0, row, list.width, 1), first + row, columns);
    if (count > list.height)
        grid_textf(area, 1, 0, ROLE_PLAIN, " %d of %d ", tutor->chosen + 1, count);
    return 1 + tutor->chosen - first;
}
