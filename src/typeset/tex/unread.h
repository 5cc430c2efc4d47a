// Bad TeX, shown as it was written with a warning beside it.
#ifndef TYPESET_TEX_UNREAD_H
#define TYPESET_TEX_UNREAD_H

#include "typeset/tex/box.h"
#include "typeset/tex/node.h"

struct tex_box unread_draw(const struct tex *tex, bool unicode, int width);
void unread_add_linear(struct buf *out, const struct tex *tex, bool unicode);

#endif
