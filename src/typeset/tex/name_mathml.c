// A symbol's name as one element of MathML.
#include "typeset/tex/markup.h"
#include "typeset/tex/name.h"
#include "typeset/tex/tex.h"

#include "base/mem.h"
#include "base/text.h"

#include <string.h>

// MathML Core has these styles only as characters. Some capitals were in Unicode before the rest.
static uint32_t styled_capital(const struct token *letter)
{
    static const struct {
        const char *style, *early_letters, *early_glyphs;
        uint32_t a;
    } alphabets[] = {
        {"\\mathcal", "BEFHILMR", "ℬℰℱℋℐℒℳℛ", 0x1D49C},
        {"\\mathbb", "CHNPQRZ", "ℂℍℕℙℚℝℤ", 0x1D538},
        {"\\mathfrak", "CHIRZ", "ℭℌℑℜℨ", 0x1D504},
    };
    char capital = letter->text[0];
    for (int i = 0; capital >= 'A' && capital <= 'Z' && i < COUNT(alphabets); i++) {
        if (!word_is(letter->style, alphabets[i].style))
            continue;
        const char *glyphs = alphabets[i].early_glyphs;
        for (const char *early = alphabets[i].early_letters; *early; early++) {
            uint32_t glyph = text_next(&glyphs);
            if (*early == capital)
                return glyph;
        }
        return alphabets[i].a + (uint32_t)(capital - 'A');
    }
    return 0;
}

static const char *tag_of(const struct token *token)
{
    if (token->kind == WORD_TEXT || token->kind == WORD_DIGIT)
        return token->kind == WORD_TEXT ? "mtext" : "mn";
    if (word_is(token->style, "\\mathbf"))
        return "mi mathvariant=\"normal\" style=\"font-weight:bold\"";
    bool capital_greek = token->kind == WORD_GREEK && token->text[1] <= 'Z';
    return capital_greek || token->style ? "mi mathvariant=\"normal\"" : "mi";
}

static void add_token(struct buf *out, const struct token *token)
{
    struct buf text = {0};
    if (styled_capital(token))
        buf_add_char(&text, styled_capital(token));
    else if (token->kind == WORD_TEXT || !token->word)
        tex_add_unit(&text, token->text, true);
    if (text.length)
        markup_add(out, tag_of(token), text.data);
    else if (token->word)
        markup_add_word(out, tag_of(token), token->word);
    buf_free(&text);
}

static void add_accented(struct buf *out, const struct name_parts *parts)
{
    for (int i = 0; i < parts->accent_count; i++)
        markup_open_accent(out, parts->accents[i]);
    add_token(out, parts->letter);
    for (int i = parts->accent_count - 1; i >= 0; i--)
        markup_close_accent(out, parts->accents[i], false);
}

// A prime is raised in the font already. As a superscript too, Chromium makes it a speck.
void name_add_mathml(struct buf *out, const struct name_parts *parts)
{
    bool row = parts->delta || parts->primes > 0, scripted = parts->subscript || parts->star;
    buf_add(out, row ? "<mrow>" : "");
    buf_add(out, parts->delta ? "<mi mathvariant=\"normal\">Δ</mi>" : "");
    const char *tag = markup_script_tag(parts->subscript != NULL, parts->star, false);
    if (scripted)
        buf_addf(out, "<%s>", tag);
    add_accented(out, parts);
    buf_add(out, parts->subscript ? "<mrow>" : "");
    for (int i = 0; parts->subscript && i < parts->subscript_length; i++)
        add_token(out, &parts->subscript[i]);
    buf_add(out, parts->subscript ? "</mrow>" : "");
    buf_add(out, parts->star ? "<mrow><mtext>∗</mtext></mrow>" : "");
    if (scripted)
        buf_addf(out, "</%s>", tag);
    for (int i = 0; i < parts->primes; i++)
        markup_add(out, "mo lspace=\"0\" rspace=\"0\"", "′");
    buf_add(out, row ? "</mrow>" : "");
}
