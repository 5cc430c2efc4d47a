#include "scenes/damper/gauges.h"

#include "scenes/damper/model.h"

#define AT_REST 0.01 // of the first spin

static double spin_at(const struct run_view *run, int frame)
{
    return frames_signals(run->frames, frame)[DAMPER_SPIN];
}

void damper_draw_steps(struct diagram *diagram, const struct run_view *run)
{
    enum { NAME_COLUMNS = 6, MOST_STEPS = 16 };
    struct drawing *drawing = &diagram->drawing;
    int room = (drawing->camera.width - NAME_COLUMNS + 1) / 2;
    int count = room < MOST_STEPS ? room : MOST_STEPS;
    int first = run->frame < count ? 0 : run->frame + 1 - count;
    double least = AT_REST * fabs(spin_at(run, 0));
    drawing_caption(drawing, 0, 0, "steps", run_view_role(run, ROLE_PLAIN));
    for (int frame = first; frame <= run->frame; frame++) {
        double spin = spin_at(run, frame);
        bool reversed = spin * spin_at(run, 0) < 0 && fabs(spin) > least;
        const char *way = spin > least ? ">" : spin < -least ? "<" : "0";
        drawing_caption(drawing, NAME_COLUMNS + 2 * (frame - first), 0, way,
                        run_view_role(run, reversed ? ROLE_BAD : ROLE_VELOCITY));
    }
}

static double first_limit(const struct run_view *run)
{
    return damper_torque_limit(run->params, run->constants,
                               frames_signals(run->frames, 0)[DAMPER_RELATIVE_SPIN]);
}

static double first_asked(const struct run_view *run)
{
    return fabs(frames_pose(run->frames, 0, DAMPER_BODY_BAR).command);
}

void damper_draw_limit(struct diagram *diagram, const struct run_view *run)
{
    enum { NAME_COLUMNS = 6, END_COLUMNS = 3 };
    struct drawing *drawing = &diagram->drawing;
    struct camera *camera = &drawing->camera;
    double most = 1e-9; // N m
    for (int i = 0; i < diagram->run_count; i++)
        most = fmax(most, fmax(first_asked(&diagram->runs[i]), first_limit(&diagram->runs[i])));
    int name = diagram->unicode ? NAME_COLUMNS / 2 : NAME_COLUMNS;
    camera->scale = fmax(camera->width - name - END_COLUMNS, 1) / most;
    camera->origin = (vec2){name + 0.5, 0.5};

    enum role role = run_view_role(run, ROLE_FORCE);
    double lower = -drawing_metres(drawing, CELL_ASPECT);
    double torques[] = {first_asked(run), fabs(frames_signals(run->frames, 0)[DAMPER_TORQUE])};
    for (int row = 0; row < DAMPER_LIMIT_ROWS; row++) {
        vec2 end = {torques[row], row * lower};
        diagram_caption(diagram, 0, row, row ? "$\\tau_c$" : "$\\tau$", role);
        drawing_hatch(drawing, (struct box){{0, end.y}, end}, "-", 0, role);
        drawing_mark(drawing, end, ">", role);
    }
    vec2 limit = {first_limit(run) + drawing_metres(drawing, 1), 0};
    diagram_mark(diagram, limit, "$M$", run_view_role(run, ROLE_TARGET));
    drawing_mark(drawing, (vec2){limit.x, lower}, "|", run_view_role(run, ROLE_TARGET));
}
