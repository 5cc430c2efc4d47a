// The JavaScript templates in data/matter/. A line that starts with "/* " is not copied:
// "/* include FILE */" stands for that file, "/* heart */" and "/* end */" enclose what a lesson
// shows, and the rest are for ESLint. What lies between "/* if NAME... */" and "/* endif */" is
// copied only if one of those parameters is off its default. It may have an "/* else */", but no
// other "if".
#ifndef SIM_TEMPLATE_H
#define SIM_TEMPLATE_H

#include "base/buf.h"
#include "sim/setup.h"

const char *template_text(const char *name); // as it stands
void template_add(struct buf *out, const char *name, const struct setup *setup);
void template_add_excerpt(struct buf *out, const char *name, const struct setup *setup);

bool template_reads(const char *text, const char *setting); // as settings.NAME

#endif
