#include "scenes/missile/flight.h"

#include "render/raster.h"
#include "scenes/missile/framing.h"
#include "scenes/missile/hardware.h"
#include "scenes/missile/marks.h"
#include "scenes/missile/model.h"
#include "scenes/missile/notes.h"
#include "scenes/missile/overlays.h"

// The sizes of what does not shrink with the map, in columns.
struct flight_sizes {
    double rocket, arrow, arc;
};

static struct flight_sizes sizes_for(const struct diagram *diagram)
{
    const struct camera *panel = &diagram->drawing.camera;
    double share = diagram_shows(diagram, SHOW_TORQUE) ? 0.22 : 0.18; // then the turn is the point
    double room = fmin(panel->width, panel->height * CELL_ASPECT);
    double rocket = raster_clamp(share * room, ROCKET_LEAST_LENGTH, 16);
    return (struct flight_sizes){rocket, fmax(5, 0.15 * room), rocket / 2 + fmax(4, 0.18 * room)};
}

// A close-up takes the arrows off the map.
static bool shows_arrow(const struct diagram *diagram, int overlay)
{
    return diagram_shows(diagram, overlay) && !diagram_shows(diagram, SHOW_SLIDE) &&
           !diagram_shows(diagram, SHOW_NET) && !diagram_shows(diagram, SHOW_PARTS);
}

static bool shows_thrust(const struct diagram *diagram)
{
    return shows_arrow(diagram, SHOW_THRUST) || shows_arrow(diagram, SHOW_MATTER);
}

// What is drawn round the missile in one frame.
static struct overhang overhang_at(const struct diagram *diagram, int frame,
                                   struct flight_sizes sizes)
{
    struct pose pose = frames_pose(diagram->now->frames, frame, 0);
    vec2 velocity = frames_kinetics(diagram->now->frames, frame, 0).velocity;
    vec2 nose = vec2_polar(1, pose.angle);
    double half = sizes.rocket / 2, tip = half + 2 + sizes.arrow;
    struct box box = BOX_EMPTY;
    box_add(&box, vec2_scale(nose, missile_shows_angles(diagram) ? sizes.arc : half), 0);
    box_add(&box, vec2_scale(nose, -half), 2);
    if (frames_signals(diagram->now->frames, frame)[MISSILE_STRUCK] != 0)
        box_add(&box, vec2_scale(nose, -sizes.rocket - 3), 1); // as it is held back
    if (shows_thrust(diagram))
        box_add(&box, vec2_scale(nose, -tip - fabs(nose.y)), 0);
    if (shows_arrow(diagram, SHOW_VELOCITY))
        box_add(&box, vec2_scale(velocity, tip / vec2_length(velocity)), 0);
    if (diagram_shows(diagram, SHOW_TORQUE))
        box_add(&box, vec2_scale(nose, half + 3), 0);
    if (shows_arrow(diagram, SHOW_FINS) || diagram_shows(diagram, SHOW_REACTION))
        box_add(&box, (vec2){0, 0}, half + 3.5);
    return (struct overhang){pose.position, box};
}

// Frames both paths, and leaves room for the present missile with its arrows all along its own.
static void frame_flight(struct diagram *diagram, struct flight_sizes sizes)
{
    enum { SAMPLES = 24 };
    const struct run_view *now = diagram->now;
    struct box paths = BOX_EMPTY;
    struct overhang overhangs[SAMPLES];
    diagram_cover(diagram, missile_position, 0, &paths);
    diagram_cover(diagram, missile_target, diagram->now->params[MISSILE_HIT_RADIUS], &paths);
    for (int i = 0; i < SAMPLES; i++)
        overhangs[i] = overhang_at(diagram, (now->calm - 1) * i / (SAMPLES - 1), sizes);
    missile_frame(&diagram->drawing.camera, paths, overhangs, SAMPLES,
                  missile_note_rows(diagram, true));
}

// An orbit would scribble over itself, so only a little more than its last lap is drawn.
static void draw_path(struct diagram *diagram, const struct run_view *run)
{
    const double lap = 2.2 * M_PI;
    double swept = 0;
    int first = run->frame;
    for (; first > 0 && fabs(swept) < lap; first--)
        swept += remainder(frames_signals(run->frames, first)[MISSILE_BEARING] -
                               frames_signals(run->frames, first - 1)[MISSILE_BEARING],
                           2 * M_PI);
    diagram_trail_from(diagram, run, missile_position, first, ROLE_PLAIN);
}

// Its path to the end, to compare with. Its body is left out wherever the two would tangle.
static void draw_ghost(struct diagram *diagram, struct rocket present)
{
    const struct run_view *ghost = &diagram->runs[0];
    struct run_view end = run_view_at_frame(ghost, ghost->frames->count - 1);
    struct rocket rocket = rocket_of(ghost, present.length);
    double apart = vec2_length(vec2_sub(rocket.centre, present.centre));
    draw_path(diagram, &end);
    missile_draw_target(diagram, ghost);
    if (apart > drawing_metres(&diagram->drawing, present.length + 3) &&
        ghost->signals[MISSILE_STRUCK] == 0)
        rocket_draw(&diagram->drawing, rocket, ROLE_GHOST);
}

