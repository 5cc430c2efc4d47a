// Builds the tree from md4c's events, and puts back what was lifted out.
#include "typeset/markdown.h"

#include "base/mem.h"
#include "base/text.h"
#include "typeset/markdown_lift.h"

#include <md4c-html.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LEVELS = MARKDOWN_MAX_DEPTH - 4 }; // the rest are the root, a paragraph and its text

struct tree_builder {
    struct lifted source;
    const struct markdown_faults *faults;
    struct markdown *open[MARKDOWN_MAX_DEPTH]; // from the root down
    int depth;
    int excess;         // levels open past the limit, which get no node
    int excess_spans;   // those of them that are spans
    size_t repeated;    // bytes, towards LIFTED_MAX_REPEATED
    bool too_deep;      // has been reported
    struct buf pending; // text that no node has yet
    size_t seen;        // the offset after the latest text
    int line;           // of that text
    const char *fence;  // that opened the present code block; or NULL
};

static struct markdown *top(const struct tree_builder *builder)
{
    return builder->open[builder->depth - 1];
}

static struct markdown *add_node(struct tree_builder *builder, enum markdown_kind kind, char *text)
{
    struct markdown *parent = top(builder), *node = MEM_APPEND(parent->children, parent->count);
    *node = (struct markdown){.kind = kind, .line = builder->line};
    node->text = text;
    return node;
}

static void report(const struct tree_builder *builder, int line, const char *message)
{
    if (builder->faults)
        builder->faults->report(builder->faults->context, line, message);
}

// Paragraphs are opened by their first words: md4c gives a tight list none, and an equation ends
// one.
static bool holds_blocks(const struct markdown *node)
{
    return node->kind <= MARKDOWN_ROW;
}

static void open_paragraph(struct tree_builder *builder)
{
    if (holds_blocks(top(builder))) {
        struct markdown *paragraph = add_node(builder, MARKDOWN_PARAGRAPH, NULL);
        builder->open[builder->depth++] = paragraph;
    }
}

static void flush(struct tree_builder *builder)
{
    if (builder->pending.length)
        add_node(builder, MARKDOWN_TEXT, buf_take(&builder->pending));
}

static void flush_trimmed(struct tree_builder *builder)
{
    struct buf *pending = &builder->pending;
    while (pending->length && pending->data[pending->length - 1] == ' ')
        pending->data[--pending->length] = '\0';
    flush(builder);
}

// In a table a bar must be escaped even in code, and md4c leaves the backslash there.
static char *take_code(struct tree_builder *builder)
{
    char *code = buf_take(&builder->pending);
    bool in_cell = false;
    for (int i = 0; i < builder->depth; i++)
        in_cell |= builder->open[i]->kind == MARKDOWN_CELL;
    for (char *at = code; in_cell && (at = strstr(at, "\\|")); at++)
        memmove(at, at + 1, strlen(at));
    return code;
}

static void close_span(struct tree_builder *builder)
{
    if (builder->excess_spans) {
        builder->excess_spans--;
        builder->excess--;
    } else if (top(builder)->kind >= MARKDOWN_TEXT) {
        if (top(builder)->kind == MARKDOWN_CODE)
            top(builder)->text = take_code(builder);
        flush(builder);
        builder->depth--;
    }
}

// md4c 0.4.8 does not always leave the spans that it enters, nor enter those that it leaves.
static void close_spans(struct tree_builder *builder)
{
    while (builder->excess_spans || top(builder)->kind >= MARKDOWN_TEXT)
        close_span(builder);
}

static void close_paragraph(struct tree_builder *builder)
{
    if (top(builder)->kind == MARKDOWN_PARAGRAPH) {
        flush_trimmed(builder);
        builder->depth--;
    }
}

// NULL past the limit.
static struct markdown *open_node(struct tree_builder *builder, enum markdown_kind kind)
{
    if (builder->excess || builder->depth > MOST_LEVELS) {
        if (!builder->too_deep)
            report(builder, builder->line, "lists, quotes and marks have a limit of 36 levels");
        builder->too_deep = true;
        builder->excess++;
        return NULL;
    }
    flush(builder);
    struct markdown *node = add_node(builder, kind, NULL);
    node->line = 0; // until its first text
    return builder->open[builder->depth++] = node;
}

static void move_to(struct tree_builder *builder, const char *at, size_t size)
{
    size_t offset = (uintptr_t)at - (uintptr_t)builder->source.text.data;
    if (offset >= builder->source.text.length)
        return; // md4c's own spaces and newlines
    builder->seen = offset + size;
    builder->line = lifted_line_at(&builder->source, offset);
    for (int i = builder->depth - 1; i >= 0 && !builder->open[i]->line; i--)
        builder->open[i]->line = builder->line;
}

