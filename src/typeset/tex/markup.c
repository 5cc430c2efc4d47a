#include "typeset/tex/markup.h"

#include "base/mem.h"
#include "base/quote.h"

#include <string.h>

void markup_add(struct buf *out, const char *tag, const char *text)
{
    buf_addf(out, "<%s>", tag);
    quote_add_markup(out, text);
    buf_addf(out, "</%.*s>", (int)strcspn(tag, " "), tag);
}

// A page has glyphs that a terminal's font lacks, and its accents are not combining characters.
static const char *printed(const struct word *word)
{
    static const char *const glyphs[][2] = {
        {"-", "−"},           {"'", "′"},
        {"\\ell", "ℓ"},       {"\\ll", "≪"},
        {"\\gg", "≫"},        {"\\dot", "˙"},
        {"\\ddot", "¨"},      {"\\hat", "^"},
        {"\\bar", "‾"},       {"\\vec", "→"},
        {"\\tilde", "~"},     {"\\check", "ˇ"},
        {"\\breve", "˘"},     {"\\underline", "_"},
        {"\\dddot", "…"},     {"\\oint", "∮"},
        {"\\vdots", "⋮"},     {"\\ddots", "⋱"},
        {"\\parallel", "∥"},  {"\\setminus", "∖"},
        {"\\star", "∗"},      {"\\underbrace", "⏟"},
        {"\\overbrace", "⏞"},
    };
    for (int i = 0; i < COUNT(glyphs); i++)
        if (word_is(word, glyphs[i][0]))
            return glyphs[i][1];
    const char *shown = word_shown(word, true);
    return shown + (*shown == ' ');
}

void markup_add_word(struct buf *out, const char *tag, const struct word *word)
{
    markup_add(out, tag, printed(word));
}

void markup_add_space(struct buf *out, double ems)
{
    buf_addf(out, "<mspace width=\"%gem\"></mspace>", ems);
}

void markup_open_accent(struct buf *out, const struct word *accent)
{
    buf_add(out, word_is(accent, "\\underline") ? "<munder accentunder=\"true\">"
                                                : "<mover accent=\"true\">");
}

void markup_close_accent(struct buf *out, const struct word *accent, bool wide)
{
    const char *small = word_is(accent, "\\vec") ? "mo stretchy=\"false\" mathsize=\"70%\""
                                                 : "mo stretchy=\"false\"";
    markup_add_word(out, wide ? "mo stretchy=\"true\"" : small, accent);
    buf_add(out, word_is(accent, "\\underline") ? "</munder>" : "</mover>");
}

const char *markup_script_tag(bool lower, bool upper, bool stacked)
{
    static const char *const tags[2][4] = {{"mrow", "msub", "msup", "msubsup"},
                                           {"mrow", "munder", "mover", "munderover"}};
    return tags[stacked][lower + 2 * upper];
}
