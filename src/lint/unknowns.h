// The symbols and derivatives of a derivation, and what its expressions come to for given values.
#ifndef LINT_UNKNOWNS_H
#define LINT_UNKNOWNS_H

#include "typeset/tex/node.h"

enum { UNKNOWNS_MAX = 64 }; // so a set of them is the bits of a uint64_t

struct expression {
    const struct tex_node *node; // NULL for none
    uint64_t uses;               // the unknowns in it
};

struct unknown {
    char *key, *shown;
    int order;                 // of a derivative; 0 for a symbol
    struct expression operand; // of a derivative by time
    struct expression formula; // in t, that a symbol has been given
};

// A zeroed one is empty.
struct unknowns {
    struct unknown list[UNKNOWNS_MAX];
    int count;
    bool overflowed;
    uint64_t time;      // the bit of t
    long look_ups;      // so far: a measure of work
    long look_up_limit; // past which nothing has a value
};

static inline uint64_t unknown_bit(int index)
{
    return (uint64_t)1 << index;
}

// Rewrites part of `tex`, which must outlive the table, so that each symbol and derivative in it
// is an unknown. It can then be worked out, but no longer shown.
struct expression unknowns_read(struct unknowns *unknowns, struct tex *tex,
                                const struct tex_node *part);
void unknowns_free(struct unknowns *unknowns);

int unknowns_alone(struct expression expression); // the unknown that is all of it, or -1

// Lets `symbol` be differentiated, if the formula depends on t and not on the symbol itself.
void unknowns_offer_formula(struct unknowns *unknowns, int symbol, struct expression formula);
void unknowns_forget_formulas(struct unknowns *unknowns);

uint64_t unknowns_derivatives(const struct unknowns *unknowns);
uint64_t unknowns_timed(const struct unknowns *unknowns); // t, and all that has a formula in it

bool unknowns_can_work_out(struct unknowns *unknowns, struct expression expression);
double unknowns_value(struct unknowns *unknowns, const struct tex_node *node,
                      const double *values); // or NaN

char *unknowns_show(const struct tex_node *node); // on one line, before it is read; caller frees

#endif
