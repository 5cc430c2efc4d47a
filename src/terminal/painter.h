// Curses, used to turn each frame into the bytes that bring the screen up to date.
//
// It writes to a scratch file and never to the terminal, because it retries a blocked write for
// ever, deaf to keys and signals, and does not say how much it wrote.
#ifndef TERMINAL_PAINTER_H
#define TERMINAL_PAINTER_H

#include "base/error.h"
#include "render/palette.h"

struct painter;

// NULL if terminfo has no such entry, which `known` tells, or the cursor cannot be moved.
struct painter *painter_open(const char *name, bool *known);
void painter_close(struct painter *painter);

bool painter_is_ansi(const struct painter *painter);
enum colours painter_colours(const struct painter *painter);            // the most that it can use
void painter_add_enter(const struct painter *painter, struct buf *out); // to the full screen
void painter_add_leave(const struct painter *painter, struct buf *out); // and back, from any state

// No more are used than the terminal and NO_COLOR allow. The palette must outlive the painter.
void painter_set_colours(struct painter *painter, const struct palette *palette,
                         enum colours colours);

// The next frame is drawn whole, at this size.
void painter_restart(struct painter *painter, int width, int height);
void painter_add_frame(struct painter *painter, struct grid screen, int x, int y, struct buf *out);

#endif
