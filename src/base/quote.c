#include "base/quote.h"

#include "base/mem.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

void quote_csv_text(FILE *out, const char *text)
{
    struct buf safe = {0};
    text_add_safe(&safe, text);
    const char *rest = buf_text(&safe);
    char first = rest[strspn(rest, " ")];
    bool quoted = strpbrk(rest, ",;\"") != NULL;
    fputs(quoted ? "\"" : "", out);
    fputs(first && strchr("=+-@", first) ? "'" : "", out);
    for (; *rest; rest++) {
        if (*rest == '"')
            fputc('"', out);
        fputc(*rest, out);
    }
    fputs(quoted ? "\"" : "", out);
    buf_free(&safe);
}

void quote_csv_number(FILE *out, double value)
{
    if (isfinite(value))
        fprintf(out, "%.12g", value + 0.0);
}

void quote_json_text(FILE *out, const char *text)
{
    fputc('"', out);
    while (*text) {
        const char *start = text;
        uint32_t code = text_next(&text);
        if (code == '"' || code == '\\')
            fprintf(out, "\\%c", (char)code);
        else if (code == '\n')
            fputs("\\n", out);
        else if (text_is_control(code) || code == TEXT_INVALID)
            fprintf(out, "\\u%04x", (unsigned)code);
        else
            fwrite(start, 1, (size_t)(text - start), out);
    }
    fputc('"', out);
}

void quote_json_number(FILE *out, double value)
{
    if (isfinite(value))
        quote_csv_number(out, value);
    else
        fputs("null", out);
}

void quote_add_markup(struct buf *out, const char *text)
{
    for (uint32_t c = text_next(&text); c; c = text_next(&text)) {
        bool barred = (text_is_control(c) && c != '\n' && c != '\t') || c == 0xFFFE || c == 0xFFFF;
        if (c == '&' || c == '<' || c == '>' || c == '"')
            buf_add(out, c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&quot;");
        else
            buf_add_char(out, barred ? '?' : c);
    }
}

char *quote_shell_word(const char *text)
{
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-";
    if (*text && !text[strspn(text, harmless)])
        return mem_string(text);
    struct buf word = {0};
    buf_add(&word, "'");
    for (; *text; text++)
        if (*text == '\'')
            buf_add(&word, "'\\''");
        else
            buf_add_bytes(&word, text, 1);
    buf_add(&word, "'");
    return buf_take(&word);
}
