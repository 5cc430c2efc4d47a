// A lesson's own text, as the passages of a page.
#include "base/mem.h"
#include "lesson/illustration.h"
#include "tutor/page.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// What stands to the left of a block, for the items and quotes that it is in.
struct indent {
    struct buf first, later; // of its first row, and of the others; they are equally long
    bool starts_item;
    const struct still *stills; // that stand in for blocks
    int still_count;
};

static void set_margins(struct page *page, struct passage *passage, struct indent *margins)
{
    if (margins->later.length) {
        passage->first_margin = mem_string(margins->first.data);
        passage->margin = mem_string(margins->later.data);
        memcpy(margins->first.data, margins->later.data, margins->later.length);
    }
    passage->follows |= margins->starts_item && passage > page->passages && !passage[-1].equation;
    margins->starts_item = false;
}

static void add_leaf(struct page *page, const struct markdown *block, struct indent *margins)
{
    int first = page->count;
    const struct still *still = NULL;
    for (int i = 0; i < margins->still_count; i++)
        still = margins->stills[i].illustration->block == block ? &margins->stills[i] : still;
    if (still) {
        page_add(page, NULL, "**Figure.** %s", still->illustration->caption)->still = still;
    } else if (block->kind == MARKDOWN_CODE_BLOCK) {
        page_add_lines(page, block->text);
    } else {
        const struct tex *equation = markdown_equation(block);
        struct passage *passage = page_add(page, NULL, "%s", equation ? block->text : "");
        passage->block = block;
        passage->equation = equation;
        passage->role = block->kind == MARKDOWN_HEADING ? ROLE_STRONG : ROLE_PLAIN;
    }
    for (int i = first; i < page->count; i++)
        set_margins(page, &page->passages[i], margins);
}

static void add_block(struct page *page, const struct markdown *block, struct indent *margins);

static void add_inside(struct page *page, const struct markdown *block, const char *mark,
                       struct indent *margins)
{
    size_t outer = margins->later.length;
    buf_add(&margins->first, mark);
    buf_addf(&margins->later, "%-*s", (int)strlen(mark), *mark == '>' ? ">" : "");
    margins->starts_item |= block->kind == MARKDOWN_ITEM;
    if (block->kind == MARKDOWN_ITEM && block->count == 0)
        set_margins(page, page_add(page, NULL, "%s", ""), margins);
    for (int i = 0; i < block->count; i++)
        add_block(page, &block->children[i], margins);
    margins->first.length = margins->later.length = outer;
    margins->first.data[outer] = margins->later.data[outer] = '\0';
}

static void add_block(struct page *page, const struct markdown *block, struct indent *margins)
{
    if (block->kind == MARKDOWN_QUOTE)
        add_inside(page, block, "> ", margins);
    else if (block->kind != MARKDOWN_LIST && block->kind != MARKDOWN_DOCUMENT)
        add_leaf(page, block, margins);
    for (int i = 0; block->kind == MARKDOWN_LIST && i < block->count; i++) {
        char mark[16] = "- ";
        if (block->delimiter)
            snprintf(mark, sizeof mark, "%d%c ", block->start + i, block->delimiter);
        add_inside(page, &block->children[i], mark, margins);
    }
}

void page_add_markdown(struct page *page, const struct markdown *document)
{
    page_add_illustrated(page, document, NULL, 0);
}

void page_add_illustrated(struct page *page, const struct markdown *document,
                          const struct still *stills, int count)
{
    struct indent margins = {.stills = stills, .still_count = count};
    for (int i = 0; i < document->count; i++)
        add_block(page, &document->children[i], &margins);
    buf_free(&margins.first);
    buf_free(&margins.later);
}