// md4c does not say where a block starts, so its mark is looked for below the latest text.
static const char *move_to_mark(struct tree_builder *builder, const char *mark)
{
    const char *from = buf_text(&builder->source.text) + builder->seen;
    const char *found = strstr(from + (builder->seen ? strcspn(from, "\n") : 0), mark);
    if (found)
        move_to(builder, found, strlen(mark));
    return found;
}

static const struct lifted_part *part_at(const struct tree_builder *builder, const char *at)
{
    return &builder->source.parts[strtol(at + 1, NULL, 10)];
}

static void add_as_written(const struct tree_builder *builder, struct buf *out, const char *text,
                           size_t size)
{
    for (const char *end = text + size; text < end; text++) {
        const char *close =
            *text == LIFTED_OPEN ? memchr(text, LIFTED_CLOSE, (size_t)(end - text)) : NULL;
        if (close) {
            for (const char *at = part_at(builder, text)->written; *at; at++)
                buf_add_bytes(out, *at == '\n' ? " " : at, 1);
            text = close;
        } else {
            buf_add_bytes(out, text, 1);
        }
    }
}

static void collect(const char *text, MD_SIZE size, void *html)
{
    buf_add_bytes(html, text, size);
}

// md4c has HTML's table of entities only in its HTML writer, which escapes four characters again.
static void add_entity(struct buf *out, const char *entity, size_t size)
{
    static const char *const escapes[][2] = {
        {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}};
    struct buf html = {0};
    md_html(entity, (MD_SIZE)size, collect, &html, 0, 0);
    if (html.length > strlen("<p></p>\n")) {
        html.data[html.length - strlen("</p>\n")] = '\0';
        const char *text = html.data + strlen("<p>");
        for (int i = 0; i < COUNT(escapes); i++)
            if (text_starts_with(text, escapes[i][0])) {
                buf_add(out, escapes[i][1]);
                text += strlen(escapes[i][0]);
                break;
            }
        const char *after = text;
        uint32_t code = text_next(&after);
        text_add_safe(out, code == '\t' || code == '\n' ? " " : code == TEXT_INVALID ? "?" : text);
    }
    buf_free(&html);
}

static char *attribute_text(const struct tree_builder *builder, const MD_ATTRIBUTE *attribute)
{
    struct buf text = {0};
    for (int i = 0; attribute->size && attribute->substr_offsets[i] < attribute->size; i++) {
        const char *part = attribute->text + attribute->substr_offsets[i];
        size_t size = attribute->substr_offsets[i + 1] - attribute->substr_offsets[i];
        if (attribute->substr_types[i] == MD_TEXT_ENTITY)
            add_entity(&text, part, size);
        else
            add_as_written(builder, &text, part, size);
    }
    return buf_take(&text);
}

static void add_part(struct tree_builder *builder, const struct lifted_part *part)
{
    enum markdown_kind kind = part->kind;
    if (kind == MARKDOWN_EQUATION && builder->faults)
        close_paragraph(builder);
    if (kind == MARKDOWN_EQUATION && !holds_blocks(top(builder)))
        kind = MARKDOWN_MATHS; // in a heading, a cell or a span there is no room to display it
    if (kind != MARKDOWN_EQUATION)
        open_paragraph(builder);
    flush(builder);
    struct markdown *node =
        add_node(builder, kind, kind == MARKDOWN_BREAK ? NULL : mem_string(part->tex));
    if (kind == MARKDOWN_EQUATION)
        node->info = lifted_comments(part->written);
}

static bool starts_line(const struct tree_builder *builder)
{
    const struct markdown *node = top(builder);
    if (holds_blocks(node) || builder->pending.length)
        return holds_blocks(node);
    return node->count ? node->children[node->count - 1].kind == MARKDOWN_BREAK
                       : node->kind < MARKDOWN_TEXT;
}

static void add_prose(struct tree_builder *builder, const char *text, size_t size)
{
    for (const char *end = text + size, *next; text < end; text = next) {
        next =
            memchr(text, *text == LIFTED_OPEN ? LIFTED_CLOSE : LIFTED_OPEN, (size_t)(end - text));
        next = next ? next + (*text == LIFTED_OPEN) : end;
        move_to(builder, text, (size_t)(next - text));
        if (*text == LIFTED_OPEN) {
            add_part(builder, part_at(builder, text));
        } else if (*text == ' ' && starts_line(builder)) {
            next = text + 1;
        } else {
            open_paragraph(builder);
            buf_add_bytes(&builder->pending, text, (size_t)(next - text));
        }
    }
}

