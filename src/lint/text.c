// Checks on what the learner reads, which need no run.
#include "base/mem.h"
#include "lesson/excerpts.h"
#include "lesson/figure.h"
#include "lint/step.h"

#include <stdlib.h>
#include <string.h>

static void add(struct lint *lint, const char *text, int line, bool prose)
{
    *MEM_APPEND(lint->excerpts, lint->excerpt_count) =
        (struct excerpt){mem_string(text), line, prose, NULL};
}

static void check_maths(struct lint *lint, const char *source, int line)
{
    struct error error;
    struct tex *tex = tex_parse(source, &error);
    if (tex)
        tex_free(tex);
    else
        problems_add(lint->problems, line, "in $%.40s$: %s", source, error.text);
}

// Release 0.1.0 read every {,} as a decimal comma, so that meaning stays.
static void check_commas(struct lint *lint, const char *source, int line)
{
    for (const char *at = source; (at = strstr(at, "{,}")); at++) {
        const char *start = at;
        while (start > source && start[-1] >= '0' && start[-1] <= '9')
            start--;
        int digits = (int)(at - start);
        if (digits >= 1 && digits <= 3 && *start != '0' && strspn(at + 3, "0123456789") == 3)
            problems_warn(lint->problems, line,
                          "%.*s is read as %.*s.%.3s; write a point, or for thousands no comma",
                          digits + 6, start, digits, start, at + 3);
    }
}

// The words of a paragraph, heading or cell collect in `words`. A `line` of 0 is each node's own.
static void gather(struct lint *lint, const struct markdown *node, int line, struct buf *words)
{
    int here = line ? line : node->line;
    if (node->kind == MARKDOWN_TEXT || node->kind == MARKDOWN_CODE)
        buf_add(words, node->text);
    if (node->kind == MARKDOWN_MATHS || node->kind == MARKDOWN_BREAK)
        buf_add(words, " ");
    if (node->kind == MARKDOWN_MATHS)
        check_maths(lint, node->text, here);
    const struct tex *equation = markdown_equation(node);
    if (equation && tex_fault(equation))
        problems_add(lint->problems, here, "%s", tex_fault(equation));
    else if (equation)
        check_commas(lint, node->text, here);
    if (node->kind == MARKDOWN_MATHS || node->kind == MARKDOWN_EQUATION ||
        node->kind == MARKDOWN_CODE_BLOCK)
        add(lint, node->text, here, false);
    for (int i = 0; i < node->count; i++)
        gather(lint, &node->children[i], line, words);
    if (node->kind < MARKDOWN_TEXT && words->length) {
        add(lint, words->data, here, true);
        buf_clear(words);
    }
}

static void gather_tree(void *context, const struct markdown *tree, struct excerpt_source source)
{
    struct lint *lint = context;
    struct buf words = {0};
    int first = lint->excerpt_count;
    gather(lint, tree, source.line, &words);
    for (int i = first; i < lint->excerpt_count; i++)
        lint->excerpts[i].question = source.question;
    buf_free(&words);
}

void lint_text(struct lint *lint)
{
    excerpts_each(lint->step, (struct excerpt_reader){gather_tree, lint});
}

char *lint_next_figure(const char *text, const char **from)
{
    for (const char *start; (start = figure_find(text, *from));) {
        size_t length = figure_length(start);
        *from = start + length;
        if (**from != '.' || figure_length(*from) == 0)
            return mem_substring(start, length);
        *from += strspn(*from, "0123456789."); // a version, such as 0.20.0
    }
    return NULL;
}
