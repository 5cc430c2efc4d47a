#include "typeset/tex/name.h"

#include "base/mem.h"
#include "base/text.h"
#include "typeset/tex/tex.h"

#include <stdlib.h>
#include <string.h>

enum { SUBSCRIPT_ZERO = 0x2080 };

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
            return !word_is(token->word, "\\operatorname");
    return word_is(token->word, "\\perp") || word_is(token->word, "\\parallel");
}

static bool read_subscript(const struct token **at, struct name_parts *parts)
{
    bool braced = (*at)[1].kind == WORD_OPEN_BRACE;
    const struct token *first = *at + 1 + braced, *end = first;
    while (fits_subscript(end) && (braced || end == first))
        end++;
    if (end == first || (braced && end->kind != WORD_CLOSE_BRACE))
        return false;
    parts->subscript = first;
    parts->subscript_length = (int)(end - first);
    *at = end + braced;
    return true;
}

static bool is_star(const struct token *token)
{
    return word_is(token->word, "*") || word_is(token->word, "\\ast") ||
           word_is(token->word, "\\star");
}

// The ^* of x^*, and primes that are written as a superscript.
static bool read_raised_marks(const struct token **at, struct name_parts *parts)
{
    bool braced = (*at)[1].kind == WORD_OPEN_BRACE;
    const struct token *first = *at + 1 + braced, *end = first;
    while (end->kind == WORD_PRIME && (braced || end == first))
        end++;
    int primes = (int)(end - first);
    bool star = !parts->star && is_star(end) && (braced || end == first);
    end += star;
    if (end == first || (braced && end->kind != WORD_CLOSE_BRACE))
        return false;
    parts->primes += primes;
    parts->star |= star;
    *at = end + braced;
    return true;
}

static bool read_tail(const struct token **at, struct name_parts *parts, struct error *error)
{
    for (bool more = true; more;) {
        enum word_kind kind = (*at)->kind;
        if (kind == WORD_SUBSCRIPT && parts->subscript)
            return error_set(error, "a symbol has two subscripts; put both in one pair of braces");
        parts->primes += kind == WORD_PRIME;
        *at += kind == WORD_PRIME;
        more = kind == WORD_PRIME || (kind == WORD_SUBSCRIPT && read_subscript(at, parts)) ||
               (kind == WORD_SUPERSCRIPT && read_raised_marks(at, parts));
    }
    return true;
}

// Recurses once for a Delta, and once for each accent and pair of braces.
static bool read_parts(const struct token **at, struct name_parts *parts, struct error *error)
{
    const struct token *token = *at;
    bool braced = token->kind == WORD_OPEN_BRACE && parts->brace_count++ < NAME_MAX_BRACES;
    if (!braced && !name_starts(token))
        return token_expected(token, "a letter", error);
    (*at)++;
    if (token->kind == WORD_ACCENT) {
        if (parts->accent_count == NAME_MAX_ACCENTS)
            return error_set(error, "a symbol can have only %d accents", NAME_MAX_ACCENTS);
        parts->accents[parts->accent_count++] = token->word;
    } else if (word_is(token->word, "\\Delta") && !parts->delta && (*at)->gap < GAP_SPACE &&
               name_starts(*at + ((*at)->kind == WORD_OPEN_BRACE))) {
        parts->delta = true;
    } else if (!braced) {
        parts->letter = token;
        return read_tail(at, parts, error);
    }
    if (!read_parts(at, parts, error))
        return false;
    if (braced && (*at)->kind != WORD_CLOSE_BRACE)
        return token_expected(*at, "'}' after one symbol", error);
    *at += braced;
    return read_tail(at, parts, error);
}

static void add_subscript_key(struct buf *key, const struct name_parts *parts)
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