static int on_text(MD_TEXTTYPE type, const char *text, MD_SIZE size, void *context)
{
    struct tree_builder *builder = context;
    move_to(builder, text, size);
    if (type == MD_TEXT_CODE && !builder->excess) {
        add_as_written(builder, &builder->pending, text, size);
    } else if (type == MD_TEXT_ENTITY) {
        open_paragraph(builder);
        add_entity(&builder->pending, text, size);
    } else if (type == MD_TEXT_BR) {
        add_part(builder, &(struct lifted_part){.kind = MARKDOWN_BREAK});
    } else {
        add_prose(builder, *text == '\n' ? " " : text, size);
    }
    return 0;
}

// MARKDOWN_DOCUMENT for what gets no node of its own.
static enum markdown_kind block_kind(MD_BLOCKTYPE type)
{
    static const enum markdown_kind kinds[] = {
        [MD_BLOCK_QUOTE] = MARKDOWN_QUOTE,     [MD_BLOCK_UL] = MARKDOWN_LIST,
        [MD_BLOCK_OL] = MARKDOWN_LIST,         [MD_BLOCK_LI] = MARKDOWN_ITEM,
        [MD_BLOCK_HR] = MARKDOWN_RULE,         [MD_BLOCK_H] = MARKDOWN_HEADING,
        [MD_BLOCK_CODE] = MARKDOWN_CODE_BLOCK, [MD_BLOCK_TABLE] = MARKDOWN_TABLE,
        [MD_BLOCK_TR] = MARKDOWN_ROW,          [MD_BLOCK_TH] = MARKDOWN_CELL,
        [MD_BLOCK_TD] = MARKDOWN_CELL};
    return (int)type < COUNT(kinds) ? kinds[type] : MARKDOWN_DOCUMENT;
}

static void open_code(struct tree_builder *builder, const MD_BLOCK_CODE_DETAIL *code)
{
    builder->fence = NULL;
    if (code->fence_char) {
        builder->fence = move_to_mark(builder, code->fence_char == '~' ? "~~~" : "```");
        top(builder)->info = attribute_text(builder, &code->info);
    }
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    struct tree_builder *builder = context;
    close_spans(builder);
    close_paragraph(builder);
    enum markdown_kind kind = block_kind(type);
    struct markdown *node = kind == MARKDOWN_DOCUMENT ? NULL : open_node(builder, kind);
    if (node && type == MD_BLOCK_OL) {
        node->start = (int)((MD_BLOCK_OL_DETAIL *)detail)->start;
        node->delimiter = ((MD_BLOCK_OL_DETAIL *)detail)->mark_delimiter;
    } else if (node && kind == MARKDOWN_HEADING) {
        node->level = (int)((MD_BLOCK_H_DETAIL *)detail)->level;
    } else if (node && kind == MARKDOWN_CELL) {
        MD_ALIGN align = ((MD_BLOCK_TD_DETAIL *)detail)->align;
        node->align = align == MD_ALIGN_RIGHT    ? MARKDOWN_RIGHT
                      : align == MD_ALIGN_CENTER ? MARKDOWN_CENTRE
                                                 : MARKDOWN_LEFT;
    } else if (node && kind == MARKDOWN_CODE_BLOCK) {
        open_code(builder, detail);
    }
    builder->repeated += kind == MARKDOWN_CELL ? sizeof *node : 0;
    return builder->repeated > LIFTED_MAX_REPEATED ? -1 : 0;
}

// CommonMark lets a fence run to the end, which would hide the rest of a lesson in it.
static void check_fence(struct tree_builder *builder, const struct markdown *code)
{
    const char *line = strchr(builder->fence, '\n');
    for (const char *at = code->text; line && (at = strchr(at, '\n')); at++)
        line = strchr(line + 1, '\n');
    line = line ? line + 1 + strspn(line + 1, " >") : "";
    if (strncmp(line, builder->fence, 3) == 0)
        move_to(builder, line, 3);
    else
        report(builder, code->line, "this block has no closing ```");
}

static void close_code(struct tree_builder *builder, struct markdown *code)
{
    code->text = buf_take(&builder->pending);
    if (builder->fence)
        check_fence(builder, code);
    if (code->info && strcmp(code->info, "math") == 0) {
        char *lines = code->text;
        code->kind = MARKDOWN_EQUATION;
        code->text = lifted_tex(lines, lines + strlen(lines), 0);
        free(code->info);
        code->info = lifted_comments(lines);
        free(lines);
    }
}

