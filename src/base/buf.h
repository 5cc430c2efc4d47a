// A growing string. A zeroed struct is an empty one.
#ifndef BASE_BUF_H
#define BASE_BUF_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

struct buf {
    char *data; // ends in a NUL once anything has been added
    size_t length, capacity;
};

void buf_add(struct buf *buf, const char *text);
void buf_add_bytes(struct buf *buf, const char *bytes, size_t length);
void buf_add_char(struct buf *buf, uint32_t code_point); // as UTF-8
void buf_addf(struct buf *buf, const char *format, ...) PRINTF_LIKE(2);
void buf_addv(struct buf *buf, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

const char *buf_text(const struct buf *buf); // never NULL
char *buf_take(struct buf *buf);             // the caller frees it; the buffer is left empty
void buf_clear(struct buf *buf);
void buf_free(struct buf *buf);

char *buf_format(const char *format, ...) PRINTF_LIKE(1); // the caller frees it

#endif
