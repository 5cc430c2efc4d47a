// Listing the symbols of an equation.
#include "typeset/tex/node.h"
#include "typeset/tex/tex.h"

struct symbol_visit {
    void (*each)(void *context, const char *symbol);
    void *context;
};

// e^2 is the square of a symbol, but e^x is the exponential.
static bool is_exponential(const struct tex_node *node)
{
    return node->kind == NODE_POWER && node_is_symbol(node->first, "e") &&
           node->upper->kind != NODE_NUMBER;
}

// The parser bounds the depth. The lower limit of a sum names only its index.
static void visit(const struct tex_node *node, bool derivative, struct symbol_visit to)
{
    for (; node; node = node->next) {
        if (node->kind == NODE_SYMBOL && !node_is_text(node) &&
            !(derivative && node_is_differential(node)))
            to.each(to.context, buf_text(&node->name.key));
        bool integral = node->kind == NODE_SERIES && node->word->meaning == MEANS_INTEGRAL;
        if (integral)
            visit(node->lower, derivative, to);
        if (!is_exponential(node))
            visit(node->first, derivative || node->derivative || integral, to);
        if (node->kind != NODE_POWER || !node_has_vector(node) || !node_is_symbol(node->upper, "T"))
            visit(node->upper, derivative, to);
    }
}

void tex_each_symbol(const struct tex *tex, void (*each)(void *context, const char *symbol),
                     void *context)
{
    visit(tex->root, false, (struct symbol_visit){each, context});
}
