// Symbols for the tests, and equations as text that is valid until the next call.
#ifndef TESTS_TYPESET_FIXTURE_H
#define TESTS_TYPESET_FIXTURE_H

#include "typeset/tex/tex.h"

#include <check.h>
#include <string.h>

struct known {
    const char *symbol; // NULL ends a table
    struct tex_value is;
};

static inline bool known_look_up(void *table, const char *symbol, struct tex_value *found)
{
    for (const struct known *known = table; known->symbol; known++)
        if (strcmp(known->symbol, symbol) == 0) {
            *found = known->is;
            return true;
        }
    return false;
}

static inline struct tex *parsed(const char *source)
{
    struct error error;
    struct tex *tex = tex_parse(source, &error);
    ck_assert_msg(tex, "%s: %s", source, error.text);
    return tex;
}

static inline struct grid typeset(const char *source, struct known *table, bool unicode, int width)
{
    struct tex *tex = parsed(source);
    struct tex_symbols symbols = {known_look_up, table, NULL};
    struct grid grid =
        tex_typeset(tex, table ? &symbols : NULL, (struct tex_style){unicode, width});
    tex_free(tex);
    return grid;
}

static inline const char *shown(const char *source, struct known *table, bool unicode, int width)
{
    static struct buf text;
    struct grid grid = typeset(source, table, unicode, width);
    buf_clear(&text);
    grid_print(grid, &text);
    grid_free(&grid);
    return buf_text(&text);
}

static inline const char *linear(const char *source, struct known *table, bool unicode)
{
    static struct buf text;
    struct tex *tex = parsed(source);
    struct tex_symbols symbols = {known_look_up, table, NULL};
    buf_clear(&text);
    tex_add_linear(&text, tex, table ? &symbols : NULL, unicode);
    tex_free(tex);
    return buf_text(&text);
}

#endif
