#include "lesson/outline.h"

#include "base/mem.h"
#include "base/nearest.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const outline_block_names[] = {"lesson",    "simulation", "predict",
                                           "challenge", "figures",    NULL};

struct outline_reader {
    char *line; // the present one; NULL at the end
    char *rest;
    int number;
    int comment; // the line on which an open comment began, or 0
    struct outline outline;
    struct problems *problems;
};

static void drop_comments(struct outline_reader *reader)
{
    char *to = reader->line;
    for (const char *from = to; *from;) {
        if (!reader->comment && *from == '<' && text_starts_with(from, "<!--")) {
            reader->comment = reader->number;
            from += 2;
        } else if (reader->comment && text_starts_with(from, "-->")) {
            reader->comment = 0;
            from += 3;
        } else if (reader->comment) {
            from++;
        } else {
            *to++ = *from++;
        }
    }
    while (to > reader->line && to[-1] == ' ')
        to--;
    *to = '\0';
}

static void advance(struct outline_reader *reader, bool verbatim)
{
    reader->line = strsep(&reader->rest, "\n");
    reader->number++;
    if (reader->line && !verbatim)
        drop_comments(reader);
}

static char *unindented(char *line)
{
    return line + strspn(line, " ");
}

static size_t fence_length(const char *line)
{
    size_t length = strspn(line, *line == '~' ? "~" : "`");
    return length >= 3 ? length : 0;
}

static size_t bullet_length(const char *line)
{
    static const char *const bullets[] = {"- ", "* ", "\u2022 ", "\u2013 "};
    for (int i = 0; i < COUNT(bullets); i++)
        if (text_starts_with(line, bullets[i]))
            return strlen(bullets[i]);
    return 0;
}

size_t outline_number_length(const char *line)
{
    size_t digits = strspn(line, "0123456789");
    bool marked = text_starts_with(line + digits, ". ") || text_starts_with(line + digits, ") ");
    return digits > 0 && digits <= 2 && marked ? digits + 2 : 0;
}

// As in CommonMark, only a 1 starts a list in mid-paragraph: a wrapped sentence may end in a
// number.
static bool starts_item(const char *line, bool in_list)
{
    size_t number = outline_number_length(line);
    return bullet_length(line) || (number && (in_list || (number == 3 && *line == '1')));
}

// "#3 is next" is prose, but "##Title" was meant as a heading.
static size_t heading_level(const char *line)
{
    size_t level = strspn(line, "#");
    return level > 1 || !line[level] || !strchr("0123456789", line[level]) ? level : 0;
}

static bool is_table_row(const char *line)
{
    return line && line[strspn(line, " ")] == '|' && text_ends_with(line, "|");
}

static bool continues_text(const char *line)
{
    return *line && !heading_level(line) && !fence_length(line) && !text_starts_with(line, "$$") &&
           !is_table_row(line);
}

void outline_add_words(struct buf *text, const char *line)
{
    while (*(line += strspn(line, " "))) {
        size_t length = strcspn(line, " ");
        buf_add(text, text->length ? " " : "");
        buf_add_bytes(text, line, length);
        line += length;
    }
}

static void add(struct outline_reader *reader, enum piece_kind kind, int line, struct buf *text)
{
    *MEM_APPEND(reader->outline.pieces, reader->outline.count) =
        (struct piece){kind, line, buf_take(text)};
}

static void read_heading(struct outline_reader *reader, const char *line)
{
    size_t level = heading_level(line);
    struct buf words = {0}, text = {0};
    outline_add_words(&words, line + level);
    buf_addf(&text, level > 2 ? "**%s**" : "%s", buf_text(&words));
    if (words.length == 0)
        problems_add(reader->problems, reader->number, "this heading has no words");
    enum piece_kind kind = level == 1 ? PIECE_TITLE : PIECE_STEP;
    add(reader, level > 2 ? PIECE_PARAGRAPH : kind, reader->number, &text);
    buf_free(&words);
    advance(reader, false);
}

static void read_prose(struct outline_reader *reader, const char *line)
{
    int first = reader->number;
    bool item = starts_item(line, true);
    struct buf text = {0};
    if (text_starts_with(line, "'''") || text_starts_with(line, "\u00B4\u00B4\u00B4"))
        problems_add(reader->problems, first,
                     "a block opens with three backticks, ```, not quotes");
    line += bullet_length(line);
    do {
        outline_add_words(&text, line);
        advance(reader, false);
        line = reader->line ? unindented(reader->line) : "";
    } while (continues_text(line) && !starts_item(line, item));
    add(reader, item ? PIECE_ITEM : PIECE_PARAGRAPH, first, &text);
}

