// Pictures of runs, as cells, and questions about them.
#ifndef TESTS_PICTURES_H
#define TESTS_PICTURES_H

#include "sim/picture.h"
#include "sim/recording.h"

void pictures_record(struct recording *recording, const char *scene, const char *settings);
unsigned pictures_overlay(const struct recording *recording, const char *name);

// The rectangle round the cells of that role whose glyph is among `glyphs`, and how many there are.
struct extent {
    int left, right, top, bottom, count;
};

struct extent pictures_extent(struct grid grid, enum role role, const char *glyphs);

#endif
