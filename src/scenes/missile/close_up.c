#include "scenes/missile/close_up.h"

#include "base/number.h"
#include "scenes/missile/marks.h"
#include "scenes/missile/model.h"
#include "scenes/missile/overlays.h"

#include <stdio.h>

// The triangle of thrust, as large as fits all through the run.
void missile_draw_parts(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    const struct run_view *now = diagram->now;
    struct box box = {{0, 0}, {0, 0}};
    for (int frame = 0; frame < now->calm; frame += run_view_stride(now)) {
        const double *then = frames_signals(now->frames, frame);
        box_add(&box, (vec2){then[MISSILE_THRUST_X], then[MISSILE_THRUST_Y]}, 0);
    }
    camera_frame(&drawing->camera, box, (struct margins){1, 4, 1.5, 1.5});
    vec2 origin = {0, 0}, thrust = {now->signals[MISSILE_THRUST_X], now->signals[MISSILE_THRUST_Y]};
    vec2 corner = {thrust.x, 0};
    char name[SHAPE_TEXT_SIZE];
    snprintf(name, sizeof name, "$F$ %s N", number_short(vec2_length(thrust)).text);
    diagram_arrow(diagram, origin, corner, NULL, ROLE_LENGTH);
    diagram_arrow(diagram, corner, (vec2){0, thrust.y}, NULL, ROLE_LENGTH);
    diagram_angle(diagram,
                  (struct arc){origin, 0.45 * vec2_length(thrust), 0, atan2(thrust.y, thrust.x)},
                  "$\\theta$", ROLE_ANGLE);
    diagram_arrow(diagram, origin, thrust, NULL, ROLE_FORCE);
    diagram_label(diagram, vec2_scale(thrust, 0.6), (vec2){-thrust.x, thrust.y}, name, ROLE_FORCE);
    diagram_label(diagram, vec2_scale(corner, 0.5), (vec2){0, -thrust.y}, "$F_x$", ROLE_LENGTH);
    diagram_label(diagram, (vec2){thrust.x, thrust.y / 2}, corner, "$F_y$", ROLE_LENGTH);
}

// As the missile sees them: x is along its nose, and y to its left.
struct missile_vectors {
    vec2 velocity;               // m/s
    vec2 thrust, fins, air, net; // N
};

static struct missile_vectors vectors_at(const struct run_view *run, int frame)
{
    const double *signals = frames_signals(run->frames, frame);
    struct kinetics kinetics = frames_kinetics(run->frames, frame, 0);
    vec2 back = vec2_polar(1, -frames_pose(run->frames, frame, 0).angle);
    vec2 velocity = vec2_turn(kinetics.velocity, back);
    vec2 air = vec2_scale(velocity, -frames_constant(run->frames, "mass") * run->params[AIR_DRAG]);
    return (struct missile_vectors){
        .velocity = velocity,
        .thrust = vec2_turn((vec2){signals[MISSILE_THRUST_X], signals[MISSILE_THRUST_Y]}, back),
        .fins = {0, signals[MISSILE_FIN_FORCE]},
        .air = air,
        .net = vec2_add(vec2_turn(kinetics.force, back), air)};
}

static double scale_to_fit(double scale, vec2 vector, vec2 room)
{
    return fmin(scale, fmin(room.x / fabs(vector.x), room.y / fabs(vector.y)));
}

// Columns for each m/s and each newton, which hold through the run so that arrows can be compared.
struct vector_scales {
    double velocity, force;
};

static struct vector_scales scales_for(const struct run_view *run, vec2 room)
{
    const double greatest = 1e6;
    vec2 side_room = {room.x, room.y - 1};
    struct vector_scales scales = {greatest, greatest};
    for (int frame = 0; frame < run->calm; frame += run_view_stride(run)) {
        struct missile_vectors then = vectors_at(run, frame);
        scales.velocity = scale_to_fit(scales.velocity, then.velocity, room);
        scales.force = scale_to_fit(scales.force, then.thrust, (vec2){0.7 * room.x, room.y});
        scales.force = scale_to_fit(scales.force, then.fins, side_room);
        scales.force = scale_to_fit(scales.force, then.net, side_room);
    }
    return scales;
}

