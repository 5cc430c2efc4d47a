#include "typeset/tex/figure.h"

#include "base/number.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

void figure_add_superscript(struct buf *out, const char *whole_number, size_t length)
{
    static const char *const digits[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    for (size_t i = 0; i < length; i++)
        buf_add(out, whole_number[i] == '-' ? "⁻" : digits[whole_number[i] - '0']);
}

// The length of the -2 in "^-2", or 0 if what follows is not a whole number.
static size_t power_length(const char *text)
{
    size_t sign = *text == '-', digits = strspn(text + sign, "0123456789");
    return digits > 0 && text[sign + digits] != '.' ? sign + digits : 0;
}

void tex_add_unit(struct buf *out, const char *unit, bool unicode)
{
    struct buf safe = {0};
    text_add_safe(&safe, unit + text_starts_with(unit, "1/")); // "5 /s" reads better than "5 1/s"
    if (!unicode)
        text_add_ascii(out, buf_text(&safe));
    for (const char *at = buf_text(&safe); unicode && *at; at++) {
        size_t length = *at == '^' ? power_length(at + 1) : 0;
        if (length > 0)
            figure_add_superscript(out, at + 1, length);
        else
            buf_add_bytes(out, at, 1);
        at += length;
    }
    buf_free(&safe);
}

// 1.9 becomes 1.90, so that it is as wide as the 1.89 and 1.91 on either side of it.
static void add_trailing_zeros(struct buf *out, const char *number, int digits)
{
    const char *first = strpbrk(number, "123456789");
    if (!first || strchr(number, 'e'))
        return;
    int shown = (int)strlen(first) - (strchr(first, '.') != NULL);
    if (shown < digits && !strchr(number, '.'))
        buf_add(out, ".");
    for (; shown < digits; shown++)
        buf_add(out, "0");
}

static void add_spaced_unit(struct buf *out, const char *unit, bool unicode)
{
    if (unit && *unit) {
        buf_add(out, " ");
        tex_add_unit(out, unit, unicode);
    }
}

void figure_add_stand_in(struct buf *out, int width, const char *unit, bool unicode)
{
    buf_addf(out, "%0*d", width, 0);
    add_spaced_unit(out, unit, unicode);
}

void figure_add(struct buf *out, struct tex_value figure, int digits, bool unicode)
{
    // The dash of a table would read as a minus sign here.
    if (!isfinite(figure.value)) {
        buf_add(out, "none");
        return;
    }
    struct number_text number = number_rounded(
        fabs(figure.value) < TEX_SMALLEST && !figure.tiny ? 0 : figure.value, digits);
    buf_add(out, number.text);
    if (figure.moving)
        add_trailing_zeros(out, number.text, digits);
    add_spaced_unit(out, figure.unit, unicode);
}
