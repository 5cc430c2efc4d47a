#include "lesson/sentences.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

struct sentence_cutter {
    struct step_sentences done;
    struct step_sentence next; // but for its text
    struct buf text;
    int depth; // of bold, in which no sentence ends
};

static void end_sentence(struct sentence_cutter *cutter)
{
    if (cutter->text.length == 0)
        return;
    cutter->next.text = buf_take(&cutter->text);
    *MEM_APPEND(cutter->done.list, cutter->done.count) = cutter->next;
    cutter->next = (struct step_sentence){.kind = cutter->next.kind};
}

static bool ends_in_stop(const struct buf *text)
{
    size_t length = text->length;
    while (length > 0 && strchr("*)\"'", text->data[length - 1]))
        length--;
    return length > 0 && strchr(".?!", text->data[length - 1]);
}

// A stop ends a sentence if a space follows, and then no small letter, as there is after "e.g.".
static void add_words(struct sentence_cutter *cutter, const char *text)
{
    for (; *text; text++) {
        if (*text == ' ' && cutter->depth == 0 && (text[1] < 'a' || text[1] > 'z') &&
            ends_in_stop(&cutter->text)) {
            end_sentence(cutter);
            continue;
        }
        buf_add(&cutter->text, strchr("\\*_`$[<&", *text) ? "\\" : "");
        buf_add_bytes(&cutter->text, text, 1);
    }
}

static void cut(struct sentence_cutter *cutter, const struct markdown *node);

static void cut_children(struct sentence_cutter *cutter, const struct markdown *node)
{
    for (int i = 0; i < node->count; i++)
        cut(cutter, &node->children[i]);
}

static void add_bold(struct sentence_cutter *cutter, const struct markdown *node)
{
    buf_add(&cutter->text, "**");
    size_t start = cutter->text.length;
    cutter->depth++;
    cut_children(cutter, node);
    cutter->depth--;
    *MEM_APPEND(cutter->next.bold, cutter->next.bold_count) = mem_string(cutter->text.data + start);
    buf_add(&cutter->text, "**");
}

static void add_maths(struct sentence_cutter *cutter, const char *tex)
{
    char *copy = mem_string(tex);
    buf_addf(&cutter->text, "$%s$", text_trim(copy));
    free(copy);
}

static void cut(struct sentence_cutter *cutter, const struct markdown *node)
{
    if (node->kind == MARKDOWN_TEXT || node->kind == MARKDOWN_BREAK)
        add_words(cutter, node->kind == MARKDOWN_TEXT ? node->text : " ");
    else if (node->kind == MARKDOWN_CODE)
        buf_addf(&cutter->text, strchr(node->text, '`') ? "`` %s ``" : "`%s`", node->text);
    else if (node->kind == MARKDOWN_MATHS || node->kind == MARKDOWN_EQUATION)
        add_maths(cutter, node->text);
    else if (node->kind == MARKDOWN_STRONG)
        add_bold(cutter, node);
    else
        cut_children(cutter, node);
    if (node->kind < MARKDOWN_TEXT && cutter->depth == 0)
        end_sentence(cutter);
}

static void read_excerpt(void *context, const struct markdown *tree, struct excerpt_source source)
{
    struct sentence_cutter *cutter = context;
    cutter->next.kind = source.kind;
    if (source.kind <= EXCERPT_OUTCOME)
        cut(cutter, tree);
}

struct step_sentences sentences_of(const struct step *step)
{
    struct sentence_cutter cutter = {0};
    excerpts_each(step, (struct excerpt_reader){read_excerpt, &cutter});
    buf_free(&cutter.text);
    return cutter.done;
}

void sentences_free(struct step_sentences *sentences)
{
    for (int i = 0; i < sentences->count; i++) {
        struct step_sentence *sentence = &sentences->list[i];
        for (int j = 0; j < sentence->bold_count; j++)
            free(sentence->bold[j]);
        free(sentence->bold);
        free(sentence->text);
    }
    free(sentences->list);
    *sentences = (struct step_sentences){0};
}
