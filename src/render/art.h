// Embedded files of art: the glyph tables in data/art/, and each scene's sprites.
#ifndef RENDER_ART_H
#define RENDER_ART_H

// Such a file is a preface, then sections that each start with a line "== NAME" and end at the
// next line that starts with "==". Returns what follows NAME, which must be in the file.
const char *art_section(const char *path, const char *name);

const char *art_find(const char *path, const char *name); // the same; NULL if it is not there

const char *art_next_line(const char *line);

#endif
