// What a scene's picture is given to draw with, and what the pictures have in common.
#ifndef SIM_PICTURE_STAGE_H
#define SIM_PICTURE_STAGE_H

#include "render/canvas.h"
#include "sim/frames.h"

// One run at the moment that is shown.
struct take {
    const struct frames *frames;
    int frame;
    const double *params, *constants, *signals;
    int calm; // how many frames come before any blow-up; only they are framed
    bool ghost;
};

struct stage {
    struct canvas canvas;
    struct take takes[2]; // in the order of drawing: the ghost, if there is one, and then `now`
    int take_count;
    const struct take *now;
    const char *ghost_name;
    unsigned overlays;
};

struct scene_picture {
    const char *const *overlays; // NULL-ended
    void (*draw)(struct stage *stage);
};

struct take take_at(const struct frames *frames, double time, bool ghost);
struct pose take_pose(const struct take *take, int body);
double take_spin(const struct take *take, int body);          // rad/s, since the frame before
enum role take_role(const struct take *take, enum role role); // or the ghost's
struct ink take_ink(const struct take *take, enum role role); // solid, or dotted for the ghost
int take_stride(const struct take *take); // between the frames that framing looks at

// A point that is followed through a frames.
typedef vec2 locate_fn(const struct frames *frames, int frame);

void stage_cover(const struct stage *stage, locate_fn *locate, double radius, struct box *box);
void stage_trail(struct stage *stage, const struct take *take, locate_fn *locate, enum role role);

// For a path that would scribble over itself: only about its last quarter of a second.
void stage_short_trail(struct stage *stage, const struct take *take, locate_fn *locate,
                       enum role role);

bool stage_shows(const struct stage *stage, int overlay);

// A signal's present value, from -1 to 1, on a scale that both runs fit and that favours small
// values so that their arrows show.
double stage_share(const struct stage *stage, int signal);
double stage_compress(double value, double peak); // the same scale, for any value

// The length of the longest arrow, in metres, which suits the size of the pane.
double stage_arrow_length(const struct stage *stage);

// Labelled arrows, left out when too short to draw. A turn is centred on the angle arc.from.
void stage_arrow(struct stage *stage, vec2 from, vec2 along, const char *name, enum role role);
void stage_turn(struct stage *stage, struct arc arc, const char *name, enum role role);

void stage_angle(struct stage *stage, struct arc arc, const char *name);
void stage_guide(struct stage *stage, vec2 from, vec2 to, const char *name); // name or NULL

#endif
