#include "scenes/snake/race.h"

#include "base/number.h"
#include "base/text.h"
#include "render/raster.h"
#include "scenes/snake/body.h"
#include "scenes/snake/model.h"
#include "scenes/snake/overlays.h"

#include <stdio.h>
#include <stdlib.h>

enum { SHAPE_SAMPLES = 16, LEAST_LANE = 4, HEAD_COLUMNS = 4, MOST_STRETCH = 8 };

#define RACING_SHARE 0.8 // of a lane's length, at most, which leaves room to pull ahead
#define LEAST_WAVE 2.5   // rows: a flatter wave is stretched
#define RULER_APART 7.0  // columns between numbers, at least

// What the lanes share, so that they can be compared.
struct race {
    double course[2];  // rad, of each run
    double start, end; // m, in x: the ruler's ends
    double scale;      // columns a metre
    double slack;      // columns that a snake moves along its lane in the whole race
    int stretch;       // of the sideways scale
};

double snake_course(const struct run_view *run)
{
    double sum = 0;
    int count = 0;
    for (int frame = run->calm / 2; frame < run->calm; frame += run_view_stride(run), count++)
        sum += frames_signals(run->frames, frame)[SNAKE_HEADING];
    return sum / count;
}

static void put_in_lane(struct spine *spine, vec2 centre, double course, int stretch)
{
    vec2 back = vec2_polar(1, -course);
    for (int i = 0; i <= spine->links; i++) {
        spine->points[i] = vec2_turn(vec2_sub(spine->points[i], centre), back);
        spine->points[i].y *= stretch;
    }
}

static void widen(vec2 *reach, struct spine *spine, vec2 centre, double course)
{
    put_in_lane(spine, centre, course, 1);
    for (int i = 0; i <= spine->links; i++)
        *reach = (vec2){fmax(reach->x, fabs(spine->points[i].x)),
                        fmax(reach->y, fabs(spine->points[i].y))};
}

// How far the body reaches from its centre, along and across the lane, once it is under way.
static void measure_reach(const struct diagram *diagram, const struct run_view *run, double course,
                          vec2 *reach)
{
    struct spine spine;
    for (int i = 1; i <= SHAPE_SAMPLES; i++) {
        // Square roots keep the samples from falling in step with the wave.
        int frame = (int)((run->calm - 1) * sqrt((double)i / SHAPE_SAMPLES));
        struct run_view then = run_view_at_frame(run, frame);
        snake_trace_spine(run->frames, frame, &spine);
        widen(reach, &spine, snake_centre_at(run->frames, frame), course);
        if (run->ghost || !diagram_shows(diagram, SHOW_WAVE))
            continue;
        snake_trace_target(&then, &spine);
        widen(reach, &spine, snake_centre_at(run->frames, frame), course);
    }
}

static struct race plan(const struct diagram *diagram, int width, int lane_rows)
{
    struct race race = {.stretch = 1};
    vec2 reach = {SNAKE_LINK_LENGTH, 1e-3};
    for (int i = 0; i < diagram->run_count; i++) {
        race.course[i] = snake_course(&diagram->runs[i]);
        measure_reach(diagram, &diagram->runs[i], race.course[i], &reach);
    }
    struct box journey = {{0, 0}, {1, 0}};
    diagram_cover(diagram, snake_centre_at, 0, &journey);
    race.start = journey.low.x < -0.25 ? journey.low.x : 0;
    race.end = journey.high.x;
    double room = fmax(width - HEAD_COLUMNS, 1);
    race.scale = fmin((diagram->run_count > 1 ? RACING_SHARE : 1) * room / (2 * reach.x),
                      lane_rows * CELL_ASPECT / (2 * reach.y));
    race.slack = fmin(room - 2 * reach.x * race.scale, (race.end - race.start) * race.scale);
    double wave = 2 * reach.y * race.scale / CELL_ASPECT;
    if (wave < LEAST_WAVE && reach.y > 0.01)
        race.stretch = (int)raster_clamp(fmin(lane_rows, 2 * LEAST_WAVE) / wave, 1, MOST_STRETCH);
    return race;
}

static double progress(const struct race *race, double x)
{
    return raster_clamp((x - race->start) / (race->end - race->start), 0, 1);
}

