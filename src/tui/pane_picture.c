#include "base/number.h"
#include "base/text.h"
#include "scenes/picture.h"
#include "tui/panes.h"

#include <stdlib.h>

static void draw_right(struct grid area, int y, const char *text, enum role role)
{
    grid_textf(area, area.width - text_width(text) - 1, y, role, " %s", text);
}

static void draw_clock(const struct app *app, struct grid area, struct comparison runs)
{
    const struct film *film = &runs.now->film;
    double speed = player_speed(&app->player, runs), time = app->numbers_time;
    if (time < film_time(film, film->count - 1))
        time = film_time(film, film_frame_at(film, time));
    char *clock = buf_format("t = %.*f s", app->player.paused || speed < 0.2 ? 3 : 2, time);
    char *pace = speed < 1 ? buf_format("1/%s speed", number_short(1 / speed).text)
                           : buf_format("%sx speed", number_short(speed).text);
    draw_right(area, 0, clock, ROLE_PLAIN);
    if (runs.now->outcome.diverged && app->player.time >= player_end(runs))
        draw_right(area, 1, "blew up", ROLE_BAD);
    else if (app->player.paused)
        draw_right(area, 1, "paused", ROLE_STRONG);
    else if (speed != 1)
        draw_right(area, 1, pace, ROLE_PLAIN);
    free(pace);
    free(clock);
}

void pane_picture(const struct app *app, struct grid area)
{
    struct comparison runs = app_runs(app);
    if (area.height == 0)
        return;
    grid_fill(area, ' ', ROLE_PLAIN);
    picture_draw(grid_view(area, 1, 0, area.width - 1, area.height),
                 &(struct picture){.now = &runs.now->film,
                                   .before = runs.before ? &runs.before->film : NULL,
                                   .before_name = runs.before_name,
                                   .time = app->player.time,
                                   .overlays = tutor_overlays(&app->tutor),
                                   .braille = app->braille});
    draw_clock(app, area, runs);
}
