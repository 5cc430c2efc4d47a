#include "base/number.h"
#include "physics/swept.h"
#include "scenes/archerfish/view.h"

static int stage_at(const struct frames *frames, int frame)
{
    return (int)frames_signals(frames, frame)[FISH_STAGE];
}

static void add_length(struct buf *out, double metres)
{
    bool small = metres < 0.995;
    buf_addf(out, "%s %s", number_rounded(small ? 100 * metres : metres, 2).text,
             small ? "cm" : "m");
}

static void add_miss(struct buf *out, const struct run_view *run)
{
    double miss = INFINITY;
    bool over = false;
    for (int frame = 1; frame < run->frames->count; frame++) {
        vec2 from = vec2_sub(fish_drop_at(run->frames, frame - 1), fish_perch(run));
        vec2 to = vec2_sub(fish_drop_at(run->frames, frame), fish_perch(run));
        double closest = swept_closest(from, to);
        if (closest < miss) {
            miss = closest;
            over = vec2_cross(to, from) * (to.x - from.x) > 0;
        }
    }
    buf_add(out, "misses ");
    add_length(out, miss);
    buf_add(out, over ? " high" : " low");
}

static void add_shot(struct buf *out, const struct diagram *diagram, const struct run_view *run)
{
    const struct frames *frames = run->frames;
    int last = frames->count - 1, stage = stage_at(frames, last);
    bool hit = stage == FISH_FALLING || stage == FISH_CAUGHT;
    if (diagram_shows(diagram, SHOW_MOMENTUM) && hit) {
        buf_add(out, "knocked ");
        add_length(out, fabs(frames_signals(frames, last)[FISH_INSECT_X] - fish_perch(run).x));
        buf_add(out, " across");
        return;
    }
    if (diagram->drawing.camera.height >= RESULTS_BELOW)
        buf_addf(out, "%s m/s, ", number_rounded(vec2_length(fish_launch(run)), 2).text);
    bool early =
        frames_time(frames, last) + 1 / run->params[STEP_RATE] < run->params[FISH_FLIGHT_TIME];
    if (hit)
        buf_add(out, "hits");
    else if (last == 0 || (stage == FISH_FLYING && early))
        buf_add(out, "not there yet");
    else
        add_miss(out, run);
}

static void add_ray(struct buf *out, const struct run_view *run)
{
    vec2 entry = {run->signals[FISH_ENTRY_X], 0};
    vec2 above = vec2_sub(fish_perch(run), entry);
    vec2 below = vec2_sub(fish_pair(run->signals, FISH_IMAGE_X), fish_eye(run));
    double kink = fabs(atan2(vec2_cross(above, below), vec2_dot(above, below)));
    buf_addf(out, "light bends by %.2f rad", kink);
}

void fish_draw_results(struct diagram *diagram)
{
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        struct buf text = {0};
        if (diagram->run_count > 1)
            buf_addf(&text, "%s: ", diagram_run_name(diagram, run));
        if (diagram_shows(diagram, SHOW_PULSE))
            add_ray(&text, run);
        else
            add_shot(&text, diagram, run);
        bool below = diagram->drawing.camera.height >= RESULTS_BELOW;
        drawing_caption(&diagram->drawing, below ? -1 : 0, below ? i - diagram->run_count : i,
                        text.data, run_view_role(run, ROLE_BODY));
        buf_free(&text);
    }
}
