#include "scenes/arm/skeleton.h"

#include "laws/laws.h"
#include "scenes/arm/angle.h"
#include "scenes/arm/model.h"
#include "scenes/arm/overlays.h"
#include "scenes/arm/points.h"

#define FOLDED 3.1 // rad, at the elbow

// The triangle that inverse kinematics solved, from the joint targets that it gave.
struct arm_triangle {
    struct arm_points at;
    double q1, q2, alpha, beta; // rad
    double p, h;                // m: the tip, along the upper arm and to its right
};

static struct arm_triangle triangle_of(const struct run_view *run)
{
    vec2 target = arm_target(run);
    struct arm_triangle triangle = {.at = arm_points_wanted(run),
                                    .q1 = law_wrap_angle(run->signals[ARM_SHOULDER_GOAL]),
                                    .q2 = law_wrap_angle(run->signals[ARM_ELBOW_GOAL]),
                                    .alpha = atan2(target.y, target.x)};
    vec2 upper = vec2_polar(1, triangle.q1);
    triangle.beta = law_wrap_angle(triangle.q1 - triangle.alpha);
    triangle.p = vec2_dot(triangle.at.tip, upper);
    triangle.h = vec2_cross(triangle.at.tip, upper);
    return triangle;
}

void arm_name_side(struct diagram *diagram, vec2 from, vec2 to, vec2 opposite, const char *name,
                   enum role role)
{
    vec2 middle = vec2_scale(vec2_add(from, to), 0.5), side = vec2_left(vec2_sub(to, from));
    bool toward = vec2_dot(side, vec2_sub(opposite, middle)) > 0;
    diagram_label(diagram, middle, vec2_scale(side, toward ? -1 : 1), name, role);
}

static void draw_sides(struct drawing *drawing, struct arm_points at, struct ink ink)
{
    drawing_line(drawing, ARM_SHOULDER, at.elbow, ink);
    drawing_line(drawing, at.elbow, at.tip, ink);
}

static double upper_length(const struct diagram *diagram)
{
    return diagram->now->params[ARM_L1];
}

// The shoulder's angles are measured from the x axis.
static void draw_axis(struct diagram *diagram)
{
    drawing_line(&diagram->drawing, ARM_SHOULDER, (vec2){1.1 * upper_length(diagram), 0},
                 (struct ink){STROKE_DASHED, ROLE_GUIDE});
}

// The elbow's angle is measured from the line of the upper arm.
static void draw_bend(struct diagram *diagram, vec2 elbow, double bend, const char *name)
{
    double upper = atan2(elbow.y, elbow.x), length = upper_length(diagram);
    arm_draw_angle(diagram, (struct arc){elbow, 0.3 * length, upper, bend}, name, ROLE_ANGLE);
    drawing_line(&diagram->drawing, elbow, vec2_add(elbow, vec2_polar(0.42 * length, upper)),
                 (struct ink){STROKE_SOLID, ROLE_GUIDE});
}

static void draw_joint_angles(struct diagram *diagram, struct arm_points at)
{
    struct drawing *drawing = &diagram->drawing;
    const double *signals = diagram->now->signals;
    struct ink ink = {STROKE_DASHED, ROLE_LENGTH};
    vec2 corner = {0, at.tip.y};
    drawing_line(drawing, corner, at.tip, ink);
    drawing_line(drawing, ARM_SHOULDER, corner, (struct ink){STROKE_SOLID, ROLE_LENGTH});
    drawing_mark(drawing, corner, "+", ROLE_LENGTH);
    arm_draw_angle(diagram,
                   (struct arc){ARM_SHOULDER, 0.55 * upper_length(diagram), 0,
                                law_wrap_angle(signals[ARM_SHOULDER_ANGLE])},
                   "$\\theta_1$", ROLE_ANGLE);
    draw_axis(diagram);
    draw_bend(diagram, at.elbow, law_wrap_angle(signals[ARM_ELBOW_ANGLE]), "$\\theta_2$");
    arm_name_side(diagram, corner, at.tip, ARM_SHOULDER, "$x$", ROLE_LENGTH);
    arm_name_side(diagram, ARM_SHOULDER, corner, at.tip, "$y$", ROLE_LENGTH);
}

