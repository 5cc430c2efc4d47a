#include "scenes/damper/parts.h"

#define HALF_BASE (DAMPER_BASE_LENGTH / 2)
#define LARGE_REACH 14.0 // columns

bool damper_base_is_free(const struct run_view *run)
{
    return run->params[DAMPER_BASE] != 0;
}

double damper_base_angle(const struct run_view *run)
{
    return run_view_pose(run, DAMPER_BODY_BASE).angle;
}

struct arc damper_swept(const struct run_view *run, int count)
{
    double low = INFINITY, high = -INFINITY;
    for (int frame = 0; frame < count && !(high - low >= 2 * M_PI); frame++) {
        double angle = frames_signals(run->frames, frame)[DAMPER_ANGLE];
        low = angle < low ? angle : low;
        high = angle > high ? angle : high;
    }
    if (high - low >= 2 * M_PI)
        return (struct arc){DAMPER_PIN, DAMPER_REACH, 0, 2 * M_PI};
    return (struct arc){DAMPER_PIN, DAMPER_REACH, low, high - low};
}

bool damper_is_large(const struct drawing *drawing)
{
    return DAMPER_REACH * drawing->camera.scale >= LARGE_REACH;
}

// A beam with a bolt at each end.
static void draw_fixed_base(struct drawing *drawing, const struct run_view *run, bool ceiling)
{
    double row = drawing_metres(drawing, CELL_ASPECT), bolt = HALF_BASE - row / 2;
    enum role role = run_view_role(run, ROLE_SECOND);
    if (ceiling)
        drawing_hatch(drawing, (struct box){{-HALF_BASE, row}, {HALF_BASE, row}}, "/", 0,
                      run_view_role(run, ROLE_SCENERY));
    drawing_hatch(drawing, (struct box){{-HALF_BASE, 0}, {HALF_BASE, 0}}, run->ghost ? "-" : "=", 0,
                  role);
    bool boxed = HALF_BASE > 2.5 * row;
    for (int side = -1; side <= 1; side += 2)
        drawing_mark(drawing, (vec2){side * (boxed ? bolt : HALF_BASE), 0}, boxed ? "[x]" : "x",
                     role);
}

// The same beam with its bolt holes empty.
static void draw_free_base(struct drawing *drawing, const struct run_view *run)
{
    vec2 end = vec2_polar(HALF_BASE, damper_base_angle(run)), other = vec2_scale(end, -1);
    enum role role = run_view_role(run, ROLE_SECOND);
    if (!run->ghost) {
        drawing->detail = DETAIL_COARSE;
        drawing_add_bar(drawing, other, end, fmax(DAMPER_WIDTH / 2, drawing_metres(drawing, 1.5)));
        drawing_fill_with(drawing, '=', role);
        drawing->detail = DETAIL_FINE;
        drawing_line(drawing, other, end, (struct ink){STROKE_THICK, role});
        drawing->detail = DETAIL_ANY;
    } else {
        drawing_line(drawing, other, end, (struct ink){STROKE_SOLID, role});
    }
    drawing_mark(drawing, end, "[]", role);
    drawing_mark(drawing, other, "[]", role);
}

void damper_draw_base(struct drawing *drawing, const struct run_view *run, bool ceiling)
{
    if (damper_base_is_free(run))
        draw_free_base(drawing, run);
    else
        draw_fixed_base(drawing, run, ceiling);
}

void damper_draw_hinge(struct drawing *drawing, const struct run_view *run)
{
    if (damper_is_large(drawing))
        drawing_sprite(drawing, "drum", DAMPER_PIN, false, run_view_role(run, ROLE_STRONG));
    else
        drawing_mark(drawing, DAMPER_PIN, run->ghost ? "(o)" : "(O)",
                     run_view_role(run, ROLE_STRONG));
}

double damper_bar_width(const struct drawing *drawing)
{
    return fmax(0.8 * DAMPER_WIDTH, drawing_metres(drawing, 1.5));
}

// The line keeps the letters joined at any slant.
void damper_draw_length(struct drawing *drawing, vec2 end, enum role role)
{
    bool ghost = role == ROLE_GHOST;
    drawing->detail = DETAIL_COARSE;
    drawing_line(drawing, DAMPER_PIN, end, (struct ink){ghost ? STROKE_BEADS : STROKE_BAR, role});
    drawing_add_bar(drawing, DAMPER_PIN, end, damper_bar_width(drawing));
    drawing_fill_with(drawing, ghost ? 'o' : '#', role);
    drawing->detail = DETAIL_FINE;
    drawing_add_bar(drawing, DAMPER_PIN, end, damper_bar_width(drawing));
    drawing_fill(drawing, role);
    drawing->detail = DETAIL_ANY;
}
