#include "typeset/tex/reader.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// What word processors and keyboards put in place of plain TeX.
static const char *plain_spelling(uint32_t code)
{
    static const struct {
        uint32_t code;
        const char *plain;
    } spellings[] = {
        {'\t', " "},   {'\n', " "},   {'\r', " "},   {0xA0, " "},   {0x2009, " "}, {0x202F, " "},
        {0x2212, "-"}, {0x2013, "-"}, {0x2019, "'"}, {0x2032, "'"}, {0xB2, "^2"},  {0xB3, "^3"},
        {0xB5, "μ"},   {0x3D5, "φ"},  {0x3F5, "ε"},  {0x2206, "Δ"}, {0x2126, "Ω"}, {0x22C5, "·"},
    };
    for (int i = 0; i < COUNT(spellings); i++)
        if (spellings[i].code == code)
            return spellings[i].plain;
    return NULL;
}

// TeX would drop the rest of "50% of x" too, which its author cannot have meant.
static bool starts_comment(const char *source, const char *at)
{
    const char *before = at;
    while (before > source && before[-1] == ' ')
        before--;
    return *at == '%' && strchr(at, '\n') && (at == source || at[-1] != '\\') &&
           (before == source || before < at || !strchr("0123456789", before[-1]));
}

static bool add_plain(struct buf *out, const char *source, struct error *error)
{
    for (const char *start = source; *source;) {
        if (starts_comment(start, source))
            source += strcspn(source, "\n");
        uint32_t code = text_next(&source);
        if (plain_spelling(code))
            buf_add(out, plain_spelling(code));
        else if (code == TEXT_INVALID)
            return error_set(error, "the equation is not valid UTF-8");
        else if (text_is_control(code))
            return error_set(error, "the equation has a control character, U+%04X", code);
        else
            buf_add_char(out, code);
    }
    return true;
}

struct token *reader_add(struct tex_reader *reader, enum word_kind kind, const struct word *word,
                         const char *text)
{
    struct token *token = MEM_APPEND(reader->tokens, reader->count);
    *token =
        (struct token){.kind = kind, .gap = reader->gap, .word = word, .text = mem_string(text)};
    if ((kind == WORD_LETTER || kind == WORD_GREEK) && reader->style && *reader->style->ascii)
        token->style = reader->style;
    reader->gap = GAP_NONE;
    return token;
}

void reader_add_word(struct tex_reader *reader, const struct word *word)
{
    reader_add(reader, word->kind, word, word->name);
}

enum word_kind reader_last_kind(const struct tex_reader *reader, int back)
{
    return reader->count >= back ? reader->tokens[reader->count - back].kind : WORD_END;
}

void reader_remove(struct tex_reader *reader, int index)
{
    struct token *token = &reader->tokens[index];
    if (index + 1 < reader->count && token->gap > token[1].gap)
        token[1].gap = token->gap;
    free(token->text);
    memmove(token, token + 1, (size_t)(--reader->count - index) * sizeof *token);
}

static void widen_gap(struct tex_reader *reader, enum gap gap)
{
    if (gap > reader->gap)
        reader->gap = gap;
}

size_t reader_word_length(const char *at)
{
    static const char *const long_words[] = {"<=", ">=", ":=", "=:", "...", "..", "\\atan2"};
    for (int i = 0; i < COUNT(long_words); i++)
        if (text_starts_with(at, long_words[i]))
            return strlen(long_words[i]);
    const char *end = at + (*at == '\\');
    if (*at == '\\' && strspn(end, LETTERS) > 0)
        return 1 + strspn(end, LETTERS);
    text_next(&end);
    return (size_t)(end - at);
}

bool reader_read_argument(struct tex_reader *reader, const char *command, struct buf *source)
{
    const char *start = reader->at + (*reader->at == '*');
    start += strspn(start, " ");
    const char *end = start;
    int depth = 0;
    do {
        if (!*end || (depth == 0 && *end == '}'))
            return error_set(reader->error, "%s needs an argument in braces", command);
        depth += (*end == '{') - (*end == '}');
        end += reader_word_length(end);
    } while (depth > 0);
    size_t braced = *start == '{';
    buf_add_bytes(source, start + braced, (size_t)(end - start) - 2 * braced);
    reader->at = end;
    return true;
}

