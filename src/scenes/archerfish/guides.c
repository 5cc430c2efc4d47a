#include "laws/laws.h"
#include "scenes/archerfish/view.h"

static const vec2 mouth = {0, 0};

static vec2 drop_when_due(const struct run_view *run)
{
    double due = run->params[FISH_FLIGHT_TIME] + 1e-9;
    return fish_drop_at(run->frames, frames_index_at(run->frames, due));
}

// With no gravity the drop would keep to the line of its launch, whatever the drag.
static vec2 weightless_when_due(const struct run_view *run)
{
    vec2 launch = fish_launch(run), drop = drop_when_due(run);
    return vec2_scale(launch,
                      fabs(launch.x) > 1e-9 ? drop.x / launch.x : run->params[FISH_FLIGHT_TIME]);
}

void fish_cover_guides(const struct diagram *diagram, struct box *box)
{
    if (diagram_shows(diagram, SHOW_IMAGE))
        box_add(box, fish_pair(diagram->now->signals, FISH_IMAGE_X), 0);
    if (diagram_shows(diagram, SHOW_FALL))
        box_add(box, weightless_when_due(diagram->now), 0);
}

static void draw_rise(struct diagram *diagram, vec2 aim)
{
    vec2 foot = {aim.x, drawing_metres(&diagram->drawing, 1)};
    diagram_line(diagram, aim, foot, "$\\Delta y$", ROLE_LENGTH);
}

static void draw_offset(struct diagram *diagram, vec2 aim)
{
    drawing_arrow(&diagram->drawing, mouth, (vec2){aim.x, 0}, ROLE_LENGTH);
    diagram_label(diagram, (vec2){aim.x / 2, 0}, (vec2){0, -1}, "$\\Delta x$", ROLE_LENGTH);
    diagram_label(diagram, mouth, (vec2){-aim.x, fabs(aim.x)}, "($x_0$, $y_0$)", ROLE_BODY);
    diagram_label(diagram, aim, (vec2){0, 1}, "($x_T$, $y_T$)", ROLE_TARGET);
}

static void draw_aim(struct diagram *diagram)
{
    vec2 end = vec2_scale(fish_launch(diagram->now), diagram->now->params[FISH_FLIGHT_TIME]);
    double share = fmin(0.7, 0.8 * camera_view(&diagram->drawing.camera).high.y / fabs(end.y));
    diagram_line(diagram, mouth, end, NULL, ROLE_GUIDE);
    diagram_label(diagram, vec2_scale(end, share), (vec2){-end.x, 0}, "aim", ROLE_GUIDE);
}

static void draw_fall(struct diagram *diagram)
{
    vec2 top = weightless_when_due(diagram->now), drop = drop_when_due(diagram->now);
    diagram_line(diagram, mouth, top, NULL, ROLE_GUIDE);
    drawing_arrow(&diagram->drawing, top, drop, ROLE_LENGTH);
    diagram_label(diagram, vec2_add(top, vec2_scale(vec2_sub(drop, top), 0.3)), (vec2){top.x, 0},
                  "fall $D$", ROLE_LENGTH);
    diagram_label(diagram, vec2_scale(top, 0.8), (vec2){-top.x, 0}, "no gravity", ROLE_GUIDE);
}

// From the drop, when it is due, up to the insect's height.
static void draw_shortfall(struct diagram *diagram)
{
    vec2 drop = drop_when_due(diagram->now);
    vec2 gap = {0, fish_perch(diagram->now).y - drop.y};
    if (fabs(gap.y) >= drawing_metres(&diagram->drawing, 2 * CELL_ASPECT)) // or it is all head
        diagram_arrow(diagram, drop, gap, NULL, ROLE_LENGTH);
    diagram_label(diagram, drop, (vec2){0, -1}, "shortfall $s$", ROLE_LENGTH);
}

