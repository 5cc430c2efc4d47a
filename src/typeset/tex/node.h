// The tree of a parsed equation.
#ifndef TYPESET_TEX_NODE_H
#define TYPESET_TEX_NODE_H

#include "typeset/tex/name.h"

enum tex_kind {
    NODE_EMPTY,    // as before the "=" that starts a row
    NODE_NUMBER,   // `value`, spelled `text`
    NODE_CONSTANT, // `word`
    NODE_SYMBOL,   // `name`
    NODE_LIST,     // children joined by commas or \quad
    NODE_CHAIN,    // children joined by relations
    NODE_SUM,      // children joined by signs; the first may have one too
    NODE_PRODUCT,  // children joined by \cdot, / or nothing
    NODE_FRACTION, // `first` over the next
    NODE_POWER,    // `first` to the power `upper`
    NODE_SCRIPTS,  // `first` with `lower`, and `upper` if there is one
    NODE_POSTFIX,  // `first` and then `word`: degrees, a prime or a factorial
    NODE_ROOT,     // `first`, of index `upper` if there is one
    NODE_GROUP,    // `first` between `word` and `close`
    NODE_CALL,     // `word` of `first`, which may be a list, with any `lower` and `upper`
    NODE_OF,       // x(t): the symbol `first` at the group that is next
    NODE_SERIES,   // `word`, such as a sum, of `first`, with any limits `lower` and `upper`
    NODE_ACCENT,   // `word` over `first`, which is more than a letter
    NODE_MARKED,   // `first` with the brace or frame `word`, and any labels `lower` and `upper`
    NODE_TABLE,    // children that are rows, in `layout`; `text` has an array's l, c and r
    NODE_ROW,      // children that are cells; in lines, an equation and then its remarks
};

struct tex_node {
    enum tex_kind kind;
    struct tex_node *first, *next; // the first child and the next sibling
    struct tex_node *lower, *upper;
    const struct word *joint; // what joins it to the sibling before; or NULL
    struct tex_node *label;   // what stands over that; or NULL
    enum gap gap;             // the space before it in the source
    const struct word *word, *close;
    bool bracketed;  // a call whose argument was written in brackets
    bool derivative; // dx/dt, which must not be worked out as a quotient of products
    bool shown_only; // it has no value, though others of its kind do
    bool braced;     // written in braces that were not an argument's
    bool as_written; // gets no bracket or sign that TeX would not show
    bool starts_row; // the author broke the row at its joint
    bool prose;      // text that is words or a unit, not the name of a quantity
    enum table_layout layout;
    double value;
    struct buf text; // also the name that \operatorname gave
    struct name name;
    struct tex_node *older; // every node of an equation is on one list, to be freed
};

struct tex {
    struct tex_node *root, *newest;
    const struct word *stop; // the comma or full stop that ends it; or NULL
    char *fault;             // or NULL
    char *unread;            // the source, if the fault left no tree to show; or NULL
};

struct tex_node *node_new(struct tex *tex, enum tex_kind kind, struct tex_node *first);
bool node_is_symbol(const struct tex_node *node, const char *key);
bool node_is_text(const struct tex_node *node);
bool node_is_whole_number(const struct tex_node *node); // written in digits alone
bool node_is_leaf(const struct tex_node *node);
bool node_is_differential(const struct tex_node *node); // it starts with the d of dt
bool node_is_lines(const struct tex_node *node);
bool node_is_remark(const struct tex_node *node); // it starts with text
bool node_has_vector(const struct tex_node *node);
const struct tex_node *node_unboxed(const struct tex_node *node);
void node_add_operator_name(struct buf *out, const struct tex_node *node, bool unicode);
int node_count_arguments(const struct tex_node *call);

#endif