static bool expand(struct tex_reader *reader, const struct macro *macro)
{
    struct buf arguments[2] = {0}, source = {0};
    bool ok = true;
    for (int i = 0; ok && i < macro->argument_count; i++)
        ok = reader_read_argument(reader, macro->name, &arguments[i]);
    for (const char *at = macro->body; *at; at++)
        if (*at == '#')
            buf_add(&source, buf_text(&arguments[*++at == '2']));
        else
            buf_add_bytes(&source, at, 1);
    buf_add(&source, reader->at);
    buf_free(&reader->source);
    reader->source = source;
    reader->at = buf_text(&source);
    buf_free(&arguments[0]);
    buf_free(&arguments[1]);
    return ok;
}

// Brackets always grow, so a size matters only in telling which end of a pair this is.
static bool read_size(struct tex_reader *reader, const struct word *size, const char *command)
{
    reader->at += strspn(reader->at, " ");
    char *name = mem_substring(reader->at, reader_word_length(reader->at));
    bool left = word_is(size, "\\left");
    const struct word *word = word_find(strcmp(name, ".") == 0   ? (left ? "\\left." : "\\right.")
                                        : strcmp(name, "<") == 0 ? "\\langle"
                                        : strcmp(name, ">") == 0 ? "\\rangle"
                                                                 : name);
    reader->at += strlen(name);
    free(name);
    if (!word || (word->kind != WORD_OPEN && word->kind != WORD_CLOSE && word->kind != WORD_BAR &&
                  word->kind != WORD_OVER))
        return error_set(reader->error, "%s needs a bracket after it", command);
    if (word_is(size, "\\big") || word->kind == WORD_OVER)
        reader_add_word(reader, word);
    else
        reader_add(reader, left ? WORD_OPEN : WORD_CLOSE, word, word->name)->sized = true;
    return true;
}

bool reader_read_braces(struct tex_reader *reader)
{
    const struct word *style = reader->style;
    bool ok = true;
    reader_add_word(reader, word_find("{"));
    while (ok && *reader->at && *reader->at != '}')
        ok = reader_read_token(reader);
    reader->style = style;
    if (ok && *reader->at) {
        reader->at++;
        reader_add_word(reader, word_find("}"));
    }
    return ok;
}

// A ring is a degree sign only where it is raised.
static void add_ring(struct tex_reader *reader, const struct word *word)
{
    int back = reader_last_kind(reader, 1) == WORD_OPEN_BRACE ? 2 : 1;
    bool raised = reader_last_kind(reader, back) == WORD_SUPERSCRIPT;
    reader_add_word(reader, raised ? word : word_find("\\compose"));
}

static bool read_known(struct tex_reader *reader, const struct word *word, const char *name)
{
    switch (word->kind) {
    case WORD_TEXT:
    case WORD_OPERATOR_NAME:
        return reader_read_text(reader, word, name);
    case WORD_STYLE:
        return reader_read_styled(reader, word, name);
    case WORD_SIZE:
        return read_size(reader, word, name);
    case WORD_OPEN_BRACE:
        return reader_read_braces(reader);
    case WORD_BEGIN:
    case WORD_FINISH:
    case WORD_NEXT_CELL:
    case WORD_NEXT_ROW:
    case WORD_TAG:
        return reader_read_layout(reader, word);
    case WORD_STYLE_SWITCH:
        reader->style = word_find(word->ascii);
        return true;
    case WORD_SPACE:
    case WORD_QUAD:
        widen_gap(reader, word->kind == WORD_QUAD ? GAP_QUAD : GAP_SPACE);
        return true;
    case WORD_DEGREE:
        add_ring(reader, word);
        return true;
    case WORD_IGNORED:
        return true;
    default:
        reader_add_word(reader, word);
        return true;
    }
}

static bool defines_macro(const char *name)
{
    static const char *const commands[] = {
        "\\newcommand", "\\renewcommand", "\\providecommand",
        "\\def",        "\\let",          "\\DeclareMathOperator"};
    for (int i = 0; i < COUNT(commands); i++)
        if (strcmp(name, commands[i]) == 0)
            return true;
    return false;
}

