#include "scenes/missile/turn.h"

#include "scenes/missile/framing.h"
#include "scenes/missile/hardware.h"
#include "scenes/missile/marks.h"
#include "scenes/missile/model.h"
#include "scenes/missile/notes.h"
#include "scenes/missile/overlays.h"

#define TORQUE_ROOM 8.0 // columns, for its arrow and name

// The box of unit vectors toward the nose and tail through both runs, and round any long arc.
static struct box swing_of(const struct diagram *diagram)
{
    if (diagram_shows(diagram, SHOW_BEARING) || diagram_shows(diagram, SHOW_HEADING) ||
        diagram_shows(diagram, SHOW_DIFFERENCE))
        return (struct box){{-1, -1}, {1, 1}};
    struct box swing = {{-0.5, -0.5}, {0.5, 0.5}};
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        for (int frame = 0; frame < run->calm; frame += run_view_stride(run)) {
            vec2 nose = vec2_polar(1, frames_signals(run->frames, frame)[MISSILE_HEADING]);
            box_add(&swing, nose, 0);
            box_add(&swing, vec2_scale(nose, -0.7), 0);
        }
    }
    return swing;
}

// Fits the swing and the targets in the panel. Returns the radius of the swing, in columns.
static double frame_swing(struct diagram *diagram)
{
    struct camera *camera = &diagram->drawing.camera;
    struct box swing = swing_of(diagram), targets = {{0, 0}, {0, 0}};
    vec2 size = vec2_sub(swing.high, swing.low);
    int foot = missile_note_rows(diagram, false);
    double radius =
        fmin(0.7 * camera->width / size.x, (camera->height - foot - 1) * CELL_ASPECT / size.y);
    if (diagram_shows(diagram, SHOW_OFFSET))
        radius *= 0.6; // the triangle needs the room
    radius = fmax(radius, ROCKET_LEAST_LENGTH / 2);
    diagram_cover(diagram, missile_target, diagram->now->params[MISSILE_HIT_RADIUS], &targets);
    struct overhang overhang = {
        .box = {vec2_scale(swing.low, radius), vec2_scale(swing.high, radius)}};
    if (diagram_shows(diagram, SHOW_TORQUE) || missile_shows_load(diagram))
        overhang.box.low.x = -radius - TORQUE_ROOM;
    missile_frame(camera, targets, &overhang, 1, foot);
    return radius;
}

static double rocket_length(const struct diagram *diagram, double radius)
{
    bool nested = diagram_shows(diagram, SHOW_HEADING) || diagram_shows(diagram, SHOW_DIFFERENCE);
    double share = nested ? 0.6 : missile_shows_angles(diagram) ? 1 : 1.4;
    return fmax(share * radius, ROCKET_LEAST_LENGTH);
}

// Two bodies on one spot would tangle, so the ghost is only the line of its nose.
static void draw_ghost(struct diagram *diagram, double radius)
{
    const struct run_view *ghost = &diagram->runs[0];
    struct rocket rocket = rocket_of(ghost, 0);
    vec2 along = vec2_scale(rocket.nose, drawing_metres(&diagram->drawing, radius));
    drawing_line(&diagram->drawing, vec2_scale(along, 0.5), along, run_view_ink(ghost, ROLE_BODY));
    missile_draw_target(diagram, ghost);
}

void missile_draw_turn(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    double radius = frame_swing(diagram);
    struct rocket rocket = rocket_of(now, rocket_length(diagram, radius));
    diagram_handle(diagram, missile_target(now->frames, now->frame), MISSILE_TARGET_X,
                   MISSILE_TARGET_Y);
    if (diagram->run_count > 1)
        draw_ghost(diagram, radius);
    missile_draw_start(diagram, 1.3 * radius);
    missile_draw_lengths(diagram, rocket);
    missile_draw_angles(diagram, rocket, radius);
    missile_draw_torque(diagram, rocket);
    missile_draw_load(diagram, rocket);
    missile_draw_sensed_heading(diagram, rocket, fmax(radius, rocket.length / 2 + 4));
    missile_draw_target(diagram, now);
    rocket_draw(&diagram->drawing, rocket, ROLE_BODY);
    missile_draw_labels(diagram, rocket);
    missile_name_noise(diagram, rocket);
    missile_draw_notes(diagram, false);
}
