// The true shapes of sprites and marks. In a file of art, the shape of NAME is the section
// NAME.svg. Each of its lines is a word and an SVG path, in columns from the anchor, with y down.
// The word is `line`, or says how the path is filled: `solid`, `tint` or `paper`. A section headed
// "NAME.svg SCALE OTHER [DEGREES]" is OTHER's shape, scaled and turned to the left.
#ifndef RENDER_SVG_ART_H
#define RENDER_SVG_ART_H

#include "render/svg.h"

struct svg_art {
    const char *file, *name;
    vec2 at;       // px
    double column; // px
    bool mirrored;
    enum role role; // a ghost is pale, with a broken edge
};

bool svg_art_draw(const struct svg *svg, struct svg_art art); // false if it has no shape

#endif