static void draw_image(struct diagram *diagram)
{
    const double *signals = diagram->now->signals;
    vec2 image = fish_pair(signals, FISH_IMAGE_X);
    vec2 beside = {copysign(drawing_metres(&diagram->drawing, 3), -image.x), 0};
    if (diagram_shows(diagram, SHOW_RAY))
        drawing_line(&diagram->drawing, (vec2){signals[FISH_ENTRY_X], 0}, image,
                     (struct ink){STROKE_DOTTED, ROLE_GUIDE});
    drawing_sprite(&diagram->drawing, "insect-image", image, false, ROLE_GUIDE);
    diagram_label(diagram, vec2_add(image, beside), beside, "image", ROLE_GUIDE);
}

// The recipe's construction, as the lesson gives it: it is drawn whatever the fish's sight.
static void draw_correction(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    vec2 perch = fish_perch(now), eye = fish_eye(now);
    double alpha = atan2(perch.x, perch.y), beta = law_snell(alpha, now->params[FISH_N_WATER]);
    vec2 aim = {(perch.y - eye.y) * tan(beta), perch.y};
    diagram_line(diagram, mouth, (vec2){0, perch.y}, NULL, ROLE_GUIDE);
    diagram_angle(diagram, (struct arc){mouth, 0.4 * perch.y, M_PI / 2, -alpha}, "$\\alpha$",
                  ROLE_VELOCITY);
    diagram_angle(diagram, (struct arc){eye, 0.8 * perch.y, M_PI / 2, -beta}, "$\\beta$",
                  ROLE_ANGLE);
    drawing_line(&diagram->drawing, eye, aim, (struct ink){STROKE_DOTTED, ROLE_ANGLE});
    diagram_mark(diagram, aim, "$X$", ROLE_ANGLE);
    diagram_label(diagram, vec2_add(eye, (vec2){0, -drawing_metres(&diagram->drawing, 1)}),
                  (vec2){perch.x, 0}, "eye, $h$ deep", ROLE_LENGTH);
}

void fish_draw_guides(struct diagram *diagram)
{
    vec2 aim = fish_pair(diagram->now->signals, FISH_AIM_X);
    if (diagram_shows(diagram, SHOW_OFFSET))
        draw_offset(diagram, aim);
    if (diagram_shows(diagram, SHOW_OFFSET) || diagram_shows(diagram, SHOW_RISE))
        draw_rise(diagram, aim);
    if (diagram_shows(diagram, SHOW_AIM))
        draw_aim(diagram);
    if (diagram_shows(diagram, SHOW_FALL))
        draw_fall(diagram);
}

void fish_draw_marks(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    vec2 launch = fish_launch(now);
    double fastest = fmax(vec2_length(launch), vec2_length(fish_launch(&diagram->runs[0])));
    double unit = 1.6 * diagram_arrow_length(diagram) / fastest;
    if (diagram_shows(diagram, SHOW_VELOCITY)) {
        diagram_arrow(diagram, mouth, (vec2){launch.x * unit, 0}, "$v_x$", ROLE_VELOCITY);
        diagram_arrow(diagram, mouth, (vec2){0, launch.y * unit}, "$v_y$", ROLE_VELOCITY);
    }
    if (diagram_shows(diagram, SHOW_CORRECTION))
        draw_correction(diagram);
    if (diagram_shows(diagram, SHOW_SHORTFALL))
        draw_shortfall(diagram);
    if (diagram_shows(diagram, SHOW_IMAGE))
        draw_image(diagram);
    int phase = (int)now->signals[FISH_STAGE];
    if (diagram_shows(diagram, SHOW_MOMENTUM) && (phase == FISH_FLYING || phase == FISH_FALLING)) {
        // In units of the drop's mass, so that the arrow is the same just before and after the hit.
        double mass = 1 + (phase == FISH_FALLING) * now->params[FISH_INSECT_MASS] /
                              now->params[FISH_DROP_MASS];
        vec2 arrow = vec2_scale(fish_pair(now->signals, FISH_DROP_VX), mass * unit);
        // The fall soon outgrows the pane.
        double share = fmin(1, diagram_arrow_length(diagram) / vec2_length(arrow));
        diagram_arrow(diagram, fish_pair(now->signals, FISH_DROP_X), vec2_scale(arrow, share),
                      "momentum", ROLE_VELOCITY);
    }
}
