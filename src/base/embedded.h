// Files compiled into the program: sprites, glyph tables and the source of the laws.
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

struct embedded_file {
    const char *path; // from the top of the source tree
    const char *text;
};

// Generated from the Makefile's embedded_files; a NULL path ends it.
extern const struct embedded_file embedded_files[];

const char *embedded_text(const char *path); // which must be one of them

#endif
