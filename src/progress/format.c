#include "progress/format.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define MAGIC "mechtutor-progress"
#define BLANKS " \t"

enum { FIELDS = 4, LONGEST_VERSION = 9 };

static int hex_value(char digit)
{
    static const char digits[] = "0123456789ABCDEF0123456789abcdef";
    const char *found = digit ? strchr(digits, digit) : NULL;
    return found ? (int)(found - digits) % 16 : -1;
}

// In place. Fails on a % that does not spell a byte.
static bool unescape(char *text)
{
    char *out = text;
    for (const char *at = text; *at; at++) {
        int byte = (unsigned char)*at;
        if (*at == '%') {
            int high = hex_value(at[1]), low = high < 0 ? -1 : hex_value(at[2]);
            if (low < 0 || high + low == 0)
                return false;
            byte = 16 * high + low;
            at += 2;
        }
        *out++ = (char)byte;
    }
    *out = '\0';
    return true;
}

static char *cut_word(char **line)
{
    char *word = *line, *end = word + strcspn(word, BLANKS);
    *line = end + strspn(end, BLANKS);
    *end = '\0';
    return word;
}

static bool parse_fact(char *line, struct facts *facts, struct error *error)
{
    char *fields[FIELDS];
    for (int i = 0; i < FIELDS; i++) {
        bool is_name = i < FIELDS - 1;
        fields[i] = is_name ? cut_word(&line) : line;
        if (!*fields[i])
            return error_set(error, "it is not LESSON STEP FACT VALUE");
        if (is_name && strcmp(fields[i], "-") == 0)
            *fields[i] = '\0';
        if (!unescape(fields[i]))
            return error_set(error, "a %% is not followed by the two digits of a byte");
    }
    facts_append(facts, (struct fact_key){fields[0], fields[1], fields[2]}, fields[3]);
    return true;
}

static enum progress_verdict parse_header(char *line, struct error *error)
{
    bool named = strcmp(cut_word(&line), MAGIC) == 0;
    const char *number = cut_word(&line);
    size_t digits = strspn(number, "0123456789");
    long version =
        named && !number[digits] && digits <= LONGEST_VERSION ? strtol(number, NULL, 10) : 0;
    if (version > PROGRESS_VERSION) {
        error_set(error, "its format is version %ld", version);
        return PROGRESS_NEWER;
    }
    if (version == PROGRESS_VERSION && !*line)
        return PROGRESS_SOUND;
    error_set(error, "it is not '" MAGIC "' and a version");
    return PROGRESS_DAMAGED;
}

static bool has_control(const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)bytes[i] < ' ' && bytes[i] != '\t')
            return true;
    return false;
}

static enum progress_verdict parse_line(const char *bytes, size_t length, bool *has_header,
                                        struct facts *facts, struct error *error)
{
    length -= length > 0 && bytes[length - 1] == '\r';
    if (has_control(bytes, length)) {
        error_set(error, "it has a control character");
        return PROGRESS_DAMAGED;
    }
    char *copy = mem_substring(bytes, length), *line = text_trim(copy);
    enum progress_verdict verdict = PROGRESS_SOUND;
    if (*line && !*has_header) {
        *has_header = true;
        verdict = parse_header(line, error);
    } else if (*line && !parse_fact(line, facts, error)) {
        verdict = PROGRESS_DAMAGED;
    }
    free(copy);
    return verdict;
}

enum progress_verdict progress_parse(const char *bytes, size_t length, struct facts *facts,
                                     struct error *error)
{
    static const char bom[] = "\xEF\xBB\xBF";
    size_t at = length >= strlen(bom) && memcmp(bytes, bom, strlen(bom)) == 0 ? strlen(bom) : 0;
    bool has_header = false;
    for (long line = 1; at < length; line++) {
        const char *newline = memchr(bytes + at, '\n', length - at);
        size_t end = newline ? (size_t)(newline - bytes) : length;
        enum progress_verdict verdict = parse_line(bytes + at, end - at, &has_header, facts, error);
        if (verdict == PROGRESS_DAMAGED)
            error_set(error, "line %ld: %s", line, error->text);
        if (verdict != PROGRESS_SOUND) {
            facts_free(facts);
            return verdict;
        }
        at = end + 1;
    }
    if (has_header)
        return PROGRESS_SOUND;
    error_set(error, "it is empty");
    return PROGRESS_DAMAGED;
}

// A value keeps the spaces inside it, since it runs to the end of the line.
static void add_escaped(struct buf *out, const char *text, bool is_value)
{
    for (const char *at = text; *at;) {
        const char *start = at;
        uint32_t code = text_next(&at);
        bool plain = code == ' ' ? is_value && start != text && *at
                                 : code != '%' && code != TEXT_INVALID && !text_is_control(code);
        if (plain)
            buf_add_bytes(out, start, (size_t)(at - start));
        for (; !plain && start < at; start++)
            buf_addf(out, "%%%02X", (unsigned char)*start);
    }
}

static void add_name(struct buf *out, const char *name)
{
    if (!*name || strcmp(name, "-") == 0)
        buf_add(out, *name ? "%2D" : "-");
    else
        add_escaped(out, name, false);
    buf_add(out, " ");
}

void progress_print(const struct facts *facts, struct buf *out)
{
    buf_addf(out, MAGIC " %d\n", PROGRESS_VERSION);
    for (int i = 0; i < facts->count; i++) {
        const struct fact *fact = &facts->all[i];
        if (!*fact->value)
            continue;
        add_name(out, fact->lesson);
        add_name(out, fact->step);
        add_name(out, fact->name);
        add_escaped(out, fact->value, true);
        buf_add(out, "\n");
    }
}
