// The relations of an equation, for checking a derivation.
#include "typeset/tex/evaluate.h"

#include "base/mem.h"

struct relation_list {
    struct tex_relation *all;
    int count, row;
    bool implied;
    const struct tex_node *above; // the side that a row which starts with a relation goes on from
};

static void add_relations(struct relation_list *list, const struct tex_node *node);

// "\text{if } x = 0" is one, and "\text{miss} = 0" is not.
static bool is_remark(const struct tex_node *node)
{
    return node_is_remark(node) &&
           (node->kind != NODE_CHAIN || !node_is_text(node->first) || node->first->prose);
}

static void add_chain(struct relation_list *list, const struct tex_node *chain)
{
    const struct tex_node *left = chain->first->kind == NODE_EMPTY ? list->above : chain->first;
    for (const struct tex_node *right = chain->first->next; right; right = right->next) {
        bool continues = list->count > 0 && list->all[list->count - 1].right == left;
        if (left)
            *MEM_APPEND(list->all, list->count) = (struct tex_relation){
                right->joint->name, left, right, list->row, continues, list->implied};
        left = right;
    }
    list->above = left;
}

// Where a row has several equations, it is not clear which one the next row goes on from.
static void add_lines(struct relation_list *list, const struct tex_node *lines)
{
    for (const struct tex_node *row = lines->first; row; row = row->next) {
        list->row += row != lines->first;
        add_relations(list, row->first);
        for (const struct tex_node *cell = row->first->next; cell; cell = cell->next) {
            if (is_remark(cell) || (cell->kind != NODE_CHAIN && cell->kind != NODE_LIST))
                continue;
            list->above = NULL;
            add_relations(list, cell);
            list->above = NULL;
        }
    }
}

static void add_relations(struct relation_list *list, const struct tex_node *node)
{
    node = node_unboxed(node);
    if (node->kind == NODE_GROUP && node_is_lines(node->first))
        node = node->first;
    if (node_is_lines(node)) {
        add_lines(list, node);
    } else if (node->kind == NODE_CHAIN) {
        add_chain(list, node);
    } else if (node->kind == NODE_LIST) {
        for (const struct tex_node *item = node->first; item; item = item->next) {
            list->implied |= word_is(item->joint, "\\Rightarrow") ||
                             word_is(item->joint, "\\Leftrightarrow") ||
                             word_is(item->joint, "\\therefore");
            if (item == node->first || !is_remark(item))
                add_relations(list, item);
        }
    } else if (node->kind != NODE_EMPTY) {
        list->above = node;
    }
}

struct tex_relation *tex_list_relations(const struct tex *tex, int *count)
{
    struct relation_list list = {.row = 1};
    if (!tex->fault)
        add_relations(&list, tex->root);
    *count = list.count;
    return list.all;
}
