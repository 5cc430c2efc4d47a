#include "base/buf.h"

#include "base/mem.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *reserve(struct buf *buf, size_t extra)
{
    if (buf->length + extra >= buf->capacity) {
        buf->capacity = 2 * (buf->length + extra) + 32;
        buf->data = mem_resize(buf->data, buf->capacity, 1);
    }
    return buf->data + buf->length;
}

void buf_add_bytes(struct buf *buf, const char *bytes, size_t length)
{
    char *end = reserve(buf, length);
    memcpy(end, bytes, length);
    end[length] = '\0';
    buf->length += length;
}

void buf_add(struct buf *buf, const char *text)
{
    buf_add_bytes(buf, text, strlen(text));
}

void buf_add_char(struct buf *buf, uint32_t code_point)
{
    static const uint32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    size_t more = code_point < 0x80 ? 0 : code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
    char bytes[4];
    for (size_t i = more; i > 0; i--, code_point >>= 6)
        bytes[i] = (char)(0x80 | (code_point & 0x3F));
    bytes[0] = (char)(lead[more] | code_point);
    buf_add_bytes(buf, bytes, more + 1);
}

void buf_addv(struct buf *buf, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char *end = reserve(buf, 0);
    size_t room = buf->capacity - buf->length;
    int written = vsnprintf(end, room, format, arguments);
    size_t length = written > 0 ? (size_t)written : 0;
    if (length >= room)
        vsnprintf(reserve(buf, length), length + 1, format, again);
    va_end(again);
    buf->length += length;
}

void buf_addf(struct buf *buf, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buf_addv(buf, format, arguments);
    va_end(arguments);
}

char *buf_format(const char *format, ...)
{
    struct buf buf = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_addv(&buf, format, arguments);
    va_end(arguments);
    return buf.data;
}

const char *buf_text(const struct buf *buf)
{
    return buf->data ? buf->data : "";
}

char *buf_take(struct buf *buf)
{
    char *text = buf->data ? buf->data : mem_string("");
    *buf = (struct buf){0};
    return text;
}

void buf_clear(struct buf *buf)
{
    buf->length = 0;
    if (buf->data)
        buf->data[0] = '\0';
}

void buf_free(struct buf *buf)
{
    free(buf->data);
    *buf = (struct buf){0};
}
