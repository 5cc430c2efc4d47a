#include "laws/laws.h"
#include "render/raster.h"
#include "scenes/snake/body.h"
#include "scenes/snake/camera.h"
#include "scenes/snake/model.h"

enum { JOINTS, WAVE, FRICTION, TORQUE, CENTRE, LABELS };
static const char *const overlays[] = {"joints", "wave",   "friction", "torque",
                                       "centre", "labels", NULL};

#define WAVE_OFFSET 6.0 // columns from the snake to its target shape

// Tufts of grass, fixed to the ground and scattered by a hash of their place.
static void draw_ground(struct drawing *drawing)
{
    struct box view = camera_view(&drawing->camera);
    double apart = drawing_metres(drawing, 11 + drawing->camera.width / 12.0);
    vec2 first = {floor(view.low.x / apart), floor(view.low.y / apart * 1.5)};
    for (int row = 0; row < 2 + drawing->camera.height / 3; row++)
        for (int column = 0; column < 2 + drawing->camera.width / 9; column++) {
            vec2 plot = {first.x + column, first.y + row};
            uint32_t hash = (uint32_t)raster_floor(plot.x) * 2654435761U ^
                            (uint32_t)raster_floor(plot.y) * 2246822519U;
            vec2 at = {(plot.x + (hash >> 24) / 320.0) * apart,
                       (plot.y + (hash >> 16 & 0xFF) / 400.0) * apart / 1.5};
            drawing_mark(drawing, at, ",,", ROLE_FRAME);
        }
}

// The trail stops short of the snake, or it would pass for more of the tail.
static void draw_trail(struct diagram *diagram, const struct run_view *run)
{
    double clear = run->params[SNAKE_LINKS] * SNAKE_LINK_LENGTH / 2;
    clear += drawing_metres(&diagram->drawing, 2);
    vec2 centre = snake_centre_at(run->frames, run->frame);
    struct run_view past = *run;
    while (past.frame > 0 &&
           vec2_length(vec2_sub(snake_centre_at(past.frames, past.frame), centre)) < clear)
        past.frame--;
    if (past.frame > 0)
        diagram_trail(diagram, &past, snake_centre_at, ROLE_FRAME);
}

static double mean_heading(const struct run_view *run, int links)
{
    double sum = 0;
    for (int i = 0; i < links; i++)
        sum += run_view_pose(run, i).angle;
    return sum / links;
}

static double joint_target(const struct run_view *run, int joint)
{
    const double *params = run->params;
    return law_serpenoid(params[SNAKE_AMPLITUDE], params[SNAKE_FREQUENCY], params[SNAKE_PHASE],
                         run->signals[SNAKE_STEERING], joint, frames_time(run->frames, run->frame));
}

// The shape that the joints are asked for, laid beside the snake and turned the same way.
static void draw_wave(struct drawing *drawing, const struct run_view *run, int links)
{
    vec2 points[WORLD_MAX_BODIES + 1] = {{0, 0}}, mean = {0, 0};
    double angle = 0, heading = 0;
    for (int i = 0; i < links; i++) {
        points[i + 1] = vec2_add(points[i], vec2_polar(SNAKE_LINK_LENGTH, angle));
        mean = vec2_add(mean, vec2_scale(vec2_add(points[i], points[i + 1]), 0.5 / links));
        heading += angle / links;
        angle += joint_target(run, i);
    }
    double true_heading = mean_heading(run, links);
    vec2 turn = vec2_polar(1, true_heading - heading);
    vec2 side = vec2_polar(drawing_metres(drawing, WAVE_OFFSET), true_heading + M_PI / 2);
    vec2 centre = vec2_add(snake_centre_at(run->frames, run->frame), side);
    drawing_start_path(drawing, (struct ink){STROKE_SOLID, ROLE_GUIDE});
    for (int i = 0; i <= links; i++)
        drawing_path_to(drawing, vec2_add(centre, vec2_turn(vec2_sub(points[i], mean), turn)));
    drawing_label(drawing, vec2_add(centre, vec2_scale(side, 0.5)), side, "target shape",
                  ROLE_GUIDE);
}

// So many links apart that what is drawn on each has `columns` to itself.
static int spacing(const struct drawing *drawing, double columns)
{
    return (int)raster_clamp(ceil(columns / (SNAKE_LINK_LENGTH * drawing->camera.scale)), 1,
                             WORLD_MAX_BODIES);
}

// The arrows are in proportion to each other, and the longest is always the same length.
static void draw_friction(struct diagram *diagram, int links)
{
    const struct run_view *now = diagram->now;
    vec2 force[WORLD_MAX_BODIES];
    double peak = 1e-3; // N
    for (int i = 0; i < links; i++) {
        struct pose pose = run_view_pose(now, i);
        force[i] = law_lateral_drag(SNAKE_LINK_MASS, now->params[SNAKE_LATERAL_DRAG], pose.velocity,
                                    vec2_polar(1, pose.angle));
        peak = fmax(peak, vec2_length(force[i]));
    }
    double longest = 1.5 * diagram_arrow_length(diagram);
    for (int i = 0; i < links; i += spacing(&diagram->drawing, 3.5))
        diagram_arrow(diagram, run_view_pose(now, i).position, vec2_scale(force[i], longest / peak),
                      NULL, ROLE_FORCE);
}

