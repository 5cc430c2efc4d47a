// What a scene's picture is given to draw with, and what the pictures have in common.
#ifndef SIM_DIAGRAM_H
#define SIM_DIAGRAM_H

#include "sim/picture.h"
#include "sim/run_view.h"

enum { CLOCK_COLUMNS = 12 }; // at the right of the pane's first row

struct diagram {
    struct drawing drawing;  // its panel starts as all but the first row, which is the header
    struct run_view runs[2]; // in the order of drawing: the ghost, if there is one, and then `now`
    int run_count;
    const struct run_view *now;
    const char *ghost_name;
    bool to_match; // the ghost is not the run before a change
    unsigned overlays;

    // The header has a scale bar for the panel that the scene leaves in use, and a key to the
    // ghost. A scene may change these.
    bool scale_bar;
    const char *ghost_key; // a sample of its glyphs; NULL if the scene names the ghost itself

    bool unicode;
    struct symbol_roles *symbols; // gathers those that are named; or NULL
    struct picture_handle handle;
    const struct picture_handle *held;
};

struct scene_picture {
    const char *const *overlays; // NULL-ended
    void (*draw)(struct diagram *diagram);
    const char *sprites; // the path of the embedded file that holds them
    struct palette palette;
    bool blank; // it draws nothing
};

// A point that is followed through a run.
typedef vec2 locate_fn(const struct frames *frames, int frame);

void diagram_cover(const struct diagram *diagram, locate_fn *locate, double radius,
                   struct box *box);
void diagram_trail(struct diagram *diagram, const struct run_view *run, locate_fn *locate,
                   enum role role);
void diagram_trail_from(struct diagram *diagram, const struct run_view *run, locate_fn *locate,
                        int first, enum role role); // from that frame on

// For a path that would scribble over itself: only about its last quarter of a second.
void diagram_short_trail(struct diagram *diagram, const struct run_view *run, locate_fn *locate,
                         enum role role);

bool diagram_shows(const struct diagram *diagram, int overlay);

// A signal's present value, from -1 to 1, on a scale that both runs fit and that favours small
// values so that their arrows show.
double diagram_share(const struct diagram *diagram, int signal);
double diagram_compress(double value, double peak); // the same scale, for any value

double diagram_peak(const struct diagram *diagram, int signal); // its greatest size in either run

// "now", or the ghost's name.
const char *diagram_run_name(const struct diagram *diagram, const struct run_view *run);

// "now: kp 8" or "before: kp 4", to head a lane; nothing if there is only one run.
void diagram_add_run_name(struct buf *out, const struct diagram *diagram,
                          const struct run_view *run);

// The length of the longest arrow, in metres, which suits the size of the pane.
double diagram_arrow_length(const struct diagram *diagram);

// A name may hold symbols, as in "$\\tau$ torque". They are spelled as in the equations, where they
// then take the same role, and with it the same colour. Where a name is optional it may be NULL.
void diagram_label(struct diagram *diagram, vec2 at, vec2 side, const char *name, enum role role);
void diagram_mark(struct diagram *diagram, vec2 at, const char *name, enum role role);
void diagram_caption(struct diagram *diagram, int column, int row, const char *name,
                     enum role role);

// Named arrows, left out when too short to draw. A turn is centred on the angle arc.from.
void diagram_arrow(struct diagram *diagram, vec2 from, vec2 along, const char *name,
                   enum role role);
void diagram_turn(struct diagram *diagram, struct arc arc, const char *name, enum role role);

void diagram_angle(struct diagram *diagram, struct arc arc, const char *name, enum role role);
void diagram_line(struct diagram *diagram, vec2 from, vec2 to, const char *name, enum role role);

// What the mouse can drag, and the parameters that place it. Call it between framing and drawing:
// during a drag it puts the camera back as it was.
void diagram_handle(struct diagram *diagram, vec2 at, int x_param, int y_param);

#endif
