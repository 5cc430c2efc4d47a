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
static void draw_ground(struct canvas *canvas)
{
    struct box view = canvas_view(canvas);
    double apart = canvas_columns(canvas, 11 + canvas->grid.width / 12.0);
    vec2 first = {floor(view.low.x / apart), floor(view.low.y / apart * 1.5)};
    for (int row = 0; row < 2 + canvas->grid.height / 3; row++)
        for (int column = 0; column < 2 + canvas->grid.width / 9; column++) {
            vec2 plot = {first.x + column, first.y + row};
            uint32_t hash = (uint32_t)raster_floor(plot.x) * 2654435761U ^
                            (uint32_t)raster_floor(plot.y) * 2246822519U;
            vec2 at = {(plot.x + (hash >> 24) / 320.0) * apart,
                       (plot.y + (hash >> 16 & 0xFF) / 400.0) * apart / 1.5};
            canvas_mark(canvas, at, ",,", ROLE_FRAME);
        }
}

// The trail stops short of the snake, or it would pass for more of the tail.
static void draw_trail(struct stage *stage, const struct take *take)
{
    double clear = take->params[SNAKE_LINKS] * SNAKE_LINK_LENGTH / 2;
    clear += canvas_columns(&stage->canvas, 2);
    vec2 centre = snake_centre_at(take->frames, take->frame);
    struct take past = *take;
    while (past.frame > 0 &&
           vec2_length(vec2_sub(snake_centre_at(past.frames, past.frame), centre)) < clear)
        past.frame--;
    if (past.frame > 0)
        stage_trail(stage, &past, snake_centre_at, ROLE_FRAME);
}

static double mean_heading(const struct take *take, int links)
{
    double sum = 0;
    for (int i = 0; i < links; i++)
        sum += take_pose(take, i).angle;
    return sum / links;
}

static double joint_target(const struct take *take, int joint)
{
    const double *params = take->params;
    return law_serpenoid(params[SNAKE_AMPLITUDE], params[SNAKE_FREQUENCY], params[SNAKE_PHASE],
                         take->signals[SNAKE_STEERING], joint,
                         frames_time(take->frames, take->frame));
}

// The shape that the joints are asked for, laid beside the snake and turned the same way.
static void draw_wave(struct canvas *canvas, const struct take *take, int links)
{
    vec2 points[WORLD_MAX_BODIES + 1] = {{0, 0}}, mean = {0, 0};
    double angle = 0, heading = 0;
    for (int i = 0; i < links; i++) {
        points[i + 1] = vec2_add(points[i], vec2_polar(SNAKE_LINK_LENGTH, angle));
        mean = vec2_add(mean, vec2_scale(vec2_add(points[i], points[i + 1]), 0.5 / links));
        heading += angle / links;
        angle += joint_target(take, i);
    }
    double true_heading = mean_heading(take, links);
    vec2 turn = vec2_polar(1, true_heading - heading);
    vec2 side = vec2_polar(canvas_columns(canvas, WAVE_OFFSET), true_heading + M_PI / 2);
    vec2 centre = vec2_add(snake_centre_at(take->frames, take->frame), side);
    struct pen pen = canvas_pen(canvas, (struct ink){STROKE_SOLID, ROLE_GUIDE});
    for (int i = 0; i <= links; i++)
        pen_to(&pen,
               canvas_cell(canvas, vec2_add(centre, vec2_turn(vec2_sub(points[i], mean), turn))));
    canvas_label(canvas, vec2_add(centre, vec2_scale(side, 0.5)), side, "target shape", ROLE_GUIDE);
}

// So many links apart that what is drawn on each has `columns` to itself.
static int spacing(const struct canvas *canvas, double columns)
{
    return (int)raster_clamp(ceil(columns / (SNAKE_LINK_LENGTH * canvas->scale)), 1,
                             WORLD_MAX_BODIES);
}

// The arrows are in proportion to each other, and the longest is always the same length.
static void draw_friction(struct stage *stage, int links)
{
    const struct take *now = stage->now;
    vec2 force[WORLD_MAX_BODIES];
    double peak = 1e-3; // N
    for (int i = 0; i < links; i++) {
        struct pose pose = take_pose(now, i);
        force[i] = law_lateral_drag(SNAKE_LINK_MASS, now->params[SNAKE_LATERAL_DRAG], pose.velocity,
                                    vec2_polar(1, pose.angle));
        peak = fmax(peak, vec2_length(force[i]));
    }
    double longest = 1.5 * stage_arrow_length(stage);
    for (int i = 0; i < links; i += spacing(&stage->canvas, 3.5))
        stage_arrow(stage, take_pose(now, i).position, vec2_scale(force[i], longest / peak), NULL,
                    ROLE_FORCE);
}

