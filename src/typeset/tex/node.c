#include "typeset/tex/node.h"

#include "base/mem.h"
#include "base/text.h"
#include "typeset/tex/tex.h"

#include <stdlib.h>
#include <string.h>

struct tex_node *node_new(struct tex *tex, enum tex_kind kind, struct tex_node *first)
{
    struct tex_node *node = mem_alloc(1, sizeof *node);
    *node = (struct tex_node){.kind = kind, .first = first, .older = tex->newest};
    tex->newest = node;
    return node;
}

void tex_free(struct tex *tex)
{
    while (tex && tex->newest) {
        struct tex_node *node = tex->newest;
        tex->newest = node->older;
        buf_free(&node->digits);
        name_free(&node->name);
        free(node);
    }
    free(tex);
}

bool node_is_symbol(const struct tex_node *node, const char *key)
{
    return node->kind == NODE_SYMBOL && strcmp(buf_text(&node->name.key), key) == 0;
}

bool node_is_text(const struct tex_node *node)
{
    return node->kind == NODE_SYMBOL && text_starts_with(buf_text(&node->name.key), "\\text");
}

bool node_is_leaf(const struct tex_node *node)
{
    return !node->first;
}

int node_count_arguments(const struct tex_node *call)
{
    if (call->first->kind != NODE_LIST)
        return 1;
    int count = 0;
    for (const struct tex_node *node = call->first->first; node; node = node->next)
        count++;
    return count;
}
