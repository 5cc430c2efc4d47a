// Drawing in world coordinates (metres, y up) on a grid, in true proportion.
// Any coordinate is safe: what is off the grid or not finite is left out.
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include "render/pen.h"
#include "render/solid.h"

struct box {
    vec2 low, high;
};

#define BOX_EMPTY ((struct box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

void box_add(struct box *box, vec2 point, double radius); // unless the point is not finite

// Room to keep around the action, in cells, for what is drawn at a fixed size.
struct margins {
    double left, right, top, bottom;
};

enum { CANVAS_MAX_LABELS = 24, CANVAS_LABEL_SIZE = 24 };

struct label {
    char text[CANVAS_LABEL_SIZE];
    vec2 at, side;
    enum role role;
};

struct canvas {
    struct grid grid;
    bool braille;
    double scale; // columns a metre
    vec2 origin;  // the world's, in cells
    struct solid solid;
    struct label labels[CANVAS_MAX_LABELS];
    int label_count;
    int corner; // columns at the right of the top row that labels keep out of
};

void canvas_start(struct canvas *canvas, struct grid grid, bool braille);
void canvas_finish(struct canvas *canvas); // writes the labels and frees the rest

// Shows `box` as large as it fits, near the centre, with the world's origin in the middle of a
// cell.
void canvas_frame(struct canvas *canvas, struct box box, struct margins margins);

// Puts `point` in the middle of the room between the margins, to the nearest cell.
void canvas_centre(struct canvas *canvas, vec2 point, double scale, struct margins margins);

vec2 canvas_cell(const struct canvas *canvas, vec2 point);
vec2 canvas_world(const struct canvas *canvas, vec2 cell);
struct box canvas_view(const struct canvas *canvas);
double canvas_columns(const struct canvas *canvas, double columns); // that length in metres

// Lines. A path is a pen fed through canvas_cell.
struct pen canvas_pen(const struct canvas *canvas, struct ink ink);
void canvas_line(struct canvas *canvas, vec2 from, vec2 to, struct ink ink);
void canvas_outline(struct canvas *canvas, const vec2 *corners, int count, struct ink ink);
void canvas_arrow(struct canvas *canvas, vec2 from, vec2 to, enum role role);

struct arc {
    vec2 centre;
    double radius, from, sweep; // anticlockwise is positive; at most one turn is drawn
};

vec2 arc_point(struct arc arc, double fraction);
void canvas_arc(struct canvas *canvas, struct arc arc, struct ink ink);
void canvas_curved_arrow(struct canvas *canvas, struct arc arc, enum role role);

// Solids are added, then painted as one. ROLE_GHOST is stippled.
enum { CANVAS_MAX_CORNERS = 8 };
void canvas_add_polygon(struct canvas *canvas, const vec2 *corners, int count); // convex
void canvas_add_bar(struct canvas *canvas, vec2 from, vec2 to, double width);
void canvas_add_disc(struct canvas *canvas, vec2 centre, double radius);
void canvas_add_capsule(struct canvas *canvas, vec2 from, vec2 to, double width);
void canvas_paint(struct canvas *canvas, enum role role);
void canvas_paint_with(struct canvas *canvas, char glyph, enum role role); // as text, unshaped

// Text, which is ASCII and stays text among Braille.
void canvas_mark(struct canvas *canvas, vec2 at, const char *text, enum role role); // centred

// Fills the cells that `box` touches with `pattern`, which moves on by `shift` from row to row.
void canvas_tile(struct canvas *canvas, struct box box, const char *pattern, int shift,
                 enum role role);

// From data/art/sprites.txt, with its anchor on `at`. A ghost's is drawn in dots.
void canvas_sprite(struct canvas *canvas, const char *name, vec2 at, bool mirrored, enum role role);

// Goes near `at`, towards `side` if there is room, where it hides least and no other label.
// Earlier labels choose first, and one with nowhere to go is left out.
void canvas_label(struct canvas *canvas, vec2 at, vec2 side, const char *text, enum role role);

// A bar of a round length, with its name, in at most `room` columns at the start of `row`.
// Returns the column after it.
int canvas_scale_bar(const struct canvas *canvas, struct grid row, int room);

#endif