static double joint_torque(const struct take *take, int joint)
{
    double bend = take_pose(take, joint + 1).angle - take_pose(take, joint).angle;
    return law_pd_torque(take->params[SNAKE_KP], take->params[SNAKE_KD],
                         joint_target(take, joint) - bend,
                         take_spin(take, joint + 1) - take_spin(take, joint));
}

// Each is the torque on the link ahead of the pin.
static void draw_torques(struct stage *stage, const struct spine *spine)
{
    double peak = 0, radius = canvas_columns(&stage->canvas, 4.5);
    for (int joint = 0; joint < spine->links - 1; joint++)
        peak = fmax(peak, fabs(joint_torque(stage->now, joint)));
    int apart = spacing(&stage->canvas, 8);
    for (int joint = (spine->links - 2) % apart / 2; joint < spine->links - 1; joint += apart) {
        double beside = take_pose(stage->now, joint).angle - M_PI / 2;
        double sweep = 1.5 * stage_compress(joint_torque(stage->now, joint), peak);
        stage_turn(stage, (struct arc){spine->points[joint + 1], radius, beside, sweep}, NULL,
                   ROLE_FORCE);
    }
}

// What runs all along the snake has one name, which keeps still in a corner.
static void add_key(struct stage *stage, int overlay, const char *text, enum role role)
{
    struct canvas *canvas = &stage->canvas;
    if (stage_shows(stage, overlay))
        canvas_label(canvas, canvas_world(canvas, (vec2){0, canvas->grid.height - 0.5}),
                     (vec2){1, 0}, text, role);
}

static void name_parts(struct stage *stage, const struct spine *spine)
{
    struct canvas *canvas = &stage->canvas;
    add_key(stage, FRICTION, "arrows: friction", ROLE_FORCE);
    add_key(stage, TORQUE, "curves: torque", ROLE_FORCE);
    add_key(stage, JOINTS, "O: joint", ROLE_PLAIN);
    if (stage_shows(stage, CENTRE)) {
        vec2 centre = snake_centre_at(stage->now->frames, stage->now->frame);
        canvas_mark(canvas, centre, "X", ROLE_TARGET);
        add_key(stage, CENTRE, "X: centre of mass", ROLE_TARGET);
    }
    if (stage_shows(stage, LABELS)) {
        canvas_label(canvas, spine->points[spine->links], (vec2){0, -1}, "head", ROLE_PLAIN);
        canvas_label(canvas, spine->points[0], (vec2){0, -1}, "tail", ROLE_PLAIN);
    }
}

static void draw_ghost(struct stage *stage, const struct take *take)
{
    struct spine spine;
    snake_trace_spine(take, &spine);
    snake_draw_skin(&stage->canvas, &spine, ROLE_GHOST);
    snake_draw_head(&stage->canvas, &spine, ROLE_GHOST);
    snake_camera_point_to(&stage->canvas, snake_centre_at(take->frames, take->frame),
                          stage->ghost_name, ROLE_GHOST);
}

static void draw_goal(struct canvas *canvas, const struct take *take)
{
    vec2 goal = {take->params[SNAKE_GOAL_X], take->params[SNAKE_GOAL_Y]};
    canvas_mark(canvas, goal, "(+)", ROLE_TARGET);
    if (!snake_camera_point_to(canvas, goal, "goal", ROLE_TARGET))
        canvas_label(canvas, goal, (vec2){0, 1}, "goal", ROLE_TARGET);
}

static void draw(struct stage *stage)
{
    struct canvas *canvas = &stage->canvas;
    const struct take *now = stage->now;
    snake_camera_frame(stage, (struct margins){0, 5, stage_shows(stage, WAVE) ? 3 : 0, 0});
    draw_ground(canvas);
    for (int i = 0; i < stage->take_count; i++)
        draw_trail(stage, &stage->takes[i]);
    if (stage->takes[0].ghost)
        draw_ghost(stage, &stage->takes[0]);
    if (now->params[SNAKE_NAVIGATE] != 0)
        draw_goal(canvas, now);

    struct spine spine;
    snake_trace_spine(now, &spine);
    if (stage_shows(stage, WAVE))
        draw_wave(canvas, now, spine.links);
    if (stage_shows(stage, FRICTION))
        draw_friction(stage, spine.links);
    if (stage_shows(stage, TORQUE))
        draw_torques(stage, &spine);
    if (stage_shows(stage, JOINTS))
        snake_draw_joints(canvas, &spine);
    else
        snake_draw_skin(canvas, &spine, ROLE_BODY);
    snake_draw_head(canvas, &spine, ROLE_BODY);
    name_parts(stage, &spine);
}

const struct scene_picture snake_picture = {overlays, draw};
