// A rectangle of character cells. Everything on the screen is drawn into one first.
#ifndef RENDER_GRID_H
#define RENDER_GRID_H

#include "base/buf.h"

// What a cell means. The terminal picks its look; no meaning may rest on colour alone.
enum role {
    ROLE_PLAIN,
    ROLE_STRONG,  // bold
    ROLE_BAR,     // reversed: the title bar and the chosen row
    ROLE_KEY,     // a key or a name to type
    ROLE_FRAME,   // rules and axes
    ROLE_CHANGED, // the parameter that differs from the baseline; reversed
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_BODY,     // what moves, its curve in a plot and its column in the table
    ROLE_SECOND,   // another body, or a second signal
    ROLE_GHOST,    // the baseline run
    ROLE_TARGET,   // targets and theory curves
    ROLE_FORCE,    // forces and torques
    ROLE_VELOCITY, // velocities and spins
    ROLE_ANGLE,    // a named angle
    ROLE_LENGTH,   // a named length
    ROLE_GUIDE,    // construction lines
    ROLE_SCENERY,  // water, ground and walls
    ROLE_EMPHASIS, // underlined: more terminals have that than italics
    ROLE_COUNT
};

enum { CELL_COVERED = 0, CELL_MARKS = 2 };

struct cell {
    uint32_t glyph;             // CELL_COVERED in the right half of a wide character
    uint32_t marks[CELL_MARKS]; // combining characters, or 0
    enum role role;
};

// Either owns its cells (grid_new) or is a window on another grid's (grid_view).
// Drawing outside it is ignored.
struct grid {
    struct cell *cells;
    int width, height, stride;
};

struct grid grid_new(int width, int height); // blank
void grid_free(struct grid *grid);
struct grid grid_view(struct grid grid, int x, int y, int width, int height); // clipped

struct cell *grid_at(struct grid grid, int x, int y); // NULL outside
void grid_put(struct grid grid, int x, int y, uint32_t glyph, enum role role);
void grid_fill(struct grid grid, uint32_t glyph, enum role role);
void grid_copy(struct grid to, int x, int y, struct grid from);

// Both return the column after the text. Control characters are drawn as '?'.
int grid_text(struct grid grid, int x, int y, const char *text, enum role role);
int grid_textf(struct grid grid, int x, int y, enum role role, const char *format, ...)
    PRINTF_LIKE(5);

void grid_print(struct grid grid, struct buf *out); // a line a row, without trailing spaces

#endif
