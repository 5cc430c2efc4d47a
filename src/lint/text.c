// Checks on what the learner reads, which need no run.
#include "base/mem.h"
#include "lesson/figure.h"
#include "lesson/outline.h"
#include "lint/step.h"
#include "typeset/prose.h"

#include <stdlib.h>
#include <string.h>

static void add(struct lint *lint, const char *text, int line, bool prose)
{
    if (text)
        *MEM_APPEND(lint->excerpts, lint->excerpt_count) = (struct excerpt){text, line, prose};
}

static void gather_prediction(struct lint *lint, const struct prediction *prediction)
{
    add(lint, prediction->question, prediction->line, true);
    for (int i = 0; i < prediction->choice_count; i++) {
        add(lint, prediction->choices[i].text, prediction->line, true);
        add(lint, prediction->choices[i].reply, prediction->line, true);
    }
    add(lint, prediction->explanation, prediction->line, true);
}

static void gather_challenge(struct lint *lint, const struct challenge *challenge)
{
    add(lint, challenge->task, challenge->line, true);
    for (int i = 0; i < challenge->goal_count; i++)
        add(lint, challenge->goals[i].label, challenge->line, true);
    for (int i = 0; i < challenge->hint_count; i++)
        add(lint, challenge->hints[i], challenge->line, true);
    add(lint, challenge->explanation, challenge->line, true);
}

void lint_gather_excerpts(struct lint *lint)
{
    const struct step *step = lint->step;
    for (int i = 0; i < step->block_count; i++) {
        const struct block *block = &step->blocks[i];
        size_t number = block->kind == BLOCK_ITEM ? outline_number_length(block->text) : 0;
        add(lint, block->text + number, block->line,
            block->kind == BLOCK_PARAGRAPH || block->kind == BLOCK_ITEM);
    }
    if (step->prediction)
        gather_prediction(lint, step->prediction);
    if (step->challenge)
        gather_challenge(lint, step->challenge);
}

// The next $ that opens inline TeX, and the one that closes it. \$ and `$` are only a $.
static const char *find_tex(const char *text, const char **close)
{
    while ((text = strpbrk(text, "$`\\"))) {
        if (*text == '\\') {
            text += text[1] && strchr("$`", text[1]) ? 2 : 1;
            continue;
        }
        *close = prose_span_end(text);
        if (*close && *text == '$')
            return text;
        text = (*close ? *close : text) + 1;
    }
    return NULL;
}

char *lint_without_tex(const char *prose)
{
    char *copy = mem_string(prose);
    for (const char *open, *close, *at = prose; (open = find_tex(at, &close)); at = close + 1)
        memset(copy + (open - prose), ' ', (size_t)(close - open) + 1);
    return copy;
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

static void check_inline(struct lint *lint, const struct excerpt *excerpt)
{
    const char *open, *close;
    if (strstr(excerpt->text, "\\(") || strstr(excerpt->text, "\\["))
        problems_warn(lint->problems, excerpt->line,
                      "\\( and \\[ are shown as they are; put TeX between $ or $$ marks");
    for (const char *at = excerpt->text; (open = find_tex(at, &close)); at = close + 1) {
        if (close == open + 1) {
            problems_add(lint->problems, excerpt->line,
                         "an equation between $$ marks starts its own line, outside any block");
            return;
        }
        char *source = mem_substring(open + 1, (size_t)(close - open - 1));
        struct error error;
        struct tex *tex = tex_parse(source, &error);
        if (tex)
            tex_free(tex);
        else
            problems_add(lint->problems, excerpt->line, "in $%.40s$: %s", source, error.text);
        free(source);
    }
}

void lint_text(struct lint *lint)
{
    for (int i = 0; i < lint->excerpt_count; i++)
        if (lint->excerpts[i].prose)
            check_inline(lint, &lint->excerpts[i]);
}
