#include "lesson/meanings.h"

#include "base/mem.h"
#include "lesson/excerpts.h"
#include "lesson/live.h"
#include "lesson/parse.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct symbol_list {
    char **symbols;
    int count;
};

static void include(void *context, const char *symbol)
{
    struct symbol_list *list = context;
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->symbols[i], symbol) == 0)
            return;
    *MEM_APPEND(list->symbols, list->count) = mem_string(symbol);
}

static void include_maths(void *context, const struct markdown *node, struct excerpt_source source)
{
    if (source.kind != EXCERPT_TEXT && source.kind != EXCERPT_TASK)
        return;
    struct error ignored;
    struct tex *tex = node->kind == MARKDOWN_MATHS ? tex_parse(node->text, &ignored) : NULL;
    if (tex || node->kind == MARKDOWN_EQUATION)
        tex_each_symbol(tex ? tex : markdown_equation(node), include, context);
    tex_free(tex);
    for (int i = 0; i < node->count; i++)
        include_maths(context, &node->children[i], source);
}

char **meanings_symbols(const struct step *step)
{
    struct symbol_list list = {0};
    excerpts_each(step, (struct excerpt_reader){include_maths, &list});
    return mem_grow(list.symbols, (size_t)list.count, sizeof *list.symbols);
}

static struct symbol_meaning of_quantity(const struct quantity *quantity)
{
    return (struct symbol_meaning){quantity->about, quantity->unit, quantity};
}

// A `means` line that is just one of the scene's names stands for that quantity.
static struct symbol_meaning of_line(const struct step *step, const struct symbol *line)
{
    const struct scene *scene = step->setup.scene;
    for (enum quantity_kind kind = 0; kind < KIND_COUNT; kind++)
        for (int i = 0; i < scene_count(scene, kind); i++)
            if (strcasecmp(scene_quantity(scene, kind, i)->name, line->about) == 0)
                return of_quantity(scene_quantity(scene, kind, i));
    return (struct symbol_meaning){line->about, line->unit ? line->unit : "", NULL};
}

static struct symbol_meaning inherited(const struct lesson *lesson, const struct step *step,
                                       const char *symbol)
{
    for (ptrdiff_t i = step - lesson->steps; i >= 0; i--) {
        const struct symbol *line = live_line(&lesson->steps[i], symbol);
        if (line && line->about)
            return of_line(&lesson->steps[i], line);
    }
    return (struct symbol_meaning){.unit = ""};
}

struct symbol_meaning meanings_find(const struct lesson *lesson, const struct step *step,
                                    const char *symbol)
{
    const struct symbol *line = live_line(step, symbol);
    const struct quantity *quantity = live_quantity(step, symbol);
    struct symbol_meaning meaning = quantity && !(line && line->about)
                                        ? of_quantity(quantity)
                                        : inherited(lesson, step, symbol);
    if (line && line->unit && (line->meaning || !quantity))
        meaning.unit = line->unit;
    else if (quantity)
        meaning.unit = quantity->unit;
    return meaning;
}