// From the nose, with its sideways part closing the triangle.
static void draw_velocity(struct diagram *diagram, vec2 nose, vec2 velocity, double room)
{
    vec2 corner = {nose.x + velocity.x, 0};
    double slip = atan2(velocity.y, velocity.x);
    drawing_line(&diagram->drawing, nose, (vec2){nose.x + room, 0},
                 (struct ink){STROKE_DASHED, ROLE_GUIDE});
    diagram_arrow(diagram, corner, (vec2){0, fabs(velocity.y) > 2.5 ? velocity.y : 0}, NULL,
                  ROLE_LENGTH);
    diagram_arrow(diagram, nose, velocity, "velocity $v$", ROLE_VELOCITY);
    diagram_label(diagram, (vec2){corner.x, velocity.y / 2}, (vec2){1, 0}, "$v_s$", ROLE_LENGTH);
    if (diagram_shows(diagram, SHOW_FINS))
        return;
    struct arc arc = {nose, 0.5 * vec2_length(velocity), 0, slip};
    if (fabs(velocity.y) > 3.5 && fabs(velocity.x) > 5)
        drawing_arc(&diagram->drawing, arc, (struct ink){STROKE_SOLID, ROLE_ANGLE});
    diagram_label(diagram, arc_point(arc, 0), (vec2){0, -slip}, "$\\psi$-$\\theta$", ROLE_ANGLE);
}

// Thrust pushes on the tail. The rest resist the slide, so they go on the side away from it.
static void draw_forces(struct diagram *diagram, struct rocket rocket, struct missile_vectors now,
                        double scale)
{
    bool net = diagram_shows(diagram, SHOW_NET);
    double half = rocket.length / 2, side = now.velocity.y > 0 ? -1 : 1;
    char name[SHAPE_TEXT_SIZE];
    snprintf(name, sizeof name, "$F$ %s N", number_short(now.thrust.x).text);
    if (net || diagram_shows(diagram, SHOW_THRUST))
        missile_draw_thrust(diagram, rocket, now.thrust.x * scale, name);
    if (net || diagram_shows(diagram, SHOW_FINS))
        diagram_arrow(diagram, (vec2){-1, side}, missile_whole_arrow(vec2_scale(now.fins, scale)),
                      "fins $F_s$", ROLE_FORCE);
    if (!net)
        return;
    diagram_arrow(diagram, (vec2){-half - 2, side * CELL_ASPECT},
                  missile_whole_arrow(vec2_scale(now.air, scale)), "air", ROLE_FORCE);
    diagram_arrow(diagram, (vec2){half - 2, side * CELL_ASPECT},
                  missile_whole_arrow(vec2_scale(now.net, scale)), "net force", ROLE_STRONG);
}

// In this panel a metre stands for a column.
void missile_draw_slide(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    struct camera *panel = &drawing->camera;
    const struct run_view *now = diagram->now;
    double half = fmax(3, floor(panel->width / 10.0));
    vec2 room = {panel->width / 2.0 - half - 3, floor((panel->height - 1) / 2.0) * CELL_ASPECT};
    struct vector_scales scales = scales_for(now, room);
    struct missile_vectors vectors = vectors_at(now, now->frame);
    struct rocket rocket = {.nose = {1, 0}, .length = 2 * half};
    camera_centre(panel, (vec2){0, 0}, 1, (struct margins){0});
    draw_velocity(diagram, (vec2){half + 1, 0},
                  missile_whole_arrow(vec2_scale(vectors.velocity, scales.velocity)), room.x);
    draw_forces(diagram, rocket, vectors, scales.force);
    rocket_draw(drawing, rocket, ROLE_BODY);
    drawing_caption(drawing, 0, 0, "close-up", ROLE_FRAME);
}
