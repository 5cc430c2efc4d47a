#include "base/text.h"

#include "base/mem.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>

uint32_t text_next(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*text;
    uint32_t code = bytes[0];
    *text += code != 0;
    if (code < 0x80)
        return code;
    if (code < 0xC0 || code > 0xF4)
        return TEXT_INVALID;
    int more = code < 0xE0 ? 1 : code < 0xF0 ? 2 : 3;
    code &= 0x3FU >> more;
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return TEXT_INVALID;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    if (code < least[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return TEXT_INVALID;
    *text += more;
    return code;
}

bool text_is_control(uint32_t code_point)
{
    return code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0) ||
           (code_point >= 0x2028 && code_point <= 0x202E) ||
           (code_point >= 0x2066 && code_point <= 0x2069);
}

static locale_t utf8_locale(void)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", "C"};
    static locale_t locale;
    for (int i = 0; !locale && i < COUNT(names); i++)
        locale = newlocale(LC_CTYPE_MASK, names[i], (locale_t)0);
    return locale;
}

int text_char_width(uint32_t code_point)
{
    // Latin, Greek, mathematics, rules and Braille need no look-up, and so no locale to be loaded.
    if (code_point < 0x300 || (code_point >= 0x370 && code_point < 0x400) ||
        (code_point >= 0x2100 && code_point < 0x2300) || code_point >> 7 == 0x2500 >> 7 ||
        code_point >> 8 == 0x28)
        return 1;
    locale_t before = uselocale(utf8_locale());
    int width = wcwidth((wchar_t)code_point);
    uselocale(before);
    return width < 0 ? 1 : width;
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += text_char_width(text_next(&text));
    return width;
}

void text_add_safe(struct buf *out, const char *text)
{
    while (*text) {
        uint32_t code = text_next(&text);
        buf_add_char(out, text_is_control(code) || code == TEXT_INVALID ? '?' : code);
    }
}

void text_print_safe(FILE *stream, const char *text)
{
    struct buf safe = {0};
    text_add_safe(&safe, text);
    fputs(buf_text(&safe), stream);
    buf_free(&safe);
}

static const char *ascii_spelling(uint32_t code)
{
    static const struct {
        uint32_t code;
        const char *spelling;
    } spellings[] = {
        {0xA0, " "},    {0xB0, " deg"},  {0xB1, "+/-"},    {0xB2, "^2"},     {0xB3, "^3"},
        {0xB7, "*"},    {0xDF, "ss"},    {0x394, "Delta"}, {0x3A9, "Omega"}, {0x2013, "-"},
        {0x2014, "--"}, {0x2018, "'"},   {0x2019, "'"},    {0x201C, "\""},   {0x201D, "\""},
        {0x2022, "*"},  {0x2026, "..."}, {0x2192, "->"},   {0x2212, "-"},    {0x2248, "~"},
        {0x2264, "<="}, {0x2265, ">="},
    };
    static const char *const greek[] = {
        "alpha", "beta",   "gamma",   "delta", "epsilon", "zeta",    "eta",  "theta", "iota",
        "kappa", "lambda", "mu",      "nu",    "xi",      "omicron", "pi",   "rho",   "sigma",
        "sigma", "tau",    "upsilon", "phi",   "chi",     "psi",     "omega"};
    if (code >= U'α' && code <= U'ω')
        return greek[code - U'α'];
    for (int i = 0; i < COUNT(spellings); i++)
        if (spellings[i].code == code)
            return spellings[i].spelling;
    return NULL;
}

void text_add_ascii(struct buf *out, const char *text)
{
    static const char from_c0[] =
        "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
    while (*text) {
        uint32_t code = text_next(&text);
        if (code < 0x80)
            buf_add_char(out, code);
        else if (ascii_spelling(code))
            buf_add(out, ascii_spelling(code));
        else if (code >= U'₀' && code <= U'₉')
            buf_add_char(out, '0' + (code - U'₀'));
        else if (code >= 0xC0 && code <= 0xFF)
            buf_add_bytes(out, &from_c0[code - 0xC0], 1);
        else if (text_char_width(code) > 0)
            buf_add(out, "?");
    }
}

char *text_trim(char *text)
{
    text += strspn(text, " \t\r\n");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t\r\n", text[length - 1]))
        text[--length] = '\0';
    return text;
}

bool text_starts_with(const char *text, const char *prefix)
{
    while (*prefix && *text == *prefix) {
        text++;
        prefix++;
    }
    return !*prefix;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && strcmp(text + length - tail, suffix) == 0;
}
