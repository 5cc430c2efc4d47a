#include "tui/sample.h"

#include "render/plot_cells.h"
#include "sim/picture.h"
#include "tui/chrome.h"
#include "tutor/moment.h"

enum { LEAST_ROWS = 5, POINTS = 80 };

static void draw_words(const struct app *app, struct grid line)
{
    int x = grid_text(line, 1, 0, app->unicode ? "τ = −c ω" : "tau = -c omega", ROLE_PLAIN);
    x = grid_text(line, x + 2, 0, "now", ROLE_BODY);
    x = grid_text(line, x + 1, 0, "before", ROLE_GHOST);
    x = grid_text(line, x + 1, 0, "target", ROLE_TARGET);
    grid_text(line, x + 1, 0, "force", ROLE_FORCE);
}

// A swing that dies away.
static void draw_plot(const struct app *app, struct grid area)
{
    double times[POINTS], angles[POINTS];
    for (int i = 0; i < POINTS; i++) {
        times[i] = 4.0 * i / (POINTS - 1);
        angles[i] = exp(-times[i] / 2) * cos(3 * times[i]);
    }
    struct plot plot = {.title = "swing (rad)", .x_unit = "s"};
    plot.series[PLOT_NOW] = (struct plot_series){times, angles, 1, POINTS, false, ""};
    plot_draw(area, &plot, app->plot_braille);
}

void sample_draw(const struct app *app, struct grid area)
{
    if (area.height < 2)
        return;
    area = chrome_rule(area, app->unicode);
    draw_words(app, area);
    if (area.height <= LEAST_ROWS)
        return;
    int half = area.width / 2;
    const struct frames *frames = app_frames_in_view(app);
    if (frames)
        picture_draw(grid_view(area, 1, 1, half - 2, area.height),
                     &(struct picture){.now = frames,
                                       .time = moment_telling(frames),
                                       .braille = app->braille,
                                       .unicode = app->unicode});
    draw_plot(app, grid_view(area, half, 1, area.width - half - 1, area.height));
}
