#include "lesson/decode.h"

#include "base/text.h"

#include <string.h>

enum encoding { UTF_8, UTF_16_LITTLE, UTF_16_BIG, WINDOWS_1252 };
enum { DROPPED = 0, TAB_STOP = 4 };

// Reads a character of several bytes. Steps past nothing and returns 0 if there is none.
static uint32_t next_multibyte(const char **at)
{
    const char *after = *at;
    uint32_t code = text_next(&after);
    if (after - *at < 2)
        return 0;
    *at = after;
    return code;
}

// Windows-1252 is sometimes valid UTF-8 by chance, and UTF-8 can have a stray byte: take a vote.
static enum encoding guess_narrow(const char *at, const char *end)
{
    long votes = 0;
    while (at < end) {
        if (next_multibyte(&at))
            votes++;
        else if ((unsigned char)*at++ >= 0x80)
            votes--;
    }
    return votes >= 0 ? UTF_8 : WINDOWS_1252;
}

// In any language a lesson has ASCII marks and keys, and in UTF-16 each of those has a zero byte.
static enum encoding guess(const char *bytes, size_t length)
{
    if (text_starts_with(bytes, "\xFF\xFE"))
        return UTF_16_LITTLE;
    if (text_starts_with(bytes, "\xFE\xFF"))
        return UTF_16_BIG;
    size_t little = 0, big = 0;
    for (size_t i = 0; i + 1 < length; i += 2) {
        little += bytes[i] && !bytes[i + 1];
        big += !bytes[i] && bytes[i + 1];
    }
    if (little + big > 2 + length / 50)
        return little > big ? UTF_16_LITTLE : UTF_16_BIG;
    return guess_narrow(bytes, bytes + length);
}

static uint32_t from_windows(unsigned char byte)
{
    static const uint16_t from_80[] = {
        0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
        0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    return byte >= 0x80 && byte < 0xA0 ? from_80[byte - 0x80] : byte;
}

static uint32_t unit_at(const char *at, bool big)
{
    return (uint32_t)(unsigned char)at[!big] << 8 | (unsigned char)at[big];
}

static uint32_t next_wide(const char **at, const char *end, bool big)
{
    if (end - *at < 2)
        return (unsigned char)*(*at)++ == '\n' ? '\n' : DROPPED;
    uint32_t high = unit_at(*at, big);
    *at += 2;
    if (high >> 11 != 0xD800 >> 11)
        return high;
    if (high >= 0xDC00 || end - *at < 2 || unit_at(*at, big) >> 10 != 0xDC00 >> 10)
        return TEXT_INVALID;
    uint32_t low = unit_at(*at, big);
    *at += 2;
    return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

static uint32_t next_code(const char **at, const char *end, enum encoding encoding)
{
    if (encoding == UTF_16_LITTLE || encoding == UTF_16_BIG)
        return next_wide(at, end, encoding == UTF_16_BIG);
    uint32_t code = encoding == UTF_8 ? next_multibyte(at) : 0;
    return code ? code : from_windows((unsigned char)*(*at)++);
}

static uint32_t plain(uint32_t code)
{
    switch (code) {
    case '\n':
    case '\r':
    case 0x85:
    case 0x2028:
    case 0x2029:
        return '\n';
    case '\t':
        return code;
    case 0:
    case '\f':
    case 0x1A:   // the end of a DOS file
    case 0xAD:   // soft hyphen
    case 0x200B: // zero-width space
    case 0x2060: // word joiner
    case 0xFEFF: // byte order mark
        return DROPPED;
    case 0xA0:
    case 0x202F:
        return ' ';
    case 0x2010:
    case 0x2011:
    case 0x2212:
        return '-';
    case 0x2018:
    case 0x2019:
        return '\'';
    case 0x201C:
    case 0x201D:
        return '"';
    default:
        if (code >= 0x2000 && code <= 0x200A)
            return ' ';
        return text_is_control(code) || code == TEXT_INVALID ? '?' : code;
    }
}

// Text pasted from a terminal can bring its colours with it, as ESC [ 1;31 m.
static void skip_colours(const char **at, const char *end)
{
    while (*at < end && text_starts_with(*at, "\x1B[")) {
        const char *last = *at + 2 + strspn(*at + 2, "0123456789;");
        if (*last != 'm')
            return;
        *at = last + 1;
    }
}

static void trim_spaces(struct buf *text)
{
    while (text->length > 0 && text->data[text->length - 1] == ' ')
        text->data[--text->length] = '\0';
}

char *decode_text(const char *bytes, size_t length)
{
    enum encoding encoding = guess(bytes, length);
    const char *at = bytes + (text_starts_with(bytes, "\xEF\xBB\xBF") ? 3 : 0);
    struct buf text = {0};
    size_t column = 0;
    for (uint32_t last = 0; at < bytes + length;) {
        if (encoding == UTF_8 || encoding == WINDOWS_1252)
            skip_colours(&at, bytes + length);
        if (at == bytes + length)
            break;
        uint32_t read = next_code(&at, bytes + length, encoding), code = plain(read);
        bool same_break = last == '\r' && read == '\n';
        last = read;
        if (code == DROPPED || same_break)
            continue;
        if (code == '\n')
            trim_spaces(&text);
        do {
            buf_add_char(&text, code == '\t' ? ' ' : code);
            column = code == '\n' ? 0 : column + 1;
        } while (code == '\t' && column % TAB_STOP != 0);
    }
    trim_spaces(&text);
    return buf_take(&text);
}
