#include "expr/system.h"

#include "base/mem.h"

#include <stdlib.h>
#include <string.h>

static int operand_count(const struct expr_node *node)
{
    return expr_operations[node->op].operand_count;
}

static int append(struct expr_system *system, struct expr_node node, int level)
{
    if (system->count == EXPR_MAX_SYSTEM)
        return -1;
    system->levels = mem_grow(system->levels, (size_t)system->count, sizeof *system->levels);
    system->levels[system->count] = level;
    *MEM_APPEND(system->nodes, system->count) = node;
    return system->count - 1;
}

int expr_add_input(struct expr_system *system, int level)
{
    return append(system, (struct expr_node){.op = EXPR_NAME}, level);
}

static int find_or_append(struct expr_system *system, struct expr_node node)
{
    if (node.op == EXPR_POWER && system->nodes[node.operands[1]].number == 2)
        node = (struct expr_node){EXPR_MULTIPLY, .operands = {node.operands[0], node.operands[0]}};
    int level = 0, latest = 0;
    for (int i = 0; i < operand_count(&node); i++) {
        int operand = node.operands[i];
        level = system->levels[operand] > level ? system->levels[operand] : level;
        latest = operand > latest ? operand : latest;
    }
    for (int i = latest; i < system->count; i++) {
        const struct expr_node *other = &system->nodes[i];
        if (other->op == node.op && other->number == node.number &&
            memcmp(other->operands, node.operands, sizeof node.operands) == 0)
            return i;
    }
    return append(system, node, level);
}

int expr_join(struct expr_system *system, const struct expr *part, const int *nodes)
{
    int *joined = mem_alloc((size_t)part->count, sizeof *joined), last = 0;
    for (int i = 0; i < part->count && last >= 0; i++) {
        const struct expr_node *written = &part->nodes[i];
        struct expr_node node = {written->op, .number = written->number};
        for (int k = 0; k < operand_count(written); k++)
            node.operands[k] = joined[written->operands[k]];
        last = joined[i] =
            written->op == EXPR_NAME ? nodes[written->slot] : find_or_append(system, node);
    }
    free(joined);
    return last;
}

void expr_load_numbers(const struct expr_system *system, double *values)
{
    for (int i = 0; i < system->count; i++)
        if (system->nodes[i].op == EXPR_NUMBER)
            values[i] = system->nodes[i].number;
}

void expr_system_free(struct expr_system *system)
{
    free(system->nodes);
    free(system->levels);
}

struct expr_pass expr_select(const struct expr_system *system, int level, const int *wanted,
                             int count)
{
    bool *needed = mem_alloc((size_t)system->count, sizeof *needed);
    for (int i = 0; i < count; i++)
        needed[wanted[i]] = true;
    for (int i = system->count - 1; i >= 0; i--)
        for (int k = 0; needed[i] && k < operand_count(&system->nodes[i]); k++)
            needed[system->nodes[i].operands[k]] = true;
    struct expr_pass pass = {0};
    for (int i = 0; i < system->count; i++) {
        const struct expr_node *node = &system->nodes[i];
        const int *from = node->operands;
        if ((needed[i] || !wanted) && system->levels[i] == level && operand_count(node) > 0)
            *MEM_APPEND(pass.list, pass.count) = (struct expr_instruction){
                (uint16_t)node->op,
                (uint16_t)i,
                {(uint16_t)from[0], (uint16_t)from[1], (uint16_t)from[2]}};
    }
    free(needed);
    return pass;
}