static bool read_word(struct tex_reader *reader, const char *name)
{
    const struct word *word = word_find(name);
    if (!word && (word = word_for_glyph(name)) && word->kind == WORD_DEGREE)
        reader_add_word(reader, word_find("^"));
    if (word)
        return read_known(reader, word, name);
    if (alias_macro(name))
        return expand(reader, alias_macro(name));
    if (defines_macro(name))
        return error_set(reader->error, "macros (%s) are not supported; write the expansion", name);
    if (name[0] == '\\')
        return word_unknown_command(name, reader->error);
    return error_set(reader->error, "'%s' can stand in an equation only in \\text{}", name);
}

bool reader_read_token(struct tex_reader *reader)
{
    if (text_starts_with(reader->at, "{,}")) { // TeX's decimal comma, unless it marks thousands
        reader->at += 3;
        bool thousands =
            text_starts_with(reader->at, "000") && strspn(reader->at, "0123456789") == 3;
        return read_word(reader, thousands ? "," : ".");
    }
    if (word_is(reader->style, "\\mathrm") && strspn(reader->at, LETTERS) > 0) {
        reader_read_upright(reader);
        return true;
    }
    char *name = mem_substring(reader->at, reader_word_length(reader->at));
    reader->at += strlen(name);
    bool ok = true;
    if (*name == ' ')
        widen_gap(reader, GAP_BLANK);
    else if (*name >= '0' && *name <= '9')
        reader_add(reader, WORD_DIGIT, NULL, name);
    else if (strchr(LETTERS, *name))
        reader_add(reader, WORD_LETTER, NULL, name);
    else
        ok = read_word(reader, name);
    free(name);
    return ok;
}

static void reverse(struct token *first, struct token *end)
{
    while (first < --end) {
        struct token kept = *first;
        *first++ = *end;
        *end = kept;
    }
}

// v^2_0 becomes v_0^2, since a subscript is part of a name.
static void put_subscripts_first(struct token *tokens)
{
    for (struct token *upper = tokens; upper->kind != WORD_END; upper++) {
        if (upper->kind != WORD_SUPERSCRIPT)
            continue;
        struct token *lower = upper + (token_skip(upper + 1) - upper);
        if (lower->kind != WORD_SUBSCRIPT || lower[1].kind == WORD_END)
            continue;
        struct token *end = lower + (token_skip(lower + 1) - lower);
        if (end->gap == GAP_NONE && end->kind == WORD_DIGIT)
            end->gap = GAP_BLANK;
        reverse(upper, lower);
        reverse(lower, end);
        reverse(upper, end);
    }
}

struct token *token_read_all(const char *source, struct error *error)
{
    struct tex_reader reader = {.layout = LAYOUT_LINES, .error = error};
    bool ok = add_plain(&reader.source, source, error);
    reader.at = buf_text(&reader.source);
    while (ok && *reader.at)
        ok = reader_read_token(&reader);
    reader_end_row(&reader);
    reader_add(&reader, WORD_END, NULL, "");
    buf_free(&reader.source);
    buf_free(&reader.tag);
    if (!ok) {
        token_free_all(reader.tokens);
        return NULL;
    }
    reader_join_rows(&reader);
    put_subscripts_first(reader.tokens);
    return reader.tokens;
}

bool token_ends_cell(const struct token *token)
{
    return token->kind == WORD_END || token->kind == WORD_FINISH || token->kind == WORD_NEXT_CELL ||
           token->kind == WORD_NEXT_ROW;
}

const struct token *token_skip(const struct token *token)
{
    int depth = 0;
    while (token->kind != WORD_END) {
        depth += token->kind == WORD_OPEN_BRACE || token->kind == WORD_BEGIN;
        depth -= token->kind == WORD_CLOSE_BRACE || token->kind == WORD_FINISH;
        token++;
        if (depth <= 0)
            break;
    }
    return token;
}

void token_free_all(struct token *tokens)
{
    bool ended = !tokens;
    for (struct token *token = tokens; !ended; token++) {
        ended = token->kind == WORD_END;
        free(token->text);
    }
    free(tokens);
}

bool token_expected(const struct token *token, const char *what, struct error *error)
{
    if (token->kind == WORD_END)
        return error_set(error, "expected %s, but the equation ends", what);
    return error_set(error, "expected %s, not '%s'", what,
                     token->kind == WORD_BEGIN ? "\\begin" : token->text);
}
