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
        buf_free(&node->text);
        name_free(&node->name);
        free(node);
    }
    if (tex) {
        free(tex->fault);
        free(tex->unread);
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

bool node_is_whole_number(const struct tex_node *node)
{
    return node->kind == NODE_NUMBER && !strpbrk(node->text.data, ".,");
}

bool node_is_leaf(const struct tex_node *node)
{
    return !node->first;
}

bool node_is_differential(const struct tex_node *node)
{
    if (node->kind == NODE_PRODUCT && node->first->next->joint)
        return false;
    const struct tex_node *d = node->kind == NODE_PRODUCT ? node->first : node;
    d = d->kind == NODE_POWER ? d->first : d;
    return node_is_symbol(d, "d") || node_is_symbol(d, "\\text{d}") ||
           word_is(d->word, "\\partial");
}

bool node_is_lines(const struct tex_node *node)
{
    return node->kind == NODE_TABLE && node->layout == LAYOUT_LINES;
}

bool node_is_remark(const struct tex_node *node)
{
    while (node->kind == NODE_LIST || node->kind == NODE_CHAIN || node->kind == NODE_SUM ||
           node->kind == NODE_PRODUCT || node->kind == NODE_GROUP || node->kind == NODE_OF)
        node = node->first;
    return node_is_text(node);
}

bool node_has_vector(const struct tex_node *node)
{
    for (const struct tex_node *child = node->first; child; child = child->next)
        if (node_has_vector(child))
            return true;
    return node->name.vector || node->kind == NODE_TABLE || word_is(node->word, "\\vec") ||
           word_is(node->word, "\\nabla");
}

const struct tex_node *node_unboxed(const struct tex_node *node)
{
    while (word_is(node->word, "\\boxed"))
        node = node->first;
    return node;
}

void node_add_operator_name(struct buf *out, const struct tex_node *node, bool unicode)
{
    if (node->text.length)
        tex_add_unit(out, node->text.data, unicode);
    else
        buf_add(out, word_shown(node->word, unicode));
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
