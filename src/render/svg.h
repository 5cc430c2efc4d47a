// Writing SVG: what pictures and plots share. Points are in pixels from the top left. It uses no
// ids, scripts or style sheets, so many can stand in one page, and editors can import one.
#ifndef RENDER_SVG_H
#define RENDER_SVG_H

#include "physics/vec2.h"
#include "render/palette.h"

#include <stdbool.h>

enum { SVG_FONT = 11, SVG_LINE = 14 }; // px: the size of a letter, and from line to line

struct svg {
    struct buf *out;
    const struct palette *palette; // NULL is the usual one
    vec2 size;                     // px
};

// The outermost element, on white. `description` is read out in place of it.
void svg_begin(const struct svg *svg, const char *description);
// A part with its own origin, outside which nothing shows.
struct svg svg_window(const struct svg *svg, vec2 corner, vec2 size);
void svg_end(const struct svg *svg); // of either

struct svg_colour {
    char text[8]; // "#0087ff"
};

// A strength of 1 is the role's colour, and 0 is white.
struct svg_colour svg_colour(const struct svg *svg, enum role role, double strength);

struct svg_stroke {
    enum role role;
    double width;       // px
    const char *dashes; // as stroke-dasharray takes them; or NULL
};

void svg_add_stroke(const struct svg *svg, struct svg_stroke stroke); // as a tag's attributes

bool svg_is_near(const struct svg *svg, vec2 point); // finite, and not so far off as to be useless

// Any point is safe, and one that is not finite breaks the line.
void svg_path(const struct svg *svg, const vec2 *points, int count, struct svg_stroke stroke);
void svg_line(const struct svg *svg, vec2 from, vec2 to, struct svg_stroke stroke);
void svg_head(const struct svg *svg, vec2 tip, vec2 way, double length,
              enum role role); // an arrow's
void svg_box(const struct svg *svg, vec2 corner, vec2 other, struct svg_colour fill);
void svg_hatch(const struct svg *svg, vec2 low, vec2 high, enum role role); // with slanting lines

struct svg_font {
    enum role role;
    int side;    // the text runs right of its point if 1, left if -1, and is centred if 0
    bool backed; // with a patch that dims what is under it
    double size; // px; 0 is SVG_FONT
};

// `at` is level with the middle of the letters. After one letter, "_" starts a short subscript.
void svg_text(const struct svg *svg, vec2 at, const char *text, struct svg_font font);
double svg_text_width(const char *text); // px, roughly, at SVG_FONT

#endif
