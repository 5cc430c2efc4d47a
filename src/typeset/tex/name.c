#include "typeset/tex/name.h"

#include "base/text.h"
#include "typeset/tex/markup.h"
#include "typeset/tex/tex.h"

#include <stdlib.h>
#include <string.h>

enum { SUBSCRIPT_ZERO = 0x2080 };

struct parts {
    const struct word *accent;
    bool delta;
    const struct token *letter;
    const struct token *subscript; // the first of its tokens
    int subscript_length, primes;
};

bool name_starts(const struct token *token)
{
    return token->kind == WORD_LETTER || token->kind == WORD_GREEK || token->kind == WORD_ACCENT ||
           token->kind == WORD_TEXT;
}

static bool fits_subscript(const struct token *token)
{
    static const enum word_kind kinds[] = {WORD_LETTER,    WORD_DIGIT,    WORD_GREEK, WORD_CONSTANT,
                                           WORD_TEXT,      WORD_FUNCTION, WORD_SIGN,  WORD_OVER,
                                           WORD_SEPARATOR, WORD_POINT};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (token->kind == kinds[i])
            return true;
    return false;
}

static bool read_subscript(const struct token **at, struct parts *parts, struct error *error)
{
    if (parts->subscript)
        return error_set(error, "a symbol has two subscripts; put both in one pair of braces");
    bool braced = (*at)->kind == WORD_OPEN_BRACE;
    const struct token *first = *at + braced, *end = first;
    while (fits_subscript(end) && (braced || end == first))
        end++;
    if (end == first)
        return token_expected(end, "a subscript", error);
    if (braced && end->kind != WORD_CLOSE_BRACE)
        return token_expected(end, "'}' to end the subscript", error);
    if (!braced && first->kind == WORD_DIGIT && end->kind == WORD_DIGIT && end->gap == GAP_NONE)
        return error_set(error, "a subscript of several digits needs braces, as in x_{12}");
    parts->subscript = first;
    parts->subscript_length = (int)(end - first);
    *at = end + braced;
    return true;
}

static bool read_tail(const struct token **at, struct parts *parts, struct error *error)
{
    while ((*at)->kind == WORD_PRIME || (*at)->kind == WORD_SUBSCRIPT)
        if ((*at)++->kind == WORD_PRIME)
            parts->primes++;
        else if (!read_subscript(at, parts, error))
            return false;
    return true;
}

// Recurses at most twice: once for a Delta and once for an accent.
static bool read_parts(const struct token **at, struct parts *parts, struct error *error)
{
    const struct token *token = *at;
    if (!name_starts(token))
        return token_expected(token, "a letter", error);
    (*at)++;
    bool braced = (*at)->kind == WORD_OPEN_BRACE;
    if (token->kind == WORD_ACCENT && parts->accent)
        return error_set(error, "a symbol can have only one accent");
    if (token->kind == WORD_ACCENT) {
        parts->accent = token->word;
    } else if (word_is(token->word, "\\Delta") && !parts->delta && (*at)->gap < GAP_SPACE &&
               name_starts(*at + braced)) {
        parts->delta = true;
    } else {
        parts->letter = token;
        return read_tail(at, parts, error);
    }
    *at += braced;
    if (!read_parts(at, parts, error))
        return false;
    if (braced && (*at)->kind != WORD_CLOSE_BRACE)
        return token_expected(*at, "'}' after one symbol", error);
    *at += braced;
    return read_tail(at, parts, error);
}

static void add_subscript_key(struct buf *key, const struct parts *parts)
{
    const struct token *first = parts->subscript;
    struct buf text = {0};
    for (int i = 0; i < parts->subscript_length; i++) {
        const struct token *token = &first[i];
        if (i > 0 && token[-1].text[0] == '\\' && token[-1].kind != WORD_FUNCTION &&
            (token->kind == WORD_LETTER || token->kind == WORD_TEXT))
            buf_add(&text, " ");
        buf_add(&text, token->kind == WORD_FUNCTION ? token->word->ascii : token->text);
    }
    bool single = text.length == 1 || (parts->subscript_length == 1 && buf_text(&text)[0] == '\\');
    buf_addf(key, single ? "_%s" : "_{%s}", buf_text(&text));
    buf_free(&text);
}

static void add_key(struct buf *key, const struct parts *parts)
{
    if (parts->delta)
        buf_add(key, parts->accent || parts->letter->word ? "\\Delta" : "\\Delta ");
    if (parts->accent)
        buf_addf(key, "%s{", parts->accent->name);
    buf_addf(key, parts->letter->kind == WORD_TEXT ? "\\text{%s}" : "%s", parts->letter->text);
    if (parts->accent)
        buf_add(key, "}");
    if (parts->subscript)
        add_subscript_key(key, parts);
    for (int i = 0; i < parts->primes; i++)
        buf_add(key, "'");
}

