#include "typeset/tex/token.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

struct tex_reader {
    const char *at;
    struct token *tokens;
    int count;
    enum gap gap;
    struct error *error;
};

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

static bool add_plain(struct buf *out, const char *source, struct error *error)
{
    while (*source) {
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

static void add_token(struct tex_reader *reader, enum word_kind kind, const struct word *word,
                      const char *text)
{
    *MEM_APPEND(reader->tokens, reader->count) =
        (struct token){.kind = kind, .gap = reader->gap, .word = word, .text = mem_string(text)};
    reader->gap = GAP_NONE;
}

static void add_word(struct tex_reader *reader, const struct word *word)
{
    add_token(reader, word->kind, word, word->name);
}

static void widen_gap(struct tex_reader *reader, enum gap gap)
{
    if (gap > reader->gap)
        reader->gap = gap;
}

static bool read_braced(struct tex_reader *reader, const char *command, struct buf *text)
{
    const char *at = reader->at + strspn(reader->at, " ");
    if (*at != '{')
        return error_set(reader->error, "%s needs its text in braces", command);
    for (at++; *at != '}'; at++) {
        if (!*at)
            return error_set(reader->error, "%s{ is never closed", command);
        if (*at == '{' || (*at == '\\' && (!at[1] || !strchr(",; %_&#", at[1]))))
            return error_set(reader->error, "%s holds plain text, with no commands or braces",
                             command);
        bool escaped = *at == '\\';
        at += escaped;
        buf_add_bytes(text, (escaped && strchr(",;", *at)) ? " " : at, 1);
    }
    reader->at = at + 1;
    return true;
}

static bool read_text(struct tex_reader *reader, const struct word *word, const char *command)
{
    struct buf raw = {0};
    buf_add(&raw, "");
    bool ok = read_braced(reader, command, &raw);
    const char *text = text_trim(raw.data);
    const struct word *function = word_for_function(text);
    bool called = reader->at[0] == '(' || text_starts_with(reader->at, "\\left");
    if (ok && function && (called || word->kind == WORD_OPERATOR_NAME))
        add_word(reader, function);
    else if (ok && word->kind == WORD_OPERATOR_NAME)
        ok = word_unknown_function(text, reader->error);
    else if (ok && strcmp(command, "\\mathrm") == 0 && strcmp(text, "e") == 0)
        add_word(reader, word_find("\\mathrm{e}"));
    else if (ok && *text)
        add_token(reader, WORD_TEXT, word, text);
    buf_free(&raw);
    return ok;
}

// Brackets always grow, so a size matters only in telling which end of |x| a bar is.
static bool read_size(struct tex_reader *reader, const struct word *word, const char *command)
{
    reader->at += strspn(reader->at, " ");
    if (*reader->at == '|' && !word_is(word, "\\big")) {
        reader->at++;
        add_word(reader, word_find(word_is(word, "\\left") ? "\\lvert" : "\\rvert"));
    } else if (!*reader->at || !strchr("()[]|\\", *reader->at)) {
        return error_set(reader->error, "%s needs a bracket after it", command);
    }
    return true;
}

static size_t word_length(const char *at)
{
    if (text_starts_with(at, "<=") || text_starts_with(at, ">="))
        return 2;
    if (text_starts_with(at, "\\atan2"))
        return strlen("\\atan2");
    const char *end = at + (*at == '\\');
    if (*at == '\\' && strspn(end, LETTERS) > 0)
        return 1 + strspn(end, LETTERS);
    text_next(&end);
    return (size_t)(end - at);
}

static bool read_word(struct tex_reader *reader, const char *name)
{
    const struct word *word = word_find(name);
    if (!word && (word = word_for_glyph(name)) && word->kind == WORD_DEGREE)
        add_word(reader, word_find("^"));
    if (!word && (strcmp(name, "\\\\") == 0 || strcmp(name, "&") == 0))
        return error_set(reader->error, "'%s' is not supported: give each line its own $$", name);
    if (!word && name[0] == '\\')
        return word_unknown_command(name, reader->error);
    if (!word)
        return error_set(reader->error, "'%s' can stand in an equation only in \\text{}", name);
    if (word->kind == WORD_TEXT || word->kind == WORD_OPERATOR_NAME)
        return read_text(reader, word, name);
    if (word->kind == WORD_SIZE)
        return read_size(reader, word, name);
    if (word->kind == WORD_SPACE || word->kind == WORD_QUAD)
        widen_gap(reader, word->kind == WORD_QUAD ? GAP_QUAD : GAP_SPACE);
    else if (word->kind != WORD_IGNORED)
        add_word(reader, word);
    return true;
}

static bool read_token(struct tex_reader *reader)
{
    if (text_starts_with(reader->at, "{,}")) { // TeX's decimal comma
        reader->at += 3;
        return read_word(reader, ".");
    }
    char *name = mem_substring(reader->at, word_length(reader->at));
    reader->at += strlen(name);
    bool ok = true;
    if (*name == ' ')
        widen_gap(reader, GAP_BLANK);
    else if (*name >= '0' && *name <= '9')
        add_token(reader, WORD_DIGIT, NULL, name);
    else if (strchr(LETTERS, *name))
        add_token(reader, WORD_LETTER, NULL, name);
    else
        ok = read_word(reader, name);
    free(name);
    return ok;
}

struct token *token_read_all(const char *source, struct error *error)
{
    struct buf plain = {0};
    bool ok = add_plain(&plain, source, error);
    struct tex_reader reader = {.at = buf_text(&plain), .error = error};
    while (ok && *reader.at)
        ok = read_token(&reader);
    add_token(&reader, WORD_END, NULL, "");
    buf_free(&plain);
    if (ok)
        return reader.tokens;
    token_free_all(reader.tokens);
    return NULL;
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
    return error_set(error, "expected %s, not '%s'", what, token->text);
}
