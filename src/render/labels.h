// Labels are placed last, when it is known what each would hide.
#ifndef RENDER_LABELS_H
#define RENDER_LABELS_H

#include "render/drawing.h"

void labels_draw(struct grid grid, const struct drawing *drawing);

#endif