static void start_lane(struct diagram *diagram, const struct race *race, const struct run_view *run,
                       struct camera area)
{
    struct drawing *drawing = &diagram->drawing;
    double ahead = (progress(race, run->signals[SNAKE_X]) - 0.5) * race->slack;
    drawing_panel(drawing, area.x, area.y, area.width, area.height);
    drawing->camera.scale = race->scale;
    drawing->camera.origin = (vec2){(area.width - HEAD_COLUMNS) / 2.0 + ahead, area.height / 2.0};
    if (area.height % 2 == 0) // so that a straight snake lies in one row
        drawing->camera.origin.y += 0.25;
}

// Tufts that are fixed to the ground, one a metre along each edge of the lane.
static void draw_ground(struct drawing *drawing, double along)
{
    struct box view = camera_view(&drawing->camera);
    double apart = ceil(drawing_metres(drawing, 9)), row = drawing_metres(drawing, 1);
    double first = view.low.x - fmod(along + view.low.x, 2 * apart) - 2 * apart;
    for (int i = 0; i < drawing->camera.width / 9 + 6; i++)
        drawing_mark(drawing,
                     (vec2){first + i * apart, i % 2 ? view.high.y - row : view.low.y + row}, ",",
                     ROLE_FRAME);
}

static void draw_lane(struct diagram *diagram, const struct race *race, int index,
                      struct camera area)
{
    const struct run_view *run = &diagram->runs[index];
    vec2 centre = snake_centre_at(run->frames, run->frame);
    struct spine spine;
    start_lane(diagram, race, run, area);
    draw_ground(&diagram->drawing, vec2_dot(centre, vec2_polar(1, race->course[index])));
    snake_trace_spine(run->frames, run->frame, &spine);
    put_in_lane(&spine, centre, race->course[index], race->stretch);
    snake_draw(diagram, run, &spine);
    if (diagram_shows(diagram, SHOW_CENTRE))
        diagram_mark(diagram, (vec2){0, 0}, "X", run_view_role(run, ROLE_TARGET));
    if (run->ghost)
        return;
    const vec2 *link = &spine.points[snake_middle_link(run)];
    if (diagram_shows(diagram, SHOW_FRICTION) || diagram_shows(diagram, SHOW_SLIDE))
        drawing_line(&diagram->drawing, link[0], link[1], (struct ink){STROKE_BAR, ROLE_SECOND});
    if (diagram_shows(diagram, SHOW_WAVE))
        diagram_label(diagram, link[1], (vec2){0, 1}, "$\\theta$", ROLE_ANGLE);
    snake_annotate(diagram, &spine);
    if (race->stretch > 1) {
        char *text = buf_format("bends drawn x%d", race->stretch);
        drawing_caption(&diagram->drawing, 0, -1, text, ROLE_FRAME);
        free(text);
    }
}

static void draw_target_lane(struct diagram *diagram, const struct race *race, struct camera area)
{
    const struct run_view *now = diagram->now;
    struct drawing *drawing = &diagram->drawing;
    struct spine spine;
    start_lane(diagram, race, now, area);
    snake_trace_target(now, &spine);
    put_in_lane(&spine, snake_centre_at(now->frames, now->frame),
                race->course[diagram->run_count - 1], race->stretch);
    drawing_start_path(drawing, (struct ink){STROKE_SOLID, ROLE_TARGET});
    for (int i = 0; i <= spine.links; i++)
        drawing_path_to(drawing, spine.points[i]);
    diagram_label(diagram, spine.points[snake_middle_link(now) + 1], (vec2){0, 1}, "$\\theta_i$",
                  ROLE_TARGET);
}

// A panel of one row, in which x is on the ruler's scale.
static void start_ruler_row(struct drawing *drawing, const struct race *race, struct camera area)
{
    drawing_panel(drawing, area.x, area.y, area.width, 1);
    drawing->camera.scale = fmax(area.width - 4, 1) / (race->end - race->start);
    drawing->camera.origin = (vec2){0.5 - race->start * drawing->camera.scale, 0.5};
}