static void add_key(struct buf *key, const struct name_parts *parts)
{
    const struct token *letter = parts->letter;
    if (parts->delta)
        buf_add(key, parts->accent_count || letter->word || letter->style ? "\\Delta" : "\\Delta ");
    for (int i = 0; i < parts->accent_count; i++)
        buf_addf(key, "%s{", parts->accents[i]->name);
    if (letter->style || letter->kind == WORD_TEXT)
        buf_addf(key, "%s{%s}", letter->style ? letter->style->name : "\\text", letter->text);
    else
        buf_add(key, letter->text);
    for (int i = 0; i < parts->accent_count; i++)
        buf_add(key, "}");
    if (parts->subscript)
        add_subscript_key(key, parts);
    for (int i = 0; i < parts->primes; i++)
        buf_add(key, "'");
    buf_add(key, parts->star ? "^*" : "");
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

static bool is_compound(const struct name_parts *parts)
{
    for (int i = 0; i < parts->subscript_length; i++)
        if (parts->subscript[i].kind == WORD_SIGN || parts->subscript[i].kind == WORD_OVER)
            return true;
    return false;
}

// k_p reads well as "kp", but p_i must not become "pi".
static bool runs_in(const struct name_parts *parts, const char *subscript, bool unicode)
{
    struct buf letter = {0};
    add_shown_token(&letter, parts->letter, unicode);
    bool brief = text_width(buf_text(&letter)) == 1 && text_width(subscript) == 1;
    char *joined = buf_format(" %s%s ", buf_text(&letter), subscript);
    bool runs = brief && !strstr(" ge gg gt in le ll ln lt mu ne nu pi to xi ", joined);
    free(joined);
    buf_free(&letter);
    return runs;
}

static void add_subscript(struct name *name, const struct name_parts *parts, bool unicode)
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

// A bold letter is underlined, as on a blackboard, since plain text has no bold.
static void add_styled_letter(struct buf *shown, const struct token *letter, bool unicode)
{
    static const char *const doubled[][2] = {
        {"C", "ℂ"}, {"N", "ℕ"}, {"Q", "ℚ"}, {"R", "ℝ"}, {"Z", "ℤ"}};
    for (int i = 0; unicode && word_is(letter->style, "\\mathbb") && i < COUNT(doubled); i++)
        if (strcmp(letter->text, doubled[i][0]) == 0) {
            buf_add(shown, doubled[i][1]);
            return;
        }
    add_shown_token(shown, letter, unicode);
    if (unicode && word_is(letter->style, "\\mathbf"))
        buf_add(shown, "\u0332");
}

// Terminals draw two accents on top of each other, so only the innermost that can combines.
static void add_shown(struct name *name, const struct name_parts *parts, bool unicode)
{
    struct buf *shown = &name->shown[unicode];
    int combined = parts->accent_count - 1;
    while (combined >= 0 && !(unicode && parts->accents[combined]->unicode))
        combined--;
    if (parts->delta)
        buf_add(shown, unicode ? "Δ" : "d");
    add_styled_letter(shown, parts->letter, unicode);
    if (combined >= 0)
        buf_add(shown, parts->accents[combined]->unicode);
    if (parts->subscript)
        add_subscript(name, parts, unicode);
    for (int i = parts->accent_count - 1; i >= 0; i--)
        buf_add(shown, i == combined ? "" : parts->accents[i]->ascii);
    for (int i = 0; i < parts->primes; i++)
        buf_add(shown, "'");
    if (parts->star)
        buf_add(shown, unicode ? "*" : "^*");
}

bool name_read(const struct token **at, struct name *name, struct error *error)
{
    struct name_parts parts = {0};
    if (!read_parts(at, &parts, error) || !parts.letter)
        return false;
    add_key(&name->key, &parts);
    add_shown(name, &parts, false);
    add_shown(name, &parts, true);
    name_add_mathml(&name->mathml, &parts);
    name->style = parts.letter->style;
    name->vector = word_is(name->style, "\\mathbf") || word_is(parts.accents[0], "\\vec") ||
                   word_is(parts.accents[1], "\\vec");
    name->bare = !parts.accent_count && !parts.delta && !parts.subscript && !parts.primes &&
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