static void close_heading(struct tree_builder *builder, struct markdown *heading)
{
    if (!heading->line)
        move_to_mark(builder, "#");
    const char *text = buf_text(&builder->source.text), *start = text + builder->seen;
    while (start > text && start[-1] != '\n')
        start--;
    struct buf written = {0};
    add_as_written(builder, &written, start, strcspn(start, "\n"));
    heading->text = buf_take(&written);
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    (void)detail;
    struct tree_builder *builder = context;
    close_spans(builder);
    close_paragraph(builder);
    if (block_kind(type) == MARKDOWN_DOCUMENT)
        return 0;
    if (builder->excess) {
        builder->excess--;
        return 0;
    }
    struct markdown *node = top(builder);
    if (type == MD_BLOCK_CODE)
        close_code(builder, node);
    flush_trimmed(builder);
    if (type == MD_BLOCK_H)
        close_heading(builder, node);
    node->line = node->line ? node->line : builder->line;
    builder->depth--;
    return 0;
}

static int enter_span(MD_SPANTYPE type, void *detail, void *context)
{
    struct tree_builder *builder = context;
    bool first = holds_blocks(top(builder));
    open_paragraph(builder);
    if (first)
        top(builder)->line = 0;
    struct markdown *node = open_node(builder, type == MD_SPAN_STRONG ? MARKDOWN_STRONG
                                               : type == MD_SPAN_A    ? MARKDOWN_LINK
                                               : type == MD_SPAN_IMG  ? MARKDOWN_IMAGE
                                               : type == MD_SPAN_CODE ? MARKDOWN_CODE
                                                                      : MARKDOWN_EMPHASIS);
    builder->excess_spans += !node;
    builder->repeated += lifted_address_size(type, detail);
    if (node && type == MD_SPAN_A)
        node->text = attribute_text(builder, &((MD_SPAN_A_DETAIL *)detail)->href);
    if (node && type == MD_SPAN_IMG)
        node->text = attribute_text(builder, &((MD_SPAN_IMG_DETAIL *)detail)->src);
    return builder->repeated > LIFTED_MAX_REPEATED ? -1 : 0;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *context)
{
    (void)type, (void)detail;
    close_span(context);
    return 0;
}

// Frees `text`.
static struct markdown build(char *text, const struct markdown_faults *faults)
{
    struct markdown root = {.kind = MARKDOWN_DOCUMENT, .line = 1};
    struct tree_builder builder = {.source = lifted_from(text, faults),
                                   .faults = faults,
                                   .open = {&root},
                                   .depth = 1,
                                   .line = 1};
    MD_PARSER parser = {.flags = MD_FLAG_NOHTML |
                                 (faults ? MD_FLAG_TABLES | MD_FLAG_COLLAPSEWHITESPACE : 0),
                        .enter_block = enter_block,
                        .leave_block = leave_block,
                        .enter_span = enter_span,
                        .leave_span = leave_span,
                        .text = on_text};
    if (md_parse(buf_text(&builder.source.text), (MD_SIZE)builder.source.text.length, &parser,
                 &builder) != 0) {
        report(&builder, builder.line,
               "by here, tables and links pass the limit of 8 MB in memory");
        markdown_free(&root);
    }
    lifted_free(&builder.source);
    buf_free(&builder.pending);
    free(text);
    return root;
}

struct markdown markdown_read(const char *text, struct markdown_faults faults)
{
    char *safe = mem_string(text);
    for (char *at = safe; (at = strpbrk(at, (char[]){LIFTED_OPEN, LIFTED_CLOSE, 0}));)
        *at = '?';
    return build(safe, &faults);
}

// Between two words, the text can start no block and keeps the spaces at its ends.
struct markdown markdown_read_spans(const char *text)
{
    struct buf line = {0};
    buf_add(&line, "x ");
    text_add_safe(&line, text);
    buf_add(&line, " x");
    struct markdown root = build(buf_take(&line), NULL), paragraph = {.kind = MARKDOWN_PARAGRAPH};
    if (root.count) {
        paragraph = root.children[0];
        root.children[0] = (struct markdown){0};
    }
    markdown_free(&root);
    char *first = paragraph.count ? paragraph.children[0].text : NULL;
    char *last = paragraph.count ? paragraph.children[paragraph.count - 1].text : NULL;
    if (last && text_ends_with(last, "x"))
        last[strlen(last) - (text_ends_with(last, " x") ? 2 : 1)] = '\0';
    if (first && text_starts_with(first, "x "))
        memmove(first, first + 2, strlen(first + 2) + 1);
    return paragraph;
}

const struct tex *markdown_equation(const struct markdown *node)
{
    if (node->kind == MARKDOWN_EQUATION && !node->equation)
        ((struct markdown *)node)->equation = tex_read(node->text);
    return node->equation;
}

void markdown_adopt(struct markdown *parent, struct markdown *child)
{
    *MEM_APPEND(parent->children, parent->count) = *child;
    *child = (struct markdown){0};
}

void markdown_free(struct markdown *node)
{
    for (int i = 0; i < node->count; i++)
        markdown_free(&node->children[i]);
    tex_free(node->equation);
    free(node->children);
    free(node->text);
    free(node->info);
    *node = (struct markdown){0};
}
