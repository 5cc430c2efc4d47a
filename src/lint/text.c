// Checks on what the learner reads, which need no run.
#include "base/mem.h"
#include "lesson/figure.h"
#include "lint/step.h"

#include <stdlib.h>
#include <string.h>

static void add(struct lint *lint, const char *text, int line, bool prose)
{
    *MEM_APPEND(lint->excerpts, lint->excerpt_count) =
        (struct excerpt){mem_string(text), line, prose};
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

static void gather_tree(struct lint *lint, const struct markdown *tree, int line)
{
    struct buf words = {0};
    gather(lint, tree, line, &words);
    buf_free(&words);
}

static void gather_marked(struct lint *lint, const char *text, int line)
{
    if (!text)
        return;
    struct markdown spans = markdown_read_spans(text);
    gather_tree(lint, &spans, line);
    markdown_free(&spans);
}

static void gather_prediction(struct lint *lint, const struct prediction *prediction)
{
    gather_marked(lint, prediction->question, prediction->line);
    for (int i = 0; i < prediction->choice_count; i++) {
        gather_marked(lint, prediction->choices[i].text, prediction->line);
        gather_marked(lint, prediction->choices[i].reply, prediction->line);
    }
    gather_marked(lint, prediction->explanation, prediction->line);
}

static void gather_challenge(struct lint *lint, const struct challenge *challenge)
{
    gather_marked(lint, challenge->task, challenge->line);
    for (int i = 0; i < challenge->goal_count; i++)
        gather_marked(lint, challenge->goals[i].label, challenge->line);
    for (int i = 0; i < challenge->hint_count; i++)
        gather_marked(lint, challenge->hints[i], challenge->line);
    gather_marked(lint, challenge->explanation, challenge->line);
}

void lint_text(struct lint *lint)
{
    const struct step *step = lint->step;
    gather_tree(lint, &step->text, 0);
    if (step->prediction)
        gather_prediction(lint, step->prediction);
    if (step->challenge)
        gather_challenge(lint, step->challenge);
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