static void draw_track(struct diagram *diagram, struct flight_sizes sizes)
{
    const struct run_view *now = diagram->now;
    vec2 start = missile_target(now->frames, 0), target = missile_target(now->frames, now->frame);
    double column = drawing_metres(&diagram->drawing, 1), speed = now->params[MISSILE_TARGET_SPEED];
    vec2 way = vec2_polar(speed < 0 ? -column : column, now->params[MISSILE_TARGET_HEADING]);
    diagram_label(diagram, start, (vec2){1, 0}, "$y_0$", ROLE_LENGTH);
    diagram_label(diagram, target, (vec2){1, 0}, "$y_T$", ROLE_TARGET);
    diagram_arrow(diagram, vec2_add(target, way), vec2_scale(way, speed != 0 ? sizes.arrow : 0),
                  "$v_T$", ROLE_VELOCITY);
}

// The nose takes about 1 / w_n = sqrt(I / kp) to react.
static void draw_reaction(struct diagram *diagram, struct rocket rocket)
{
    const struct run_view *now = diagram->now;
    struct pose pose = run_view_pose(now, 0);
    double delay = sqrt(frames_constant(now->frames, "inertia") / now->params[MISSILE_KP]);
    vec2 left = vec2_polar(1, now->signals[MISSILE_COURSE] + M_PI / 2); // beside the body
    vec2 aside =
        vec2_scale(left, drawing_metres(&diagram->drawing, rocket_reach(rocket, left) + 1));
    vec2 along = vec2_scale(run_view_kinetics(now, 0).velocity, delay);
    if (vec2_length(along) > drawing_metres(&diagram->drawing, 3)) // room for a shaft and a head
        diagram_arrow(diagram, vec2_add(pose.position, aside), along, "$L$", ROLE_LENGTH);
}

static void draw_arrows(struct diagram *diagram, struct rocket rocket, struct flight_sizes sizes)
{
    const double *signals = diagram->now->signals;
    vec2 thrust = {signals[MISSILE_THRUST_X], signals[MISSILE_THRUST_Y]};
    double full = fmax(fabs(diagram->now->params[MISSILE_THRUST]),
                       fabs(diagram->runs[0].params[MISSILE_THRUST]));
    if (shows_arrow(diagram, SHOW_FINS))
        missile_draw_arrow(diagram, rocket,
                           vec2_scale(vec2_left(rocket.nose),
                                      sizes.arrow * diagram_share(diagram, MISSILE_FIN_FORCE)),
                           "fins $F_s$", ROLE_FORCE);
    if (shows_thrust(diagram))
        missile_draw_thrust(diagram, rocket, vec2_dot(thrust, rocket.nose) * sizes.arrow / full,
                            diagram_shows(diagram, SHOW_MATTER) ? "thrust $F$, or $f$"
                                                                : "thrust $F$");
    if (shows_arrow(diagram, SHOW_VELOCITY))
        missile_draw_arrow(diagram, rocket,
                           vec2_polar(sizes.arrow * diagram_share(diagram, MISSILE_SPEED),
                                      signals[MISSILE_COURSE]),
                           "velocity $v$", ROLE_VELOCITY);
}

static void draw_present(struct diagram *diagram, struct rocket rocket, struct flight_sizes sizes)
{
    const struct run_view *now = diagram->now;
    // Near the target, lines to it would only hide it.
    if (now->signals[MISSILE_DISTANCE] > drawing_metres(&diagram->drawing, rocket.length / 2 + 5)) {
        missile_draw_lengths(diagram, rocket);
        missile_draw_angles(diagram, rocket, sizes.arc);
    }
    if (diagram_shows(diagram, SHOW_TRACK))
        draw_track(diagram, sizes);
    if (diagram_shows(diagram, SHOW_REACTION))
        draw_reaction(diagram, rocket);
    missile_draw_start(diagram, sizes.arc);
    missile_draw_torque(diagram, rocket);
    draw_arrows(diagram, rocket, sizes);
    missile_draw_sensed_heading(diagram, rocket, rocket.length / 2 + 4);
    rocket_draw(&diagram->drawing, rocket, ROLE_BODY);
    missile_draw_target(diagram, now);
    missile_draw_labels(diagram, rocket);
}

// Being larger than life, a missile on its way to a hit would run through its target long before.
static struct rocket held_back(const struct diagram *diagram, struct rocket rocket)
{
    const struct run_view *now = diagram->now;
    double reach = drawing_metres(&diagram->drawing, rocket.length / 2 + 3);
    double ahead = fmax(0, cos(now->signals[MISSILE_ERROR]));
    double overlap = ahead * ahead * (reach - now->signals[MISSILE_DISTANCE]);
    if (overlap > 0 && frames_signals(now->frames, now->frames->count - 1)[MISSILE_STRUCK] != 0 &&
        now->params[MISSILE_THRUST] != 0)
        rocket.centre = vec2_sub(rocket.centre, vec2_scale(rocket.nose, overlap));
    return rocket;
}

void missile_draw_flight(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    const struct run_view *now = diagram->now;
    struct flight_sizes sizes = sizes_for(diagram);
    struct rocket rocket = rocket_of(now, sizes.rocket);
    vec2 target = missile_target(now->frames, now->frame);
    rocket.burning &= !shows_thrust(diagram); // the arrow takes the flame's place
    frame_flight(diagram, sizes);
    diagram_handle(diagram, target, MISSILE_TARGET_X, MISSILE_TARGET_Y);
    if (diagram->run_count > 1)
        draw_ghost(diagram, rocket);
    if (now->params[MISSILE_TARGET_SPEED] != 0)
        diagram_trail(diagram, now, missile_target, ROLE_TARGET);
    draw_path(diagram, now);
    if (now->signals[MISSILE_STRUCK] != 0)
        drawing_sprite(drawing, sizes.rocket > 12 ? "burst-large" : "burst", target, false,
                       ROLE_SECOND);
    else
        draw_present(diagram, held_back(diagram, rocket), sizes);
    missile_draw_notes(diagram, true);
}