static void draw_ruler(struct drawing *drawing, const struct race *race, struct camera area)
{
    start_ruler_row(drawing, race, area);
    double apart = number_round_up(drawing_metres(drawing, RULER_APART));
    drawing_line(drawing, (vec2){race->start, 0}, (vec2){race->end, 0},
                 (struct ink){STROKE_SOLID, ROLE_FRAME});
    for (int i = raster_floor(race->start / apart + 0.99); i <= raster_floor(race->end / apart);
         i++) {
        char text[SHAPE_TEXT_SIZE]; // spaced, or a minus would pass for part of the line
        snprintf(text, sizeof text, " %s ", number_short(i * apart).text);
        drawing_mark(drawing, (vec2){i * apart, 0}, text, ROLE_PLAIN);
    }
    drawing_caption(drawing, -1, 0, "m", ROLE_PLAIN);
}

// From the start to where the centre is now, with the distance beside it.
static void draw_progress(struct diagram *diagram, const struct race *race,
                          const struct run_view *run, struct camera area)
{
    struct drawing *drawing = &diagram->drawing;
    start_ruler_row(drawing, race, area);
    double x = run->signals[SNAKE_X], done = progress(race, x);
    vec2 at = {race->start + done * (race->end - race->start), 0};
    enum role role = run_view_role(run, ROLE_BODY);
    drawing_hatch(drawing, (struct box){{fmin(at.x, 0), 0}, {fmax(at.x, 0), 0}},
                  run->ghost ? "." : "=", 0, role);
    drawing_mark(drawing, at, fabs(x) < 0.05 ? "|" : x > 0 ? ">" : "<", role);
    char text[SHAPE_TEXT_SIZE];
    snprintf(text, sizeof text, " %s %.1f m ", run->ghost ? diagram->ghost_name : "$x$ =",
             fabs(x) < 0.05 ? 0 : raster_clamp(x, -1e6, 1e6));
    int zero = raster_floor(drawing->camera.origin.x), width = text_width(text);
    int column = raster_floor(camera_cell(&drawing->camera, (vec2){fmax(at.x, 0), 0}).x) + 1;
    if (column + width > area.width) // then before the bar, or over its start
        column = zero > width ? zero - width : zero + 2;
    diagram_caption(diagram, column, 0, text, role);
}

static struct camera take_rows(struct camera *area, int rows)
{
    struct camera taken = *area;
    taken.height = rows;
    area->y += rows;
    area->height -= rows;
    return taken;
}

static void draw_heading(struct diagram *diagram, const struct run_view *run, struct camera row)
{
    struct buf text = {0};
    diagram_add_run_name(&text, diagram, run);
    drawing_panel(&diagram->drawing, row.x, row.y, row.width, 1);
    drawing_caption(&diagram->drawing, 0, 0, buf_text(&text), run_view_role(run, ROLE_BODY));
    buf_free(&text);
}

void snake_draw_race(struct diagram *diagram)
{
    struct camera area = diagram->drawing.camera, heading = area;
    int now = diagram->run_count - 1, asked = diagram_shows(diagram, SHOW_WAVE);
    // Under the lanes come a bar for each run and, if there is room, the ruler between them.
    int ruler = area.height >= 9, bars = area.height >= 5 ? 1 + now : 0;
    int ghost = now && area.height - bars - ruler - 1 - asked >= LEAST_LANE * (2 + asked) - asked;
    int rows = (area.height - bars - ruler - ghost - asked) / (1 + asked + ghost);
    struct race race = plan(diagram, area.width, rows > 0 ? rows : 1);

    diagram->scale_bar = false;
    diagram->ghost_key = NULL;
    heading.y--;
    if (asked) {
        drawing_panel(&diagram->drawing, heading.x, heading.y, heading.width, 1);
        drawing_caption(&diagram->drawing, 0, 0, "shape asked for", ROLE_TARGET);
        draw_target_lane(diagram, &race, take_rows(&area, rows));
        heading = take_rows(&area, 1);
    }
    draw_heading(diagram, diagram->now, heading);
    draw_lane(diagram, &race, now,
              take_rows(&area, area.height - bars - ruler - ghost * (rows + 1)));
    if (bars > 0)
        draw_progress(diagram, &race, diagram->now, take_rows(&area, 1));
    if (ruler)
        draw_ruler(&diagram->drawing, &race, take_rows(&area, 1));
    if (bars > 1)
        draw_progress(diagram, &race, &diagram->runs[0], take_rows(&area, 1));
    if (ghost) {
        draw_lane(diagram, &race, 0, take_rows(&area, rows));
        draw_heading(diagram, &diagram->runs[0], area);
    }
}
