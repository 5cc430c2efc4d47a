// A symbol's name: a letter with its style, Delta, accents, subscript, primes and star.
#ifndef TYPESET_TEX_NAME_H
#define TYPESET_TEX_NAME_H

#include "typeset/tex/token.h"

// The arrays are indexed by `unicode`.
struct name {
    struct buf key;           // the spelling that look-ups get
    struct buf shown[2];      // with its subscript, unless that is compound
    struct buf below[2];      // a compound subscript, such as n+1
    struct buf mathml;        // one element
    const struct word *style; // or NULL
    bool vector;              // bold, or under an arrow
    bool bare;                // one letter and nothing more
};

enum { NAME_MAX_ACCENTS = 2, NAME_MAX_BRACES = 4 };

struct name_parts {
    const struct word *accents[NAME_MAX_ACCENTS]; // the outer one first
    const struct token *letter;
    const struct token *subscript; // the first of its tokens
    int accent_count, brace_count, subscript_length, primes;
    bool delta, star;
};

void name_add_mathml(struct buf *out, const struct name_parts *parts);

bool name_starts(const struct token *token);

// Reads one name into a zeroed struct and steps past it. Free it even after a failure.
// It stops before a subscript that is more than a row of letters, digits and signs.
bool name_read(const struct token **at, struct name *name, struct error *error);
void name_free(struct name *name);

#endif
