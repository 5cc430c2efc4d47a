// What a scene's picture is given to draw with, and what the pictures have in common.
#ifndef SIM_DIAGRAM_H
#define SIM_DIAGRAM_H

#include "render/drawing.h"
#include "sim/frames.h"

// One run at the moment that is shown.
struct run_view {
    const struct frames *frames;
    int frame;
    const double *params, *constants, *signals;
    int calm; // how many frames come before any blow-up; only they are framed
    bool ghost;
};

struct diagram {
    struct drawing drawing;
    struct run_view runs[2]; // in the order of drawing: the ghost, if there is one, and then `now`
    int run_count;
    const struct run_view *now;
    const char *ghost_name;
    unsigned overlays;
};

struct scene_picture {
    const char *const *overlays; // NULL-ended
    void (*draw)(struct diagram *diagram);
};

struct run_view run_view_at(const struct frames *frames, double time, bool ghost);
struct pose run_view_pose(const struct run_view *run, int body);
double run_view_spin(const struct run_view *run, int body); // rad/s, since the frame before
enum role run_view_role(const struct run_view *run, enum role role); // or the ghost's
struct ink run_view_ink(const struct run_view *run,
                        enum role role);         // solid, or dotted for the ghost
int run_view_stride(const struct run_view *run); // between the frames that framing looks at

// A point that is followed through a frames.
typedef vec2 locate_fn(const struct frames *frames, int frame);

void diagram_cover(const struct diagram *diagram, locate_fn *locate, double radius,
                   struct box *box);
void diagram_trail(struct diagram *diagram, const struct run_view *run, locate_fn *locate,
                   enum role role);

// For a path that would scribble over itself: only about its last quarter of a second.
void diagram_short_trail(struct diagram *diagram, const struct run_view *run, locate_fn *locate,
                         enum role role);

bool diagram_shows(const struct diagram *diagram, int overlay);

// A signal's present value, from -1 to 1, on a scale that both runs fit and that favours small
// values so that their arrows show.
double diagram_share(const struct diagram *diagram, int signal);
double diagram_compress(double value, double peak); // the same scale, for any value

// The length of the longest arrow, in metres, which suits the size of the pane.
double diagram_arrow_length(const struct diagram *diagram);

// Labelled arrows, left out when too short to draw. A turn is centred on the angle arc.from.
void diagram_arrow(struct diagram *diagram, vec2 from, vec2 along, const char *name,
                   enum role role);
void diagram_turn(struct diagram *diagram, struct arc arc, const char *name, enum role role);

void diagram_angle(struct diagram *diagram, struct arc arc, const char *name);
void diagram_guide(struct diagram *diagram, vec2 from, vec2 to, const char *name); // name or NULL

#endif
