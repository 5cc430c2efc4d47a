// The symbols that a picture shows, so that the text can give each the same colour.
#ifndef TYPESET_SYMBOL_ROLES_H
#define TYPESET_SYMBOL_ROLES_H

#include "render/grid.h"

enum { SYMBOL_ROLES_MAX = 32, SYMBOL_SIZE = 32 };

// Plain data; a zeroed one is empty. Symbols are spelled as tex_symbol gives them.
struct symbol_roles {
    struct symbol_role {
        char symbol[SYMBOL_SIZE];
        enum role role;
    } list[SYMBOL_ROLES_MAX];
    int count;
};

// Notes each $symbol$ of the prose. A symbol keeps its first role; past the limits it has none.
void symbol_roles_add(struct symbol_roles *roles, const char *prose, enum role role);

void symbol_roles_merge(struct symbol_roles *roles, const struct symbol_roles *more);

enum role symbol_roles_find(const struct symbol_roles *roles, const char *symbol,
                            enum role otherwise); // `roles` and `symbol` may be NULL

#endif