static void add_shown_token(struct buf *out, const struct token *token, bool unicode)
{
    if (token->kind == WORD_TEXT && unicode)
        tex_add_unit(out, token->text, true);
    else if (token->kind == WORD_TEXT)
        text_add_ascii(out, token->text);
    else
        buf_add(out, token->word ? word_shown(token->word, unicode) : token->text);
}

static bool is_compound(const struct parts *parts)
{
    for (int i = 0; i < parts->subscript_length; i++)
        if (parts->subscript[i].kind == WORD_SIGN || parts->subscript[i].kind == WORD_OVER)
            return true;
    return false;
}

// k_p reads well as "kp", but p_i must not become "pi".
static bool runs_in(const struct parts *parts, const char *subscript, bool unicode)
{
    struct buf letter = {0};
    add_shown_token(&letter, parts->letter, unicode);
    bool brief = text_width(buf_text(&letter)) == 1 && text_width(subscript) == 1;
    char *joined = buf_format("\\%s%s", buf_text(&letter), subscript);
    bool runs = brief && !word_find(joined);
    free(joined);
    buf_free(&letter);
    return runs;
}

static void add_subscript(struct name *name, const struct parts *parts, bool unicode)
{
    struct buf *shown = &name->shown[unicode], *below = &name->below[unicode];
    for (int i = 0; i < parts->subscript_length; i++)
        add_shown_token(below, &parts->subscript[i], unicode);
    if (is_compound(parts))
        return;
    const char *text = buf_text(below);
    bool digits = !text[strspn(text, "0123456789")];
    if (digits && unicode)
        for (; *text; text++)
            buf_add_char(shown, (uint32_t)(SUBSCRIPT_ZERO + *text - '0'));
    else
        buf_addf(shown, digits || runs_in(parts, text, unicode) ? "%s" : "_%s", text);
    buf_free(below);
}

static void add_shown(struct name *name, const struct parts *parts, bool unicode)
{
    struct buf *shown = &name->shown[unicode];
    bool combines = unicode && parts->accent && parts->accent->unicode;
    if (parts->delta)
        buf_add(shown, unicode ? "Δ" : "d");
    add_shown_token(shown, parts->letter, unicode);
    if (combines)
        buf_add(shown, parts->accent->unicode);
    if (parts->subscript)
        add_subscript(name, parts, unicode);
    if (parts->accent && !combines)
        buf_add(shown, parts->accent->ascii);
    for (int i = 0; i < parts->primes; i++)
        buf_add(shown, "'");
}

static void add_token_mathml(struct buf *out, const struct token *token)
{
    struct buf text = {0};
    add_shown_token(&text, token, true);
    if (token->kind == WORD_TEXT || token->kind == WORD_DIGIT)
        markup_add(out, token->kind == WORD_TEXT ? "mtext" : "mn", buf_text(&text));
    else if (token->kind == WORD_LETTER)
        markup_add(out, "mi", token->text);
    else // capital Greek letters are upright
        markup_add_word(out,
                        token->text[0] && token->text[1] >= 'A' && token->text[1] <= 'Z'
                            ? "mi mathvariant=\"normal\""
                            : "mi",
                        token->word);
    buf_free(&text);
}

static void add_mathml(struct buf *out, const struct parts *parts)
{
    buf_add(out, parts->delta ? "<mrow><mi mathvariant=\"normal\">Δ</mi>" : "<mrow>");
    buf_add(out, parts->subscript ? "<msub>" : "");
    buf_add(out, parts->accent ? "<mover accent=\"true\">" : "");
    add_token_mathml(out, parts->letter);
    if (parts->accent) {
        markup_add_word(out, "mo stretchy=\"false\"", parts->accent);
        buf_add(out, "</mover>");
    }
    buf_add(out, parts->subscript ? "<mrow>" : "");
    for (int i = 0; i < parts->subscript_length; i++)
        add_token_mathml(out, &parts->subscript[i]);
    buf_add(out, parts->subscript ? "</mrow></msub>" : "");
    for (int i = 0; i < parts->primes; i++)
        markup_add(out, "mtext", "′");
    buf_add(out, "</mrow>");
}

bool name_read(const struct token **at, struct name *name, struct error *error)
{
    struct parts parts = {0};
    if (!read_parts(at, &parts, error) || !parts.letter)
        return false;
    add_key(&name->key, &parts);
    add_shown(name, &parts, false);
    add_shown(name, &parts, true);
    add_mathml(&name->mathml, &parts);
    name->bare = !parts.accent && !parts.delta && !parts.subscript && !parts.primes &&
                 text_width(buf_text(&name->shown[true])) == 1;
    return true;
}

void name_free(struct name *name)
{
    buf_free(&name->key);
    buf_free(&name->mathml);
    for (int i = 0; i < 2; i++) {
        buf_free(&name->shown[i]);
        buf_free(&name->below[i]);
    }
}