static void read_table(struct outline_reader *reader)
{
    int first = reader->number;
    struct buf text = {0};
    for (; is_table_row(reader->line); advance(reader, false))
        buf_addf(&text, "%s%s", text.length ? "\n" : "", unindented(reader->line));
    add(reader, PIECE_CODE, first, &text);
}

static void read_equation(struct outline_reader *reader, char *line)
{
    int first = reader->number;
    struct buf text = {0};
    char *close;
    for (line += 2; !(close = strstr(line, "$$")); line = unindented(reader->line)) {
        outline_add_words(&text, line);
        advance(reader, false);
        if (!reader->line || heading_level(reader->line) || fence_length(reader->line)) {
            problems_add(reader->problems, first, "this equation has no closing $$");
            buf_free(&text);
            return;
        }
    }
    *close = '\0';
    outline_add_words(&text, line);
    add(reader, PIECE_EQUATION, first, &text);
    reader->line = close + 2;
}

// A slip in a block's name would otherwise turn it, unnoticed, into code to display.
static enum piece_kind fence_kind(struct outline_reader *reader, const char *name)
{
    struct nearest nearest = {.typed = name};
    enum piece_kind meant = PIECE_CODE;
    for (enum piece_kind kind = 0; kind < PIECE_CODE; kind++) {
        const char *valid = outline_block_names[kind];
        if (strcasecmp(name, valid) == 0)
            return kind;
        nearest_offer(&nearest, valid);
        if (nearest.best == valid && (nearest.distance <= 4 || strncasecmp(name, valid, 6) == 0))
            meant = kind;
    }
    if (meant != PIECE_CODE)
        problems_add(reader->problems, reader->number, "unknown block '%.40s'; the nearest is '%s'",
                     name, outline_block_names[meant]);
    return meant;
}

// The kind of block whose keys a piece of code seems to hold; or PIECE_CODE.
static enum piece_kind kind_by_keys(const char *text)
{
    static const struct {
        const char *key;
        enum piece_kind kind;
    } telling[] = {{"vary:", PIECE_SIMULATION},
                   {"set:", PIECE_SIMULATION},
                   {"question:", PIECE_PREDICT},
                   {"task:", PIECE_CHALLENGE}};
    for (int i = 0; i < COUNT(telling); i++)
        if (strncasecmp(text + strspn(text, " \n"), telling[i].key, strlen(telling[i].key)) == 0)
            return telling[i].kind;
    return PIECE_CODE;
}

static void read_fence(struct outline_reader *reader, char *opening)
{
    int first = reader->number;
    size_t length = fence_length(opening);
    enum piece_kind kind = fence_kind(reader, unindented(opening + length));
    bool code = kind == PIECE_CODE, closed = false;
    struct buf text = {0};
    for (advance(reader, code); reader->line; advance(reader, code)) {
        const char *line = unindented(reader->line);
        closed = *line == *opening && fence_length(line) >= length && !line[fence_length(line)];
        if (closed || (!code && (fence_length(line) || heading_level(line) == 2)))
            break;
        buf_add(&text, reader->number > first + 1 ? "\n" : "");
        buf_add(&text, reader->line);
    }
    enum piece_kind seeming = code ? kind_by_keys(buf_text(&text)) : PIECE_CODE;
    if (seeming != PIECE_CODE)
        problems_warn(reader->problems, first,
                      "this block is only displayed; to run it, open it with ```%s",
                      outline_block_names[seeming]);
    add(reader, kind, first, &text);
    if (closed)
        advance(reader, false);
    else
        problems_add(reader->problems, first, "this block has no closing ```");
}

struct outline outline_read(char *text, struct problems *problems)
{
    struct outline_reader reader = {.problems = problems};
    reader.rest = text;
    advance(&reader, false);
    while (reader.line) {
        char *line = unindented(reader.line);
        if (!*line)
            advance(&reader, false);
        else if (heading_level(line))
            read_heading(&reader, line);
        else if (fence_length(line))
            read_fence(&reader, line);
        else if (text_starts_with(line, "$$"))
            read_equation(&reader, line);
        else if (is_table_row(line))
            read_table(&reader);
        else
            read_prose(&reader, line);
    }
    if (reader.comment)
        problems_add(problems, reader.comment, "this comment has no closing -->");
    return reader.outline;
}

void outline_free(struct outline *outline)
{
    for (int i = 0; i < outline->count; i++)
        free(outline->pieces[i].text);
    free(outline->pieces);
    *outline = (struct outline){0};
}
