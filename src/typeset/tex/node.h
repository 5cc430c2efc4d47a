// The tree of a parsed equation.
#ifndef TYPESET_TEX_NODE_H
#define TYPESET_TEX_NODE_H

#include "typeset/tex/name.h"

enum tex_kind {
    NODE_NUMBER,   // `value`, spelled `digits`
    NODE_CONSTANT, // `word`
    NODE_SYMBOL,   // `name`
    NODE_LIST,     // children joined by commas or \quad
    NODE_CHAIN,    // children joined by relations
    NODE_SUM,      // children joined by signs; the first may have one too
    NODE_PRODUCT,  // children joined by \cdot, / or nothing
    NODE_FRACTION, // `first` over the next
    NODE_POWER,    // `first` to the power `upper`
    NODE_DEGREES,  // `first`
    NODE_ROOT,     // `first`
    NODE_GROUP,    // `first` between `word` and `close`
    NODE_CALL,     // `word` of `first`, which may be a list, to the power `upper` if there is one
    NODE_OF,       // x(t): the symbol `first` at the group that is next
    NODE_SERIES,   // the sum of `first`, from `lower` to `upper` if they are there
};

struct tex_node {
    enum tex_kind kind;
    struct tex_node *first, *next; // the first child and the next sibling
    struct tex_node *lower, *upper;
    const struct word *joint; // what joins it to the sibling before; or NULL
    enum gap gap;             // the space before it in the source
    const struct word *word, *close;
    bool bracketed;  // a call whose argument was written in brackets
    bool derivative; // dx/dt, which must not be worked out as a quotient of products
    double value;
    struct buf digits;
    struct name name;
    struct tex_node *older; // every node of an equation is on one list, to be freed
};

struct tex {
    struct tex_node *root, *newest;
    const struct word *stop; // the comma or full stop that ends it; or NULL
};

struct tex_node *node_new(struct tex *tex, enum tex_kind kind, struct tex_node *first);
bool node_is_symbol(const struct tex_node *node, const char *key);
bool node_is_text(const struct tex_node *node);
bool node_is_leaf(const struct tex_node *node);
int node_count_arguments(const struct tex_node *call);

#endif
