#include "base/number.h"
#include "base/text.h"
#include "sim/picture.h"
#include "tui/panes.h"

#include <stdlib.h>

static void draw_right(struct grid area, int y, const char *text, enum role role)
{
    grid_textf(area, area.width - text_width(text) - 1, y, role, " %s", text);
}

static void draw_clock(const struct app *app, struct grid area, struct comparison runs)
{
    const struct frames *frames = &runs.now->frames;
    double speed = player_speed(&app->player, runs), time = app->numbers_time;
    if (time < frames_last_time(frames))
        time = frames_time(frames, frames_index_at(frames, time));
    char *clock = buf_format("t = %.*f s", app->player.paused || speed < 0.2 ? 3 : 2, time);
    draw_right(area, 0, clock, ROLE_PLAIN);
    free(clock);
}

// What stands under the clock, if anything; returns its role.
static enum role add_pace(struct buf *out, const struct app *app, struct comparison runs)
{
    double speed = player_speed(&app->player, runs);
    if (runs.now->outcome.diverged) {
        buf_add(out, app->player.time >= player_end(runs) ? "blew up" : "blows up");
        return ROLE_BAD;
    }
    if (app->player.paused)
        buf_add(out, "paused");
    else if (speed < 1)
        buf_addf(out, "1/%s speed", number_short(1 / speed).text);
    else if (speed > 1)
        buf_addf(out, "%sx speed", number_short(speed).text);
    return app->player.paused ? ROLE_STRONG : ROLE_PLAIN;
}

void pane_picture(const struct app *app, struct grid area)
{
    struct comparison runs = app_runs(app);
    if (area.height == 0)
        return;
    struct buf pace = {0};
    enum role role = add_pace(&pace, app, runs);
    grid_fill(area, ' ', ROLE_PLAIN);
    const struct hotspot *held = &app->held.spot;
    struct picture picture = {.now = &runs.now->frames,
                              .before = runs.before ? &runs.before->frames : NULL,
                              .before_name = runs.before_name,
                              .to_match = runs.to_match,
                              .time = app->player.time,
                              .overlays = tutor_overlays(&app->tutor),
                              .braille = app->braille,
                              .unicode = app->unicode,
                              .corner = (int)pace.length,
                              .held = held->kind == HOTSPOT_PICTURE ? &held->handle : NULL};
    struct grid inside = grid_view(area, 1, 0, area.width - 1, area.height);
    picture_draw(inside, &picture);
    if (hotspot_column(app->search, inside) >= 0)
        hotspot_mark(
            app->search, inside,
            (struct hotspot){.kind = HOTSPOT_PICTURE,
                             .handle = picture_handle(&picture, inside.width, inside.height)});
    draw_clock(app, area, runs);
    if (pace.length > 0)
        draw_right(area, 1, pace.data, role);
    buf_free(&pace);
}
