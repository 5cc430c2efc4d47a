#include "lesson/decode.h"

#include "base/file.h"
#include "base/text.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

enum { DROPPED = 0, TAB_STOP = 4 };

// The length of the printable ASCII at the start, which is most of any lesson and needs no look.
static size_t ascii_length(const char *text)
{
    size_t length = 0;
    while (text[length] >= ' ' && text[length] <= '~')
        length++;
    return length;
}

// Windows-1252 is sometimes valid UTF-8 by chance, and UTF-8 can have a stray byte: take a vote.
static const char *guess_narrow(const char *at, const char *end)
{
    long votes = 0;
    while ((at += ascii_length(at)) < end) {
        const char *start = at;
        text_next(&at);
        at += at == start; // a zero byte
        votes += at - start > 1 ? 1 : -((unsigned char)*start >= 0x80);
    }
    return votes >= 0 ? "UTF-8" : "WINDOWS-1252";
}

// In any language a lesson has ASCII marks and keys, and in UTF-16 each of those has a zero byte.
static const char *guess(const char *bytes, size_t length)
{
    if (text_starts_with(bytes, "\xFF\xFE"))
        return "UTF-16LE";
    if (text_starts_with(bytes, "\xFE\xFF"))
        return "UTF-16BE";
    size_t little = 0, big = 0;
    for (size_t i = 0; i + 1 < length; i += 2) {
        little += bytes[i] && !bytes[i + 1];
        big += !bytes[i] && bytes[i + 1];
    }
    if (little + big > 2 + length / 50)
        return little > big ? "UTF-16LE" : "UTF-16BE";
    return guess_narrow(bytes, bytes + length);
}

// Adds the bytes as UTF-8. A stray byte in UTF-8 is read as Windows-1252, and whatever else is not
// valid as '?'. False if the system cannot convert from the encoding.
static bool convert(struct buf *out, const char *bytes, size_t length, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    size_t unit = text_starts_with(encoding, "UTF-16") ? 2 : 1;
    bool ok = true;
    for (char *from = (char *)bytes; ok && length >= unit;) {
        char chunk[4096], *to = chunk;
        size_t room = sizeof chunk;
        bool stuck = iconv(converter, &from, &length, &to, &room) == (size_t)-1 && errno != E2BIG;
        buf_add_bytes(out, chunk, sizeof chunk - room);
        if (!stuck)
            continue;
        if (strcmp(encoding, "UTF-8") == 0)
            ok = convert(out, from, 1, "WINDOWS-1252");
        else if (length >= unit)
            buf_add(out, "?");
        from += unit;
        length -= length < unit ? length : unit;
    }
    iconv_close(converter);
    return ok;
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

static char *clean(const char *at, const char *end)
{
    struct buf text = {0};
    size_t column = 0;
    for (uint32_t last = 0; skip_colours(&at, end), at < end;) {
        size_t run = ascii_length(at);
        if (run > 0) {
            buf_add_bytes(&text, at, run);
            at += run;
            column += run;
            last = 0;
            continue;
        }
        uint32_t read = text_next(&at), code = plain(read);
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

char *decode_utf8(const char *bytes, size_t length)
{
    const char *encoding = guess(bytes, length);
    size_t mark = text_starts_with(bytes, "\xEF\xBB\xBF") ? 3 : 0;
    struct buf text = {0}, kept = {0};
    buf_add_bytes(&text, bytes, mark);
    bool ok = convert(&text, bytes + mark, length - mark, encoding);
    for (size_t at = 0; ok && at < text.length; at += strlen(text.data + at) + 1)
        buf_add(&kept, text.data + at);
    buf_free(&text);
    return ok ? buf_take(&kept) : NULL;
}

char *decode_text(const char *bytes, size_t length)
{
    char *text = decode_utf8(bytes, length);
    char *cleaned = text ? clean(text, text + strlen(text)) : NULL;
    free(text);
    return cleaned;
}

char *decode_file(const char *path, size_t limit, struct error *error)
{
    struct buf bytes = {0};
    char *text = NULL;
    if (file_read(path, limit, &bytes, error) &&
        !(text = decode_text(buf_text(&bytes), bytes.length)))
        error_set(error, "this system cannot convert the file's encoding; save it as UTF-8");
    buf_free(&bytes);
    return text;
}
