// The `where`, `unit` and `means` lines, which say what the symbols of a step's equations mean.
#include "base/mem.h"
#include "base/text.h"
#include "lesson/parse.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// The step's entry for the TeX before `equals`, made if need be; NULL if that is not one symbol.
static struct symbol *entry_for(struct step *step, const struct field *field, const char *equals)
{
    char *written = mem_substring(field->value, (size_t)(equals - field->value));
    for (char *dollar = written; (dollar = strchr(dollar, '$'));)
        *dollar = ' ';
    char *tex = tex_symbol(text_trim(written));
    free(written);
    if (!tex)
        return NULL;
    for (int i = 0; i < step->symbol_count; i++) {
        if (strcmp(step->symbols[i].tex, tex) == 0) {
            free(tex);
            return &step->symbols[i];
        }
    }
    struct symbol *symbol = MEM_APPEND(step->symbols, step->symbol_count);
    *symbol = (struct symbol){.tex = tex, .line = field->line};
    return symbol;
}

static bool read_line(struct step *step, const struct fields *fields, const struct field *field)
{
    bool unit = field_is(field, "unit"), means = field_is(field, "means");
    const char *equals = strchr(field->value, '=');
    struct symbol *symbol = equals ? entry_for(step, field, equals) : NULL;
    if (!symbol)
        return problems_add(fields->problems, field->line,
                            "expected one TeX symbol, '=' and %s, as in '%s: \\tau = %s'",
                            unit ? "its unit" : "what it means", field->key,
                            unit ? "N m" : "torque");
    char **text = unit ? &symbol->unit : means ? &symbol->about : &symbol->meaning;
    if (*text)
        return problems_add(fields->problems, field->line, "%.40s already has a '%s' line",
                            symbol->tex, field->key);
    *text = mem_string(equals + 1 + strspn(equals + 1, " "));
    if (means && !**text)
        return problems_add(fields->problems, field->line, "say what %.40s means after the '='",
                            symbol->tex);
    if (unit || means || strcasecmp(*text, "none") == 0)
        return true;
    struct scope scope = {.scene = step->setup.scene};
    symbol->value = parse_formula(fields, field->line, *text, &scope);
    return symbol->value != NULL;
}

void parse_symbols(struct step *step, const struct fields *fields)
{
    for (int i = 0; i < fields->count; i++) {
        const struct field *field = &fields->list[i];
        if ((field_is(field, "where") || field_is(field, "unit") || field_is(field, "means")) &&
            !read_line(step, fields, field))
            step->broken |= PART_SYMBOLS;
    }
}
