#include "terminal/cursor.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FEEDS = 3, MOST_BACKSPACES = 3 };

// A count that is left out, or is 0, means 1.
static int read_count(const char *text, char **end)
{
    int count = (int)strtol(text, end, 10);
    return count > 0 ? count : 1;
}

static struct cursor after_sequence(struct cursor cursor, const char *numbers, char final)
{
    char *end = NULL;
    int count = read_count(numbers, &end);
    if (final == 'H')
        return (struct cursor){cursor.width, *end == ';' ? read_count(end + 1, NULL) - 1 : 0,
                               count - 1, true};
    if (final == 'C' || final == 'D' || final == 'G')
        cursor.x = final == 'G' ? count - 1 : cursor.x + (final == 'C' ? count : -count);
    else if (final == 'A' || final == 'B' || final == 'd')
        cursor.y = final == 'd' ? count - 1 : cursor.y + (final == 'B' ? count : -count);
    else if (final != 'K' && final != 'X')
        cursor.known = false;
    return cursor;
}

// Terminals differ on the width of anything but ASCII, and on what follows the last column.
static struct cursor after_byte(struct cursor cursor, char byte)
{
    if (byte == '\r')
        cursor.x = 0;
    else if (byte == '\b' || (byte >= ' ' && byte <= '~'))
        cursor.x += byte == '\b' ? -1 : 1;
    else
        cursor.known = false;
    cursor.known &= cursor.x >= 0 && cursor.x < cursor.width;
    return cursor;
}

static void add_relative_move(int down, int right, struct buf *out)
{
    buf_add_bytes(out, "\n\n\n", (size_t)down);
    if (right <= 0 && right >= -MOST_BACKSPACES)
        buf_add_bytes(out, "\b\b\b", (size_t)-right);
    else
        buf_addf(out, "\033[%d%c", abs(right), right > 0 ? 'C' : 'D');
}

void cursor_add(struct cursor *cursor, const char *bytes, size_t length, struct buf *out)
{
    struct cursor from = *cursor;
    bool sequence = length > 2 && bytes[1] == '[';
    *cursor =
        sequence ? after_sequence(from, bytes + 2, bytes[length - 1]) : after_byte(from, bytes[0]);

    struct buf move = {0};
    int down = cursor->y - from.y;
    if (sequence && strchr("BCDGHd", bytes[length - 1]) && from.known && down >= 0 &&
        down <= MOST_FEEDS)
        add_relative_move(down, cursor->x - from.x, &move);
    if (move.length > 0 && move.length < length)
        buf_add(out, move.data);
    else
        buf_add_bytes(out, bytes, length);
    buf_free(&move);
}
