// Working out an equation, or any part of it.
#ifndef TYPESET_TEX_EVALUATE_H
#define TYPESET_TEX_EVALUATE_H

#include "typeset/tex/node.h"
#include "typeset/tex/tex.h"

struct worked {
    double value;    // NaN if there is none
    bool impossible; // whatever the values: an unknown symbol, or something only for display
    bool has_symbols, changed, moving, tiny;
    const char *fault, *culprit; // why there is no value, and the symbol or function to blame
};

struct worked evaluate_node(const struct tex_node *node, const struct tex_symbols *symbols);
bool evaluate_look_up(const struct tex_node *symbol, const struct tex_symbols *symbols,
                      struct tex_value *found);

// The same, but impossible for what a number cannot stand for in a derivation: words, a transpose,
// or a vector that is more than added and scaled.
struct worked evaluate_scalars(const struct tex_node *node, const struct tex_symbols *symbols);
bool evaluate_report(struct worked worked, double *value, struct error *error);

// The part of an equation to work out, or NULL. Any siblings after it are compared with it.
const struct tex_node *evaluate_part(const struct tex *tex);
bool evaluate_holds(double left, const struct word *comparison, double right);

#endif