static void draw_beta(struct diagram *diagram, const struct arm_triangle *triangle)
{
    double radius = 0.35 * upper_length(diagram);
    arm_draw_angle(diagram, (struct arc){ARM_SHOULDER, radius, triangle->alpha, triangle->beta},
                   "$\\beta$", ROLE_ANGLE);
}

static void draw_aim(struct diagram *diagram, const struct arm_triangle *triangle)
{
    double radius = 0.8 * upper_length(diagram);
    arm_draw_angle(diagram, (struct arc){ARM_SHOULDER, radius, 0, triangle->alpha}, "$\\alpha$",
                   ROLE_SECOND);
    draw_beta(diagram, triangle);
    draw_axis(diagram);
}

static void draw_joint_targets(struct diagram *diagram, const struct arm_triangle *triangle)
{
    draw_bend(diagram, triangle->at.elbow, triangle->q2, "$q_2$");
    if (diagram_shows(diagram, ARM_SHOW_AIM))
        return; // which has the shoulder's angle in two parts
    arm_draw_angle(diagram,
                   (struct arc){ARM_SHOULDER, 0.35 * upper_length(diagram), 0, triangle->q1},
                   "$q_1$", ROLE_ANGLE);
    draw_axis(diagram);
}

static void draw_other(struct diagram *diagram, const struct arm_triangle *triangle)
{
    struct drawing *drawing = &diagram->drawing;
    const struct run_view *now = diagram->now;
    struct arm_points other = {arm_other_elbow_at(now->frames, now->frame), triangle->at.tip};
    vec2 across = vec2_sub(triangle->at.elbow, other.elbow);
    bool up = now->params[ARM_ELBOW] == ARM_ELBOW_UP;
    bool flipped = diagram->runs[0].params[ARM_ELBOW] != now->params[ARM_ELBOW];
    enum role role = flipped ? ROLE_GHOST : ROLE_GUIDE;
    if (!flipped) // or else the ghost is there
        draw_sides(drawing, other, (struct ink){STROKE_SOLID, role});
    drawing_mark(drawing, other.elbow, "(o)", role);
    draw_beta(diagram, triangle);
    drawing_label(drawing, triangle->at.elbow, across, up ? "elbow up" : "elbow down", ROLE_BODY);
    drawing_label(drawing, other.elbow, vec2_scale(across, -1), up ? "elbow down" : "elbow up",
                  role);
}

static void draw_offset(struct diagram *diagram, const struct arm_triangle *triangle)
{
    struct drawing *drawing = &diagram->drawing;
    vec2 foot = vec2_polar(triangle->p, triangle->q1), tip = triangle->at.tip;
    drawing_line(drawing, foot, tip, (struct ink){STROKE_SOLID, ROLE_SECOND});
    drawing_line(drawing, ARM_SHOULDER, foot, (struct ink){STROKE_SOLID, ROLE_SECOND});
    drawing_mark(drawing, foot, "+", ROLE_SECOND);
    arm_name_side(diagram, ARM_SHOULDER, foot, tip, "$p$", ROLE_SECOND);
    arm_name_side(diagram, foot, tip, ARM_SHOULDER, "$h$", ROLE_SECOND);
    if (fabs(triangle->q2) > FOLDED)
        drawing_label(drawing, triangle->at.elbow, (vec2){1, 0}, "folded flat", ROLE_BODY);
}

static void draw_length(struct diagram *diagram, vec2 end, vec2 opposite, const char *name)
{
    drawing_line(&diagram->drawing, ARM_SHOULDER, end, (struct ink){STROKE_SOLID, ROLE_LENGTH});
    arm_name_side(diagram, ARM_SHOULDER, end, opposite, name, ROLE_LENGTH);
}

static bool shows_triangle(const struct diagram *diagram)
{
    unsigned own_pose = 1U << ARM_SHOW_ANGLES | 1U << ARM_SHOW_STRETCH;
    return diagram->overlays & ARM_SKELETON_OVERLAYS & ~own_pose;
}

// An arm within a column of its targets is drawn on them, so that the figure holds still.
static struct arm_points shown_points(const struct diagram *diagram, struct arm_points wanted)
{
    struct arm_points at = arm_points_now(diagram->now);
    double off = fmax(vec2_length(vec2_sub(at.elbow, wanted.elbow)),
                      vec2_length(vec2_sub(at.tip, wanted.tip)));
    return off < drawing_metres(&diagram->drawing, 1) ? wanted : at;
}

