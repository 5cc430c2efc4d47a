#include "classroom/marking/source_text.h"

#include "base/mem.h"
#include "base/text.h"
#include "lesson/decode.h"

#include <stdlib.h>
#include <string.h>

static void convert_utf16(struct buf *source)
{
    char *text = decode_utf8(source->data, source->length);
    if (text) {
        buf_clear(source);
        buf_add(source, text);
    }
    free(text);
}

bool source_text_decode(struct buf *source)
{
    static const char mark[] = "\xEF\xBB\xBF";
    if (text_starts_with(buf_text(source), "\xFF\xFE") ||
        text_starts_with(buf_text(source), "\xFE\xFF"))
        convert_utf16(source);
    if (strlen(buf_text(source)) != source->length)
        return false;
    char *text = buf_take(source);
    const char *at = text;
    while (text_starts_with(at, mark))
        at += strlen(mark);
    for (; *at; at++)
        if (*at != '\x1A' && !text_starts_with(at, "\r\n"))
            buf_add_bytes(source, *at == '\r' ? "\n" : at, 1);
    free(text);
    return true;
}

// The length of the comment or quotation that starts here, or 0.
static size_t skipped_length(const char *text)
{
    if (text_starts_with(text, "//"))
        return strcspn(text, "\n");
    if (text_starts_with(text, "/*")) {
        const char *end = strstr(text + 2, "*/");
        return end ? (size_t)(end + 2 - text) : strlen(text);
    }
    if (*text != '"' && *text != '\'')
        return 0;
    size_t length = 1;
    while (text[length] && text[length] != '\n' && text[length] != *text)
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return length + (text[length] == *text);
}

char *source_text_code(const char *source)
{
    struct buf code = {0};
    while (*source) {
        size_t skipped = skipped_length(source);
        if (skipped == 0)
            buf_add_bytes(&code, source++, 1);
        for (; skipped > 0; skipped--)
            buf_add(&code, *source++ == '\n' ? "\n" : " ");
    }
    return buf_take(&code);
}
