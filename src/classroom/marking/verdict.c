#include "classroom/marking/verdict.h"

#include "base/text.h"

#include <string.h>

enum { QUOTED_BYTES = 160 };

__attribute__((format(printf, 2, 0))) static void say(struct verdict *verdict, const char *format,
                                                      va_list arguments)
{
    struct buf raw = {0}, safe = {0};
    buf_addv(&raw, format, arguments);
    size_t used = strlen(verdict->report), longest_char = 4;
    for (const char *rest = buf_text(&raw);
         *rest && used + safe.length + longest_char < sizeof verdict->report;) {
        uint32_t code = text_next(&rest);
        if (code != '\n' && (text_is_control(code) || code == TEXT_INVALID))
            code = code == '\t' ? ' ' : '?';
        buf_add_char(&safe, code);
    }
    memcpy(verdict->report + used, buf_text(&safe), safe.length + 1);
    buf_free(&raw);
    buf_free(&safe);
}

void verdict_say(struct verdict *verdict, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(verdict, format, arguments);
    va_end(arguments);
}

struct verdict verdict_make(enum mark_status standing, const char *mistake, const char *format, ...)
{
    struct verdict verdict = {.standing = standing};
    snprintf(verdict.mistake, sizeof verdict.mistake, "%s", mistake);
    va_list arguments;
    va_start(arguments, format);
    say(&verdict, format, arguments);
    va_end(arguments);
    return verdict;
}

struct verdict verdict_unmarked(const struct error *error)
{
    return verdict_make(STANDING_UNMARKED, "", "Not checked: %s.\n", error->text);
}

void verdict_quote(struct verdict *verdict, const char *text, int lines)
{
    for (; *text && lines > 0; lines--) {
        size_t length = strcspn(text, "\n");
        bool cut = length > QUOTED_BYTES;
        verdict_say(verdict, "  %.*s%s\n", cut ? QUOTED_BYTES : (int)length, text,
                    cut ? "..." : "");
        text += length + (text[length] == '\n');
    }
    if (*text)
        verdict_say(verdict, "  ...\n");
}