static void draw_construction(struct diagram *diagram, const struct arm_triangle *triangle,
                              struct arm_points at)
{
    if (diagram_shows(diagram, ARM_SHOW_ANGLES))
        draw_joint_angles(diagram, at);
    if (diagram_shows(diagram, ARM_SHOW_AIM))
        draw_aim(diagram, triangle);
    if (diagram_shows(diagram, ARM_SHOW_TRIANGLE))
        draw_joint_targets(diagram, triangle);
    if (diagram_shows(diagram, ARM_SHOW_OTHER))
        draw_other(diagram, triangle);
    if (diagram_shows(diagram, ARM_SHOW_OFFSET))
        draw_beta(diagram, triangle);
    if (diagram_shows(diagram, ARM_SHOW_STRETCH))
        draw_length(diagram, at.tip, at.elbow, "$r$");
    if (shows_triangle(diagram)) {
        draw_length(diagram, arm_target(diagram->now), triangle->at.elbow, "$d$");
        draw_sides(&diagram->drawing, triangle->at, (struct ink){STROKE_SOLID, ROLE_GUIDE});
    }
}

void arm_draw_skeleton(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    struct arm_triangle triangle = triangle_of(diagram->now);
    struct arm_points at = shown_points(diagram, triangle.at);
    draw_construction(diagram, &triangle, at);
    draw_sides(drawing, at, (struct ink){STROKE_SOLID, ROLE_BODY});
    if (diagram_shows(diagram, ARM_SHOW_OFFSET))
        draw_offset(diagram, &triangle); // p takes the place of l1
    else
        arm_name_side(diagram, ARM_SHOULDER, at.elbow, at.tip, "$l_1$", ROLE_BODY);
    arm_name_side(diagram, at.elbow, at.tip, ARM_SHOULDER, "$l_2$", ROLE_BODY);
    drawing_mark(drawing, at.elbow, "(O)", ROLE_BODY);
    drawing_mark(drawing, ARM_SHOULDER, "(O)", ROLE_BODY);
    drawing_mark(drawing, at.tip, "*", ROLE_BODY);
    if (shows_triangle(diagram) || arm_seeks_target(diagram->now)) {
        drawing_mark(drawing, arm_target(diagram->now), "(+)", ROLE_TARGET);
        drawing_label(drawing, arm_target(diagram->now), (vec2){1, -1}, "target", ROLE_TARGET);
    } else {
        drawing_label(drawing, at.tip, (vec2){1, 0}, "tip", ROLE_BODY);
    }
}

static void add_size(struct buf *out, const char *symbol, double value, const char *unit)
{
    buf_addf(out, "$%s$ %.2f%s ", symbol, fabs(value) < 0.005 ? 0 : value, unit);
}

void arm_add_sizes(struct buf *out, const struct diagram *diagram, const struct run_view *run)
{
    struct arm_triangle triangle = triangle_of(run);
    if (diagram_shows(diagram, ARM_SHOW_OFFSET)) {
        add_size(out, "d", run->signals[ARM_GOAL_DISTANCE], " ");
        add_size(out, "p", triangle.p, " ");
        add_size(out, "h", triangle.h, " m");
    } else if (diagram_shows(diagram, ARM_SHOW_AIM)) {
        add_size(out, "\\alpha", triangle.alpha, " ");
        add_size(out, "\\beta", fabs(triangle.beta), " ");
        add_size(out, "q_1", triangle.q1, "");
    } else if (diagram_shows(diagram, ARM_SHOW_OTHER)) {
        add_size(out, "q_1", triangle.q1, " ");
        add_size(out, "q_2", triangle.q2, " rad");
    } else if (diagram_shows(diagram, ARM_SHOW_TRIANGLE)) {
        add_size(out, "d", run->signals[ARM_GOAL_DISTANCE], " m ");
        add_size(out, "q_2", triangle.q2, " rad");
    } else if (diagram_shows(diagram, ARM_SHOW_STRETCH)) {
        add_size(out, "r", run->signals[ARM_STRETCH], " m");
    } else {
        add_size(out, "\\theta_1", law_wrap_angle(run->signals[ARM_SHOULDER_ANGLE]), " ");
        add_size(out, "\\theta_2", law_wrap_angle(run->signals[ARM_ELBOW_ANGLE]), " rad");
    }
}
