// From the terminal's reports of the mouse to clicks, drags and turns of the wheel on a view.
#include "tui/app.h"

static struct hotspot find(struct app *app, struct grid screen, int x, int y)
{
    struct hotspot_search search = {.screen = screen, .x = x, .y = y};
    app->search = &search;
    app_draw(app, screen);
    app->search = NULL;
    return search.found;
}

static void send(struct app *app, struct click click)
{
    if (!app->view->click)
        return;
    buf_clear(&app->tutor.message);
    app->view->click(app, click);
    app_follow_tutor(app);
}

static void press(struct app *app, struct grid screen, struct click click)
{
    app->held = (struct click){0};
    click.spot = find(app, screen, click.x, click.y);
    if (click.spot.kind == HOTSPOT_KEY)
        app_key(app, (uint32_t)click.spot.index);
    else if (click.spot.kind != HOTSPOT_NONE)
        send(app, click);
}

// A drag stays with what was pressed, wherever the mouse goes. Only a plot is read again.
static void drag(struct app *app, struct grid screen, struct click click)
{
    click.spot = app->held.spot;
    click.dragged = true;
    if (click.spot.kind == HOTSPOT_TIME || click.spot.kind == HOTSPOT_SWEEP) {
        int first = click.spot.x, last = first + click.spot.width - 1;
        int x = click.x < first ? first : click.x > last ? last : click.x;
        click.spot = find(app, screen, x, click.spot.y);
    }
    if (click.spot.kind != HOTSPOT_NONE && click.spot.kind == app->held.spot.kind)
        send(app, click);
}

void app_mouse(struct app *app, struct grid screen, struct mouse mouse)
{
    struct click click = {.x = mouse.x, .y = mouse.y};
    if (mouse.action == MOUSE_RELEASE) {
        app->held = (struct click){0};
    } else if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN) {
        click.spot = find(app, screen, click.x, click.y);
        click.wheel = mouse.action == MOUSE_WHEEL_UP ? -1 : 1;
        send(app, click);
    } else if (mouse.button == MOUSE_LEFT) {
        (mouse.action == MOUSE_PRESS ? press : drag)(app, screen, click);
    }
}
