// What the mouse does at a step.
#include "sim/param.h"
#include "tui/list.h"
#include "tui/step.h"

enum { REACH = 5 }; // columns from the target within which a press takes hold of it

// The row of the text at which a passage ends.
static int end_of(const struct app *app, struct page page, int passage)
{
    struct live live = tutor_live(&app->tutor, app->numbers_time);
    page.count = passage + 1;
    return scroller_height(&app->text, &page, &live, app->unicode);
}

// The choices are the last passages of the question.
static void answer(struct app *app, int row)
{
    struct page page = page_of_step(&app->tutor);
    int count = app->tutor.step->prediction->choice_count, question = page.asked - count - 1;
    int number = 0;
    while (number <= count && row >= end_of(app, page, question + number))
        number++;
    page_free(&page);
    if (number >= 1 && number <= count)
        app_act(app, (struct request){ACTION_ANSWER, number, ""});
}

static void choose(struct app *app, int row)
{
    app_act(app, (struct request){ACTION_CHOOSE, row - app->tutor.chosen, ""});
}

static void set(struct app *app, double value)
{
    int param = tutor_param(&app->tutor);
    if (value != app->tutor.current.params[param])
        tutor_set(&app->tutor, param, value);
}

// The marks of the present value and of the baseline stand for those values, round or not.
static void slide(struct app *app, struct click click)
{
    const struct tutor *tutor = &app->tutor;
    int which = tutor_param(tutor), cell = click.x - click.spot.x - 1, last = click.spot.width - 3;
    const struct param fitted = setup_param(&tutor->current, which), *param = &fitted;
    double now = tutor->current.params[which], home = tutor->baseline.params[which];
    if (!click.dragged && cell == lround(param_fraction(param, now) * last))
        return;
    bool at_home = cell == lround(param_fraction(param, home) * last);
    set(app, at_home ? home : param_at_fraction(param, (double)cell / last));
}

// Where the mouse is, in cells of the panel that holds the handle.
static vec2 panel_cell(struct click click)
{
    const struct camera *camera = &click.spot.handle.camera;
    return (vec2){click.x - click.spot.x - camera->x + 0.5,
                  click.y - click.spot.y - camera->y + 0.5};
}

static void take_hold(struct app *app, struct click click)
{
    const struct picture_handle *handle = &click.spot.handle;
    if (!handle->exists)
        return;
    vec2 mouse = panel_cell(click), target = camera_cell(&handle->camera, handle->at);
    if (hypot(mouse.x - target.x, (mouse.y - target.y) * CELL_ASPECT) <= REACH)
        app->held = click;
}

// To a round number of metres that is no coarser than a column.
static void move_handle(struct app *app, struct click click)
{
    const struct picture_handle *handle = &click.spot.handle;
    const struct camera *camera = &handle->camera;
    vec2 cell = panel_cell(click);
    cell.x = fmax(0.5, fmin(cell.x, camera->width - 0.5));
    cell.y = fmax(0.5, fmin(cell.y, camera->height - 0.5));
    vec2 point = camera_point(camera, cell);
    double parts = pow(10, ceil(log10(camera->scale)));
    point = (vec2){round(point.x * parts) / parts + 0.0, round(point.y * parts) / parts + 0.0};
    tutor_place(&app->tutor, handle->x_param, handle->y_param, point);
}

static bool is_control(enum hotspot_kind kind)
{
    return kind == HOTSPOT_ROW || kind == HOTSPOT_CHOICE || kind == HOTSPOT_SLIDER;
}

static void turn_wheel(struct app *app, struct click click)
{
    if (is_control(click.spot.kind))
        choose(app, list_row_clicked(click, app->tutor.chosen, app->tutor.step->vary_count));
    else
        scroller_turn_wheel(&app->text, click.wheel);
}

static void press(struct app *app, struct click click)
{
    enum hotspot_kind kind = click.spot.kind;
    if (is_control(kind))
        choose(app, click.spot.index);
    if (kind == HOTSPOT_CHOICE)
        set(app, click.spot.value);
    else if (kind == HOTSPOT_TEXT && step_awaits_answer(app))
        answer(app, app->text.top + click.y - click.spot.y);
    else if (kind == HOTSPOT_PICTURE)
        take_hold(app, click);
    else if (kind == HOTSPOT_SLIDER || kind == HOTSPOT_TIME || kind == HOTSPOT_SWEEP)
        app->held = click;
}

void step_click(struct app *app, struct click click)
{
    const struct tutor *tutor = &app->tutor;
    if (click.wheel) {
        turn_wheel(app, click);
        return;
    }
    if (!click.dragged)
        press(app, click);
    const struct param fitted = setup_param(&tutor->current, tutor_param(tutor)), *param = &fitted;
    if (click.spot.kind == HOTSPOT_SLIDER)
        slide(app, click);
    else if (click.spot.kind == HOTSPOT_SWEEP)
        set(app, param_at_fraction(param, param_fraction(param, click.spot.value)));
    else if (click.spot.kind == HOTSPOT_TIME)
        player_seek(&app->player, app_runs(app), click.spot.value);
    else if (click.spot.kind == HOTSPOT_PICTURE && click.dragged)
        move_handle(app, click);
}
