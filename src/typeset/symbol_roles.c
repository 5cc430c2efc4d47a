#include "typeset/symbol_roles.h"

#include "base/mem.h"
#include "typeset/tex/tex.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add(struct symbol_roles *roles, const char *symbol, enum role role)
{
    if (!symbol || strlen(symbol) >= SYMBOL_SIZE || roles->count == SYMBOL_ROLES_MAX ||
        symbol_roles_find(roles, symbol, ROLE_COUNT) != ROLE_COUNT)
        return;
    struct symbol_role *added = &roles->list[roles->count++];
    snprintf(added->symbol, sizeof added->symbol, "%s", symbol);
    added->role = role;
}

void symbol_roles_add(struct symbol_roles *roles, const char *prose, enum role role)
{
    const char *start = NULL, *end = NULL;
    for (; (start = strchr(prose, '$')) && (end = strchr(start + 1, '$')); prose = end + 1) {
        char *source = mem_substring(start + 1, (size_t)(end - start - 1));
        char *symbol = tex_symbol(source);
        add(roles, symbol, role);
        free(symbol);
        free(source);
    }
}

void symbol_roles_merge(struct symbol_roles *roles, const struct symbol_roles *more)
{
    for (int i = 0; i < more->count; i++)
        add(roles, more->list[i].symbol, more->list[i].role);
}

enum role symbol_roles_find(const struct symbol_roles *roles, const char *symbol,
                            enum role otherwise)
{
    for (int i = 0; roles && symbol && i < roles->count; i++)
        if (strcmp(roles->list[i].symbol, symbol) == 0)
            return roles->list[i].role;
    return otherwise;
}