static double joint_torque(const struct run_view *run, int joint)
{
    double bend = run_view_pose(run, joint + 1).angle - run_view_pose(run, joint).angle;
    return law_pd_torque(run->params[SNAKE_KP], run->params[SNAKE_KD],
                         joint_target(run, joint) - bend,
                         run_view_spin(run, joint + 1) - run_view_spin(run, joint));
}

// Each is the torque on the link ahead of the pin.
static void draw_torques(struct diagram *diagram, const struct spine *spine)
{
    double peak = 0, radius = drawing_metres(&diagram->drawing, 4.5);
    for (int joint = 0; joint < spine->links - 1; joint++)
        peak = fmax(peak, fabs(joint_torque(diagram->now, joint)));
    int apart = spacing(&diagram->drawing, 8);
    for (int joint = (spine->links - 2) % apart / 2; joint < spine->links - 1; joint += apart) {
        double beside = run_view_pose(diagram->now, joint).angle - M_PI / 2;
        double sweep = 1.5 * diagram_compress(joint_torque(diagram->now, joint), peak);
        diagram_turn(diagram, (struct arc){spine->points[joint + 1], radius, beside, sweep}, NULL,
                     ROLE_FORCE);
    }
}

// What runs all along the snake has one name, which keeps still in a corner.
static void add_key(struct diagram *diagram, int overlay, const char *text, enum role role)
{
    struct drawing *drawing = &diagram->drawing;
    if (diagram_shows(diagram, overlay))
        drawing_label(drawing,
                      camera_point(&drawing->camera, (vec2){0, drawing->camera.height - 0.5}),
                      (vec2){1, 0}, text, role);
}

static void name_parts(struct diagram *diagram, const struct spine *spine)
{
    struct drawing *drawing = &diagram->drawing;
    add_key(diagram, FRICTION, "arrows: friction", ROLE_FORCE);
    add_key(diagram, TORQUE, "curves: torque", ROLE_FORCE);
    add_key(diagram, JOINTS, "O: joint", ROLE_PLAIN);
    if (diagram_shows(diagram, CENTRE)) {
        vec2 centre = snake_centre_at(diagram->now->frames, diagram->now->frame);
        drawing_mark(drawing, centre, "X", ROLE_TARGET);
        add_key(diagram, CENTRE, "X: centre of mass", ROLE_TARGET);
    }
    if (diagram_shows(diagram, LABELS)) {
        drawing_label(drawing, spine->points[spine->links], (vec2){0, -1}, "head", ROLE_PLAIN);
        drawing_label(drawing, spine->points[0], (vec2){0, -1}, "tail", ROLE_PLAIN);
    }
}

static void draw_ghost(struct diagram *diagram, const struct run_view *run)
{
    struct spine spine;
    snake_trace_spine(run, &spine);
    snake_draw_skin(&diagram->drawing, &spine, ROLE_GHOST);
    snake_draw_head(&diagram->drawing, &spine, ROLE_GHOST);
    snake_camera_point_to(&diagram->drawing, snake_centre_at(run->frames, run->frame),
                          diagram->ghost_name, ROLE_GHOST);
}

static void draw_goal(struct drawing *drawing, const struct run_view *run)
{
    vec2 goal = {run->params[SNAKE_GOAL_X], run->params[SNAKE_GOAL_Y]};
    drawing_mark(drawing, goal, "(+)", ROLE_TARGET);
    if (!snake_camera_point_to(drawing, goal, "goal", ROLE_TARGET))
        drawing_label(drawing, goal, (vec2){0, 1}, "goal", ROLE_TARGET);
}

static void draw(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    const struct run_view *now = diagram->now;
    snake_camera_frame(diagram, (struct margins){0, 5, diagram_shows(diagram, WAVE) ? 3 : 0, 0});
    if (now->params[SNAKE_NAVIGATE] != 0)
        diagram_handle(diagram, (vec2){now->params[SNAKE_GOAL_X], now->params[SNAKE_GOAL_Y]},
                       SNAKE_GOAL_X, SNAKE_GOAL_Y);
    draw_ground(drawing);
    for (int i = 0; i < diagram->run_count; i++)
        draw_trail(diagram, &diagram->runs[i]);
    if (diagram->runs[0].ghost)
        draw_ghost(diagram, &diagram->runs[0]);
    if (now->params[SNAKE_NAVIGATE] != 0)
        draw_goal(drawing, now);

    struct spine spine;
    snake_trace_spine(now, &spine);
    if (diagram_shows(diagram, WAVE))
        draw_wave(drawing, now, spine.links);
    if (diagram_shows(diagram, FRICTION))
        draw_friction(diagram, spine.links);
    if (diagram_shows(diagram, TORQUE))
        draw_torques(diagram, &spine);
    if (diagram_shows(diagram, JOINTS))
        snake_draw_joints(drawing, &spine);
    else
        snake_draw_skin(drawing, &spine, ROLE_BODY);
    snake_draw_head(drawing, &spine, ROLE_BODY);
    name_parts(diagram, &spine);
}

const struct scene_picture snake_picture = {
    .overlays = overlays,
    .draw = draw,
    .sprites = "src/scenes/snake/sprites.txt",
    .palette = {{[ROLE_BODY] = {HUE_GREEN, BASIC_GREEN},
                 [ROLE_TARGET] = {HUE_GOLD, BASIC_TEXT},
                 [ROLE_VELOCITY] = {HUE_BLUE, BASIC_CYAN}}},
};
