// A symbol's name: a letter with its Delta, accent, subscript and primes.
#ifndef TYPESET_TEX_NAME_H
#define TYPESET_TEX_NAME_H

#include "typeset/tex/token.h"

// The arrays are indexed by `unicode`.
struct name {
    struct buf key;      // the spelling that look-ups get
    struct buf shown[2]; // with its subscript, unless that is compound
    struct buf below[2]; // a compound subscript, such as n+1
    struct buf mathml;   // one element
    bool bare;           // one letter and nothing more
};

bool name_starts(const struct token *token);

// Reads one name into a zeroed struct and steps past it. Free it even after a failure.
bool name_read(const struct token **at, struct name *name, struct error *error);
void name_free(struct name *name);

#endif
