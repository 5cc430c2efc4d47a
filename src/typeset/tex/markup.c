#include "typeset/tex/markup.h"

#include "base/mem.h"
#include "base/text.h"

#include <string.h>

void markup_add(struct buf *out, const char *tag, const char *text)
{
    buf_addf(out, "<%s>", tag);
    while (*text) {
        uint32_t code = text_next(&text);
        if (code < 0x80 && strchr("<>&\"'", (int)code))
            buf_addf(out, "&#%u;", code);
        else
            buf_add_char(out, text_is_control(code) ? '?' : code);
    }
    buf_addf(out, "</%.*s>", (int)strcspn(tag, " "), tag);
}

// A page has glyphs that a terminal's font lacks, and its accents are not combining characters.
static const char *printed(const struct word *word)
{
    static const char *const glyphs[][2] = {
        {"-", "−"},     {"'", "′"},      {"\\ell", "ℓ"}, {"\\ll", "≪"},  {"\\gg", "≫"},
        {"\\dot", "˙"}, {"\\ddot", "¨"}, {"\\hat", "^"}, {"\\bar", "‾"}, {"\\vec", "→"},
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
