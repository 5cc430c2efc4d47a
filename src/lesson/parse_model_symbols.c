// The TeX symbols of a model's quantities.
#include "base/mem.h"
#include "lesson/parse_model.h"
#include "typeset/tex/tex.h"

#include <stdlib.h>
#include <string.h>

static const struct model_definition *symbol_owner(struct model *model, const char *symbol)
{
    for (int i = 0; i < model->definition_count; i++) {
        const struct model_definition *definition = &model->definitions[i];
        if (strcmp(definition->kind == DEFINED_TIME ? "t"
                                                    : model_quantity(model, definition)->symbol,
                   symbol) == 0)
            return definition;
    }
    return NULL;
}

void parse_model_symbol(const struct model_entry *entry, const struct field *field)
{
    char *written = mem_string(field->value + strspn(field->value, "$"));
    written[strcspn(written, "$")] = '\0';
    char *symbol = model_keep(entry->model, tex_symbol(written));
    const struct model_definition *owner = symbol ? symbol_owner(entry->model, symbol) : NULL;
    if (!symbol || strlen(symbol) >= SYMBOL_SIZE)
        problems_add(entry->fields->problems, field->line,
                     "'%.40s' is not one symbol, such as k, k_p, \\theta or \\dot x", written);
    else if (owner)
        problems_add(entry->fields->problems, field->line, "%s is already the symbol of %s", symbol,
                     owner->name);
    else
        model_quantity(entry->model, entry->definition)->symbol = symbol;
    free(written);
}

// A name that is spelled like a symbol, such as x, k_p or theta, has it unless another does.
void parse_model_guess_symbol(struct model *model, const struct model_definition *definition)
{
    struct quantity *quantity = model_quantity(model, definition);
    int letters = (int)strcspn(quantity->name, "_");
    const char *subscript = quantity->name + letters;
    if (*quantity->symbol || (*subscript && strchr(subscript + 1, '_')))
        return;
    char *written = buf_format(*subscript ? "%s%.*s_{%s}" : "%s%.*s%s", letters > 1 ? "\\" : "",
                               letters, quantity->name, subscript + (*subscript != '\0'));
    char *symbol = model_keep(model, tex_symbol(written));
    if (symbol && strlen(symbol) < SYMBOL_SIZE && !symbol_owner(model, symbol))
        quantity->symbol = symbol;
    free(written);
}
