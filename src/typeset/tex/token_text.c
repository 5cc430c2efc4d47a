// Words in \text, the names of operators, and letters in a style.
#include "typeset/tex/reader.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static void add_text(struct tex_reader *reader, struct buf *raw, bool upright)
{
    bool padded = text_starts_with(buf_text(raw), " ") || text_ends_with(buf_text(raw), " ");
    const char *text = raw->data ? text_trim(raw->data) : "";
    const struct word *function = word_for_function(text);
    if (function && (reader->at[0] == '(' || text_starts_with(reader->at, "\\left")))
        reader_add_word(reader, function);
    else if (upright && strcmp(text, "e") == 0)
        reader_add_word(reader, word_find("\\mathrm{e}"));
    else if (*text)
        reader_add(reader, WORD_TEXT, word_find("\\text"), text)->padded = padded;
    buf_clear(raw);
}

static bool read_text_command(struct tex_reader *reader, const char *command, struct buf *text)
{
    char *name = mem_substring(reader->at, reader_word_length(reader->at));
    reader->at += strlen(name);
    const struct word *word = word_find(name);
    enum word_kind kind = word ? word->kind : WORD_END;
    bool ok = true;
    if (name[1] && strchr("%_&#${}", name[1]))
        buf_add(text, name + 1);
    else if (kind == WORD_SPACE || kind == WORD_QUAD)
        buf_add(text, " ");
    else if (kind == WORD_GREEK || kind == WORD_CONSTANT || word_is_operator(word))
        buf_add(text, word_shown(word, true));
    else if (kind != WORD_TEXT && kind != WORD_IGNORED && kind != WORD_STYLE_SWITCH)
        ok = error_set(reader->error, "%s holds plain text; put '%s' outside it", command, name);
    free(name);
    return ok;
}

static bool read_maths_in_text(struct tex_reader *reader, struct buf *text)
{
    add_text(reader, text, false);
    for (reader->at++; *reader->at != '$';)
        if (!*reader->at)
            return error_set(reader->error, "a $ in \\text is never closed");
        else if (!reader_read_token(reader))
            return false;
    reader->at++;
    return true;
}

static bool read_words(struct tex_reader *reader, const char *command, struct buf *text)
{
    reader->at += strspn(reader->at, " ");
    if (*reader->at != '{')
        return error_set(reader->error, "%s needs its text in braces", command);
    int depth = 0;
    bool ok = true;
    do {
        char next = *reader->at;
        if (!next)
            return error_set(reader->error, "%s{ is never closed", command);
        if (next == '\\' || next == '$') {
            ok = next == '$' ? read_maths_in_text(reader, text)
                             : read_text_command(reader, command, text);
            continue;
        }
        depth += (next == '{') - (next == '}');
        if (next != '{' && next != '}')
            buf_add_bytes(text, next == '~' ? " " : reader->at, 1);
        reader->at++;
    } while (ok && depth > 0);
    return ok;
}

static bool add_operator(struct tex_reader *reader, struct buf *raw, bool has_limits)
{
    const char *name = raw->data ? text_trim(raw->data) : "";
    if (!*name)
        return error_set(reader->error, "\\operatorname needs a name");
    if (word_for_function(name))
        reader_add_word(reader, word_for_function(name));
    else
        reader_add(reader, has_limits ? WORD_SERIES : WORD_FUNCTION, word_find("\\operatorname"),
                   name);
    return true;
}

bool reader_read_text(struct tex_reader *reader, const struct word *word, const char *command)
{
    const char *at = reader->at;
    if (strcmp(command, "\\textbf") == 0 && *at == '{' && strspn(at + 1, LETTERS) == 1 &&
        at[2] == '}')
        return reader_read_styled(reader, word_find("\\mathbf"), command); // a vector, not a word
    struct buf raw = {0};
    bool starred = word->kind == WORD_OPERATOR_NAME && *reader->at == '*';
    reader->at += starred;
    bool ok = read_words(reader, command, &raw);
    if (ok && word->kind == WORD_OPERATOR_NAME)
        ok = add_operator(reader, &raw, starred);
    else if (ok)
        add_text(reader, &raw, word->kind == WORD_STYLE);
    buf_free(&raw);
    return ok;
}

void reader_read_upright(struct tex_reader *reader)
{
    struct buf letters = {0};
    buf_add_bytes(&letters, reader->at, strspn(reader->at, LETTERS));
    reader->at += letters.length;
    add_text(reader, &letters, true);
    buf_free(&letters);
}

// True for "{kg\,m^2}", which has no braces inside it and no commands but spaces.
static bool is_plain_text(const char *at)
{
    if (*at++ != '{')
        return false;
    for (; *at && *at != '}'; at++)
        if (*at == '{' || (*at == '\\' && (!*++at || !strchr(",; %_&#", *at))))
            return false;
    return true;
}

// A style's braces group nothing for the reader, so \mathbf{AB}^T is A times B^T.
static bool read_styled_braces(struct tex_reader *reader)
{
    enum word_kind before = reader_last_kind(reader, 1);
    bool is_argument = before == WORD_SUBSCRIPT || before == WORD_SUPERSCRIPT ||
                       before == WORD_ACCENT || before == WORD_ROOT || before == WORD_FRACTION;
    int open = reader->count;
    if (!reader_read_token(reader))
        return false;
    if (reader->count > open + 2 && reader->tokens[open].kind == WORD_OPEN_BRACE &&
        reader_last_kind(reader, 1) == WORD_CLOSE_BRACE &&
        (!is_argument || reader->count == open + 3)) {
        reader_remove(reader, reader->count - 1);
        reader_remove(reader, open);
    }
    return true;
}

bool reader_read_styled(struct tex_reader *reader, const struct word *style, const char *command)
{
    reader->at += strspn(reader->at, " ");
    if (!*reader->at)
        return error_set(reader->error, "%s needs a letter after it", command);
    bool upright = word_is(style, "\\mathrm");
    if (upright && is_plain_text(reader->at))
        return reader_read_text(reader, style, command);
    if (upright && strchr(LETTERS, *reader->at)) {
        struct buf letter = {0};
        buf_add_bytes(&letter, reader->at++, 1);
        add_text(reader, &letter, true);
        buf_free(&letter);
        return true;
    }
    const struct word *outer = reader->style;
    reader->style = style;
    bool ok = *reader->at == '{' ? read_styled_braces(reader) : reader_read_token(reader);
    reader->style = outer;
    return ok;
}
