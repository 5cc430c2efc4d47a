#include "lesson/why.h"

#include "base/mem.h"
#include "base/text.h"
#include "lesson/parse.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool why_starts(const struct markdown *block)
{
    if (block->kind != MARKDOWN_HEADING || block->level != 3 || block->count != 1 ||
        block->children->kind != MARKDOWN_TEXT)
        return false;
    const char *words = block->children->text;
    return strcasecmp(words, "why") == 0 || strcasecmp(words, "why?") == 0;
}

// Markdown has taken out the comments that end a line. One may still end the equation.
static void take_notes(struct markdown *equation)
{
    char *at = equation->text;
    while (*at && *at != '%')
        at += *at == '\\' && at[1] ? 2 : 1;
    if (!*at)
        return;
    char *notes = buf_format("%s;%s", equation->info ? equation->info : "", at + 1);
    free(equation->info);
    equation->info = notes;
    *at = '\0';
}

static bool parse_equation(struct why *why, struct markdown *block, struct problems *problems)
{
    if (why->equation_count == WHY_MAX_EQUATIONS)
        return problems_add(problems, block->line, "a Why has a limit of %d equations",
                            WHY_MAX_EQUATIONS);
    *MEM_APPEND(why->equations, why->equation_count) = block;
    take_notes(block);
    return true;
}

// False once a limit is passed.
static bool parse_block(struct step *step, struct markdown *block, struct problems *problems)
{
    struct why *why = step->why;
    for (int i = 0; i < block->count; i++)
        if (!parse_block(step, &block->children[i], problems))
            return false;
    if (block->kind == MARKDOWN_EQUATION)
        return parse_equation(why, block, problems);
    if (!illustration_is_meant(block) || !step->setup.scene)
        return true;
    if (why->illustration_count == WHY_MAX_ILLUSTRATIONS)
        return problems_add(problems, block->line, "a Why has a limit of %d diagrams",
                            WHY_MAX_ILLUSTRATIONS);
    illustration_parse(MEM_APPEND(why->illustrations, why->illustration_count), step, block,
                       problems);
    *block->text = '\0'; // its keys are not words for the learner to read or find
    return true;
}

void why_parse(struct step *step, struct problems *problems)
{
    for (int i = 0; i < step->text.count; i++)
        if (illustration_is_meant(&step->text.children[i]))
            problems_warn(problems, step->text.children[i].line,
                          "this block is only displayed; a diagram is drawn below '### Why'");
    if (step->why && step->why->text.count == 0) {
        problems_warn(problems, step->line, "this step has nothing below its '### Why'");
        free(step->why);
        step->why = NULL;
    }
    if (step->why)
        parse_block(step, &step->why->text, problems);
}

void why_free(struct why *why)
{
    for (int i = 0; i < why->illustration_count; i++)
        illustration_free(&why->illustrations[i]);
    free(why->illustrations);
    free(why->equations);
    markdown_free(&why->text);
}

const struct illustration *why_illustration(const struct why *why, const struct markdown *block)
{
    for (int i = 0; i < why->illustration_count; i++)
        if (why->illustrations[i].block == block)
            return &why->illustrations[i];
    return NULL;
}
