#include "scenes/arm/angle.h"

#include "render/raster.h"

// Brackets, since an arc of slashes and bars would pass for one more side of the figure.
static void draw_brackets(struct drawing *drawing, struct arc arc, enum role role)
{
    int marks = (int)raster_clamp(fabs(arc.sweep) * arc.radius * drawing->camera.scale, 0, 200);
    int last_row = -1;
    for (int i = 1; i < marks; i++) {
        vec2 at = arc_point(arc, (double)i / marks);
        double across = (at.x - arc.centre.x) / arc.radius;
        int row = raster_floor(camera_cell(&drawing->camera, at).y);
        if (fabs(across) < 0.4)
            drawing_mark(drawing, at, "-", role);
        else if (row != last_row)
            drawing_mark(drawing, at, across > 0 ? ")" : "(", role);
        last_row = row;
    }
}

void arm_draw_angle(struct diagram *diagram, struct arc arc, const char *name, enum role role)
{
    struct drawing *drawing = &diagram->drawing;
    drawing->detail = DETAIL_COARSE;
    draw_brackets(drawing, arc, role);
    drawing->detail = DETAIL_FINE;
    drawing_arc(drawing, arc, (struct ink){STROKE_SOLID, role});
    drawing->detail = DETAIL_ANY;
    vec2 middle = arc_point(arc, 0.5);
    diagram_label(diagram, middle, vec2_sub(middle, arc.centre), name, role);
}
