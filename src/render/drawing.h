// A picture as a list of shapes in metres (y up), with roles and labels. It holds no glyphs: a back
// end, cells.h or drawing_svg.h, turns it into something to look at. Later shapes lie over earlier
// ones. Any coordinate is safe: what is out of view or not finite is left out.
#ifndef RENDER_DRAWING_H
#define RENDER_DRAWING_H

#include "render/camera.h"
#include "render/ink.h"

#include <stdbool.h>

enum shape_kind {
    SHAPE_PATH,      // a line through the points
    SHAPE_ARROW,     // the same, with a head that points along `side`
    SHAPE_POLYGON,   // convex, and filled
    SHAPE_DISC,      // of radius `size`
    SHAPE_HATCH,     // the box between two points, filled with the pattern `text`
    SHAPE_SPRITE,    // `art`, anchored on the point
    SHAPE_TEXT,      // on the point: centred, or running away from it toward `side`
    SHAPE_LABEL,     // near the point, toward `side` if there is room
    SHAPE_SCALE_BAR, // `size` long from the point, and named by `text`
};

// A body may be given twice: as art that reads well a letter at a time, and in its true shape.
enum detail { DETAIL_ANY, DETAIL_COARSE, DETAIL_FINE };

enum { SHAPE_TEXT_SIZE = 64 };

struct shape {
    enum shape_kind kind;
    enum detail detail;
    struct camera camera;
    struct ink ink;
    int first, count; // of the drawing's points
    double size;      // m
    vec2 side;
    bool joined;   // a solid that is one piece with the next, with no seam between them
    bool words;    // text that never stands for a mark, as an O does for a ring
    bool mirrored; // a sprite
    int shift;     // columns by which a pattern moves on from row to row
    const char *art;
    char text[SHAPE_TEXT_SIZE]; // UTF-8; for a solid, the pattern to fill it with, or empty
};

struct drawing {
    int width, height; // cells
    int corner;        // columns at the right of the second row that labels keep out of
    struct shape *shapes;
    vec2 *points;
    int shape_count, point_count;

    // For the shapes that are added next.
    struct camera camera;
    enum detail detail;
    const char *sprites; // the path of the embedded file that holds them
};

struct drawing drawing_new(int width, int height); // with one panel that covers it
void drawing_free(struct drawing *drawing);

// Starts a camera of its own on part of the drawing, for a lane or a close-up.
void drawing_panel(struct drawing *drawing, int x, int y, int width, int height);

double drawing_metres(const struct drawing *drawing, double columns); // in the present panel

// Lines. A point that is not finite breaks a path.
void drawing_start_path(struct drawing *drawing, struct ink ink);
void drawing_path_to(struct drawing *drawing, vec2 point);
void drawing_line(struct drawing *drawing, vec2 from, vec2 to, struct ink ink);
void drawing_outline(struct drawing *drawing, const vec2 *corners, int count, struct ink ink);
void drawing_arrow(struct drawing *drawing, vec2 from, vec2 to, enum role role);

struct arc {
    vec2 centre;
    double radius, from, sweep; // anticlockwise is positive; at most one turn is drawn
};

vec2 arc_point(struct arc arc, double fraction);
void drawing_arc(struct drawing *drawing, struct arc arc, struct ink ink);
void drawing_curved_arrow(struct drawing *drawing, struct arc arc, enum role role);

// Solids are added, then filled as one. ROLE_GHOST is stippled.
void drawing_add_polygon(struct drawing *drawing, const vec2 *corners, int count); // convex
void drawing_add_bar(struct drawing *drawing, vec2 from, vec2 to, double width);
void drawing_add_disc(struct drawing *drawing, vec2 centre, double radius);
void drawing_add_capsule(struct drawing *drawing, vec2 from, vec2 to, double width);
void drawing_fill(struct drawing *drawing, enum role role);
void drawing_fill_with(struct drawing *drawing, char pattern, enum role role);

// Fills what `box` touches with `pattern`, which moves on by `shift` from row to row.
void drawing_hatch(struct drawing *drawing, struct box box, const char *pattern, int shift,
                   enum role role);

// Sprites face right, and are mirrored to face left.
void drawing_sprite(struct drawing *drawing, const char *name, vec2 at, bool mirrored,
                    enum role role);

void drawing_mark(struct drawing *drawing, vec2 at, const char *text, enum role role); // centred

// Text that keeps its place in the panel, whatever the camera does: a heading or a key. It starts
// at that cell; a negative column or row counts from the far side, and the text then ends there.
void drawing_caption(struct drawing *drawing, int column, int row, const char *text,
                     enum role role);

// Goes near `at`, toward `side` if there is room, where it hides least and no other label.
// Earlier labels choose first, and one with nowhere to go is left out.
void drawing_label(struct drawing *drawing, vec2 at, vec2 side, const char *text, enum role role);

// A bar of a round length at that scale, with its name, in at most `room` columns at the top left
// of the panel. Returns the column after it.
int drawing_scale_bar(struct drawing *drawing, double scale, int room);

#endif
