#include "scenes/missile/notes.h"

#include "physics/swept.h"
#include "scenes/missile/marks.h"
#include "scenes/missile/model.h"
#include "scenes/missile/overlays.h"

enum { LEAST_ROWS = 7, LEAST_COLUMNS = 23, COLUMNS_FOR_ONE_ROW = 39 };

static vec2 offset_at(const struct frames *frames, int frame)
{
    const double *signals = frames_signals(frames, frame);
    return (vec2){signals[MISSILE_DX], signals[MISSILE_DY]};
}

// The nearest pass, which may fall between two frames. NAN if the missile never drew away again.
static double miss_distance(const struct frames *frames)
{
    int nearest = 0, last = frames->count - 1;
    for (int frame = 1; frame <= last; frame++)
        if (frames_signals(frames, frame)[MISSILE_DISTANCE] <
            frames_signals(frames, nearest)[MISSILE_DISTANCE])
            nearest = frame;
    if (nearest == 0 || nearest == last)
        return NAN;
    vec2 offset = offset_at(frames, nearest);
    return fmin(swept_closest(offset_at(frames, nearest - 1), offset),
                swept_closest(offset, offset_at(frames, nearest + 1)));
}

// The last frame is at the end of a step, but has both wound back to where they met. How far they
// went since the frame before, at their speeds, tells when that was.
static double hit_time(const struct frames *frames)
{
    int last = frames->count - 1, before = last > 0 ? last - 1 : 0;
    double gone =
        vec2_length(vec2_sub(missile_position(frames, last), missile_position(frames, before))) +
        vec2_length(vec2_sub(missile_target(frames, last), missile_target(frames, before)));
    double speed = frames_signals(frames, last)[MISSILE_SPEED] +
                   fabs(frames->setup.params[MISSILE_TARGET_SPEED]);
    return fmin(frames_time(frames, before) + gone / speed, frames_time(frames, last));
}

static void add_outcome(struct buf *note, const struct frames *frames)
{
    int last = frames->count - 1;
    double miss = miss_distance(frames);
    if (frames_signals(frames, last)[MISSILE_STRUCK] != 0)
        buf_addf(note, "hit at %.1f s", hit_time(frames));
    else if (isnan(miss))
        buf_add(note, "no hit");
    else
        buf_addf(note, "miss by %.2f m", miss);
}

static void add_turn(struct buf *note, const struct run_view *run)
{
    double turned = run->signals[MISSILE_HEADING] - run->params[MISSILE_HEADING0];
    buf_addf(note, "turned %.1f rad", fabs(turned));
    if (fabs(turned) >= 0.05)
        buf_add(note, turned < 0 ? " clockwise" : " anticlockwise");
}

int missile_note_rows(const struct diagram *diagram, bool flying)
{
    const struct camera *panel = &diagram->drawing.camera;
    bool turned = diagram_shows(diagram, SHOW_TURNED);
    if (panel->height < LEAST_ROWS || panel->width < LEAST_COLUMNS || !(flying || turned))
        return 0;
    return !turned && panel->width >= COLUMNS_FOR_ONE_ROW ? 1 : diagram->run_count;
}

void missile_draw_notes(struct diagram *diagram, bool flying)
{
    int rows = missile_note_rows(diagram, flying);
    for (int i = 0; rows > 0 && i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        struct buf note = {0};
        if (run->ghost)
            buf_addf(&note, "%s: ", diagram->ghost_name);
        if (diagram_shows(diagram, SHOW_TURNED))
            add_turn(&note, run);
        else
            add_outcome(&note, run->frames);
        drawing_caption(&diagram->drawing, run->ghost && rows == 1 ? -1 : 0,
                        run->ghost ? -1 : -rows, buf_text(&note), run_view_role(run, ROLE_BODY));
        buf_free(&note);
    }
}
