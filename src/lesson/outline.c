#include "lesson/outline.h"

#include "base/mem.h"
#include "base/nearest.h"
#include "base/text.h"
#include "typeset/prose.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const outline_block_names[] = {"lesson",    "simulation", "predict",
                                           "challenge", "figures",    "question",
                                           "glossary",  "model",      NULL};

void outline_add_words(struct buf *text, const char *line)
{
    while (*(line += strspn(line, " "))) {
        size_t length = strcspn(line, " ");
        buf_add(text, text->length ? " " : "");
        buf_add_bytes(text, line, length);
        line += length;
    }
}

static char *next_line(char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static size_t fence_length(const char *line)
{
    size_t length = strspn(line, *line == '~' ? "~" : "`");
    return length >= 3 ? length : 0;
}

// Keeps the newlines, and so the line numbers.
static void blank_out(char *from, const char *to)
{
    for (; from < to; from++)
        *from = *from == '\n' ? '\n' : ' ';
}

// Site generators and notebooks put `key: value` lines between two of "---" at the top.
static void drop_front_matter(char *text)
{
    const char *end = text_starts_with(text, "---\n") ? strstr(text, "\n---\n") : NULL;
    if (end && text[4 + strcspn(text + 4, ": \n")] == ':')
        blank_out(text, end + 4);
}

static bool opens_named_block(const char *fence, const char *const *names)
{
    const char *name = fence + fence_length(fence);
    name += strspn(name, " ");
    size_t length = strcspn(name, " \n");
    for (const char *const *known = names; *known && name > fence; known++)
        if (strlen(*known) == length && strncasecmp(name, *known, length) == 0)
            return true;
    return false;
}

// The first format ran a named block however far it was indented, where CommonMark would only
// display it, and let a comment follow its fences.
static void straighten_named_blocks(char *text, const char *const *names)
{
    bool inside = false;
    for (char *line = text; *line; line = next_line(line)) {
        size_t indent = strspn(line, " "), length = strcspn(line, "\n");
        bool opens = fence_length(line + indent) && opens_named_block(line + indent, names);
        if (!opens && !(inside && fence_length(line + indent)))
            continue;
        inside = opens;
        char *comment = memchr(line, '<', length);
        if (comment && text_starts_with(comment, "<!--") && line[length - 1] == '>')
            blank_out(comment, line + length);
        if (indent >= 4) {
            memmove(line, line + indent, length - indent);
            blank_out(line + length - indent, line + length);
        }
    }
}

// A slip in a block's name would otherwise turn it, unnoticed, into code to display.
static enum piece_kind fence_kind(const struct markdown *code, const char *const *names,
                                  struct problems *problems)
{
    const char *name = code->info;
    struct nearest nearest = {.typed = name};
    enum piece_kind meant = PIECE_TEXT;
    for (enum piece_kind kind = 0; names[kind]; kind++) {
        const char *valid = names[kind];
        if (strcasecmp(name, valid) == 0)
            return kind;
        if (kind == PIECE_MODEL && !strstr(code->text, "state:"))
            continue; // "code" and "node" are near it
        nearest_offer(&nearest, valid);
        if (nearest.best == valid && (nearest.distance <= 4 || strncasecmp(name, valid, 6) == 0))
            meant = kind;
    }
    if (meant != PIECE_TEXT)
        problems_add(problems, code->line, "unknown block '%.40s'; the nearest is '%s'", name,
                     names[meant]);
    return meant;
}

// Of code that seems to have been meant as something else.
static void warn_of_code(const struct markdown *code, struct problems *problems)
{
    static const struct {
        const char *key;
        enum piece_kind kind;
    } telling[] = {{"vary:", PIECE_SIMULATION},
                   {"set:", PIECE_SIMULATION},
                   {"question:", PIECE_PREDICT},
                   {"task:", PIECE_CHALLENGE}};
    const char *text = code->text + strspn(code->text, " \n");
    for (int i = 0; i < COUNT(telling); i++)
        if (strncasecmp(text, telling[i].key, strlen(telling[i].key)) == 0)
            problems_warn(problems, code->line,
                          "this block is only displayed; to run it, open it with ```%s",
                          outline_block_names[telling[i].kind]);
    if (!code->info && (text_starts_with(text, "##") || strstr(text, "\n##") || strstr(text, "$$")))
        problems_warn(problems, code->line,
                      "this is indented by four spaces, so it is shown as code; unindent a heading "
                      "or an equation, or put code between ``` lines");
}

static void report(void *context, int line, const char *message)
{
    struct problems *problems = context;
    for (int i = 0; i < problems->count; i++)
        if (problems->list[i].line == line && strcmp(problems->list[i].text, message) == 0)
            return;
    problems_add(problems, line, "%s", message);
}

// A block of keys has comments, but neither steps nor fences: its own closing fence is missing.
static void clean_keys(struct markdown *code, struct problems *problems)
{
    for (char *at = code->text; (at = strstr(at, "<!--")); at++) {
        if (at > code->text && at[-1] == '`')
            continue;
        const char *close = strstr(at + 2, "-->");
        if (!close)
            problems_add(problems, code->line, "a comment in this block has no closing -->");
        blank_out(at, close ? close + 3 : at + strlen(at));
    }
    for (char *line = code->text; *line; line = next_line(line)) {
        const char *start = line + strspn(line, " ");
        if (fence_length(start) || strspn(start, "#") == 2) {
            report(problems, code->line, "this block has no closing ```");
            *line = '\0';
        }
    }
}

static enum piece_kind kind_of(struct markdown *block, const char *const *names,
                               struct problems *problems)
{
    const char *words = block->count && block->children->text ? block->children->text : "";
    if (block->kind == MARKDOWN_PARAGRAPH && block->children->kind == MARKDOWN_TEXT &&
        (text_starts_with(words, "'''") || text_starts_with(words, "\u00B4\u00B4\u00B4")))
        problems_add(problems, block->line, "a block opens with three backticks, ```, not quotes");
    if (block->kind == MARKDOWN_HEADING && block->count == 0)
        problems_add(problems, block->line, "this heading has no words");
    if (block->kind == MARKDOWN_HEADING && block->level <= 2)
        return block->level == 1 ? PIECE_TITLE : PIECE_STEP;
    if (block->kind != MARKDOWN_CODE_BLOCK)
        return PIECE_TEXT;
    enum piece_kind kind = block->info ? fence_kind(block, names, problems) : PIECE_TEXT;
    if (kind != PIECE_TEXT)
        clean_keys(block, problems);
    else if (names == outline_block_names)
        warn_of_code(block, problems);
    return kind;
}

static void add(struct outline *outline, enum piece_kind kind, struct markdown *block)
{
    *MEM_APPEND(outline->pieces, outline->count) =
        (struct piece){kind, block->line, block->text, *block};
    *block = (struct markdown){0};
}

// A block of keys that is indented under an item is still the step's.
static void take_nested(struct outline *outline, struct markdown *parent, const char *const *names,
                        struct problems *problems)
{
    int kept = 0;
    for (int i = 0; i < parent->count; i++) {
        struct markdown *child = &parent->children[i];
        enum piece_kind kind =
            child->kind == MARKDOWN_CODE_BLOCK ? kind_of(child, names, problems) : PIECE_TEXT;
        if (child->kind == MARKDOWN_HEADING && child->level == 2 && parent->kind == MARKDOWN_ITEM)
            problems_warn(problems, child->line,
                          "this heading is inside an item, so it starts no step; unindent it");
        take_nested(outline, child, names, problems);
        if (kind == PIECE_TEXT)
            parent->children[kept++] = *child;
        else
            add(outline, kind, child);
    }
    parent->count = kept;
}

struct outline outline_read(char *text, struct problems *problems)
{
    return outline_read_named(text, outline_block_names, problems);
}

struct outline outline_read_named(char *text, const char *const *names, struct problems *problems)
{
    drop_front_matter(text);
    straighten_named_blocks(text, names);
    struct markdown document = markdown_read(text, (struct markdown_faults){report, problems});
    struct outline outline = {0};
    bool headed = false; // from then on a '#' starts a step
    for (int i = 0; i < document.count; i++) {
        take_nested(&outline, &document.children[i], names, problems);
        enum piece_kind kind = kind_of(&document.children[i], names, problems);
        add(&outline, kind == PIECE_TITLE && headed ? PIECE_STEP : kind, &document.children[i]);
        headed |= kind == PIECE_TITLE || kind == PIECE_STEP;
    }
    markdown_free(&document);
    return outline;
}

char *outline_title(const struct piece *heading)
{
    struct buf title = {0};
    prose_add_linear(&title, (struct prose){.spans = &heading->block}, true);
    for (char *at = title.data; at && (at = strchr(at, '\n'));)
        *at = ' ';
    return buf_take(&title);
}

void outline_free(struct outline *outline)
{
    for (int i = 0; i < outline->count; i++)
        markdown_free(&outline->pieces[i].block);
    free(outline->pieces);
    *outline = (struct outline){0};
}
