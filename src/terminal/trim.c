#include "terminal/trim.h"

#include <stdlib.h>
#include <string.h>

enum { ESC = 27, SHIFT_IN = 15 };

static void apply_code(struct rendition *pen, long code)
{
    if (code == 0)
        *pen = (struct rendition){0};
    else if (code == 1)
        pen->bold = true;
    else if (code == 2)
        pen->dim = true;
    else if (code == 22)
        pen->bold = pen->dim = false;
    else if (code == 4 || code == 24)
        pen->underline = code == 4;
    else if (code == 7 || code == 27)
        pen->reverse = code == 7;
    else if (code >= 30 && code <= 39)
        pen->colour = code == 39 ? 0 : (int)code;
}

// `codes` runs up to the m of Esc [ ... m.
static void apply_codes(struct rendition *pen, const char *codes)
{
    char *end = NULL;
    do {
        long code = strtol(codes, &end, 10);
        if (code == 38) // 38;5;N
            pen->colour = 30 + (int)strtol(end + 1 + strcspn(end + 1, ";:m") + 1, &end, 10);
        else
            apply_code(pen, code);
        codes = end + 1;
    } while (*end == ';');
}

static void add_code(struct buf *out, bool *first, int code)
{
    buf_addf(out, "%s%d", *first ? "" : ";", code);
    *first = false;
}

static void send_pen(struct trim *trim, struct buf *out)
{
    struct rendition from = trim->sent, to = trim->wanted;
    if (from.bold == to.bold && from.dim == to.dim && from.reverse == to.reverse &&
        from.underline == to.underline && from.colour == to.colour)
        return;
    // An empty first code is a reset, which is the shortest way to turn anything off.
    bool first = !(from.bold > to.bold || from.dim > to.dim || from.reverse > to.reverse ||
                   from.underline > to.underline || (from.colour && !to.colour));
    if (!first)
        from = (struct rendition){0};
    buf_add(out, "\033[");
    if (to.bold > from.bold)
        add_code(out, &first, 1);
    if (to.dim > from.dim)
        add_code(out, &first, 2);
    if (to.underline > from.underline)
        add_code(out, &first, 4);
    if (to.reverse > from.reverse)
        add_code(out, &first, 7);
    if (to.colour != from.colour && to.colour > 37)
        buf_addf(out, "%s38;5;%d", first ? "" : ";", to.colour - 30);
    else if (to.colour != from.colour)
        add_code(out, &first, to.colour);
    buf_add(out, "m");
    trim->sent = to;
}

// Blanks, moves and erasures look the same in every pen that is not reversed or underlined.
static void add_bytes(struct trim *trim, const char *bytes, size_t length, struct buf *out)
{
    if ((unsigned char)bytes[0] > ' ' || trim->sent.reverse || trim->wanted.reverse ||
        trim->sent.underline)
        send_pen(trim, out);
    cursor_add(&trim->cursor, bytes, length, out);
}

static size_t sequence_length(const char *bytes)
{
    bool csi = bytes[1] == '[';
    size_t length = csi ? 2 : 1;
    while (bytes[length] >= ' ' && bytes[length] < (csi ? '@' : '0'))
        length++;
    return length + (bytes[length] != '\0');
}

static void add_sequence(struct trim *trim, const char *bytes, size_t length, struct buf *out)
{
    int final = bytes[1] == '[' ? bytes[length - 1] : 0;
    if (final == 'm')
        apply_codes(&trim->wanted, bytes + 2);
    else if (final == 'b')
        for (long count = strtol(bytes + 2, NULL, 10); count > 0; count--)
            add_bytes(trim, &trim->last, 1, out);
    else if (bytes[1] != '(' && bytes[1] != ')')
        add_bytes(trim, bytes, length, out);
}

void trim_add(struct trim *trim, const char *bytes, struct buf *out)
{
    while (*bytes) {
        size_t length = *bytes == ESC ? sequence_length(bytes) : 1;
        if (*bytes == ESC) {
            add_sequence(trim, bytes, length, out);
        } else if (*bytes != SHIFT_IN) {
            add_bytes(trim, bytes, 1, out);
            trim->last = *bytes;
        }
        bytes += length;
    }
}
