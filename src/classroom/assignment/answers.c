#include "classroom/assignment/answers.h"

#include "base/mem.h"
#include "base/number.h"
#include "base/text.h"
#include "base/unit.h"
#include "classroom/marking/mark.h"
#include "lesson/decode.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define MARKS " *`\"'" // that Markdown or habit puts round a word

char *answers_read(const char *path, struct verdict *failure)
{
    struct buf bytes = {0};
    char *text = NULL;
    if (mark_read(path, &bytes, failure) && !(text = decode_text(buf_text(&bytes), bytes.length)))
        *failure = verdict_make(STANDING_UNMARKED, "",
                                "Not checked: this system cannot convert the encoding of %s.\n",
                                ANSWERS_FILE);
    buf_free(&bytes);
    return text;
}

// Past the first of the NULL-ended words that the text starts with, and any spaces.
static const char *skip_any(const char *text, const char *const *words)
{
    while (*words && strncasecmp(text, *words, strlen(*words)) != 0)
        words++;
    text += *words ? strlen(*words) : 0;
    return text + strspn(text, " ");
}

// What follows "NAME:", "NAME =" or "NAME "; NULL if the line is about something else.
static const char *after_name(const char *line, const char *name)
{
    line = skip_any(line + strspn(line, MARKS "-"), (const char *const[]){"data/", NULL});
    if (strncasecmp(line, name, strlen(name)) != 0)
        return NULL;
    line += strlen(name);
    line += strncasecmp(line, ".csv", 4) == 0 ? 4 : 0;
    size_t marks = strspn(line, MARKS);
    if (line[marks] == ':' || line[marks] == '=')
        return line + marks + 1 + strspn(line + marks + 1, MARKS);
    return !line[marks] || (marks > 0 && strchr(DIGITS "+-.", line[marks])) ? line + marks : NULL;
}

// Past "c =" and "about".
static const char *skip_lead(const char *text)
{
    size_t word = isdigit((unsigned char)*text) ? 0 : strcspn(text, " =");
    const char *sign = text + word + strspn(text + word, " ");
    if (*sign == '=' || text_starts_with(sign, "\u2248"))
        text = skip_any(sign, (const char *const[]){"=", "\u2248", NULL});
    return skip_any(text, (const char *const[]){"~", "\u2248", "about", "approx.", NULL});
}

// The length of the number at the start, with its decimal mark, exponent or divisor.
static size_t number_length(const char *text)
{
    const char *at = text + (text_starts_with(text, "\u2013") ? 3 : strspn(text, "+-"));
    const char *digits = at;
    for (;; at++) {
        at += strspn(at, DIGITS);
        bool exponent = at > digits && (*at == 'e' || *at == 'E');
        size_t sign = exponent && (at[1] == '-' || at[1] == '+');
        if (!(exponent || (*at && strchr(".,/", *at))) || !isdigit((unsigned char)at[1 + sign]))
            return at > digits ? (size_t)(at - text) : 0;
        at += sign;
    }
}

static bool is_possible(const struct answer_form *form, double value)
{
    return value >= form->possible.low && value <= form->possible.high;
}

// The range may leave only one way to read 3,215.
static bool parse_number(const char *text, size_t length, const struct answer_form *form,
                         double *value, struct error *error)
{
    char *number = mem_substring(text, length), *comma = strchr(number, ',');
    bool ok = number_parse(number, false, value, error);
    if (!ok && comma) {
        *comma = '.';
        ok = number_parse(number, false, value, &(struct error){0}) &&
             is_possible(form, *value) != is_possible(form, *value * 1000);
        *value *= ok && !is_possible(form, *value) ? 1000 : 1;
    }
    free(number);
    return ok;
}

// Past "+/- 0.1", which does not count.
static const char *skip_uncertainty(const char *text)
{
    text += strspn(text, " ");
    const char *size = skip_any(text, (const char *const[]){"\u00B1", "+/-", "+-", NULL});
    return size > text && number_length(size) ? size + number_length(size) : text;
}

// Its letters and digits alone, less a last "/rad". The caller frees it.
static char *squeezed(const char *unit)
{
    struct buf plain = {0};
    for (; *unit && strcasecmp(unit, "/rad") != 0; unit++)
        buf_add_bytes(&plain, unit, !strchr(" *.^", *unit));
    return buf_take(&plain);
}

// What turns a number in the typed unit into one in the task's; NaN if that is not known. The
// task's own unit is also known in any case and without its spaces, as in "nms/rad".
static double factor_of(const char *typed, const char *unit)
{
    const char *wrapping = MARKS ".,;()[]";
    char *bare = mem_string(typed + strspn(typed, wrapping));
    for (char *end = strchr(bare, '\0'); end > bare && strchr(wrapping, end[-1]);)
        *--end = '\0';
    char *one = squeezed(bare), *other = squeezed(unit);
    double factor = *bare ? unit_factor(bare, unit) : 1;
    if (isnan(factor) && strcasecmp(one, other) == 0)
        factor = 1;
    free(other);
    free(one);
    free(bare);
    return factor;
}

static bool parse_value(const char *typed, const struct answer_form *form, double *value,
                        struct error *error)
{
    const char *text = skip_lead(typed);
    size_t length = number_length(text);
    if (length == 0)
        return error_set(error, "'%.40s' is not a number", typed);
    if (!parse_number(text, length, form, value, error))
        return false;
    *value *= factor_of(skip_uncertainty(text + length), form->unit);
    return isfinite(*value) ||
           error_set(error, "'%.40s' is ambiguous: write one number%s%s, and nothing after it",
                     typed, *form->unit ? ", in " : "", form->unit);
}

// The next line, without its comment. NULL at the end.
static char *next_line(char **rest)
{
    char *line = strsep(rest, "\n"), *slashes = line ? strstr(line, "//") : NULL;
    if (!line)
        return NULL;
    if (slashes)
        *slashes = '\0';
    line[strcspn(line, "#")] = '\0';
    return text_trim(line);
}

static struct verdict unreadable(const struct answer_form *form, int line, const char *cause)
{
    return verdict_make(STANDING_BROKEN, "answer cannot be read", "%s, line %d, for %s: %s.\n",
                        ANSWERS_FILE, line, form->name, cause);
}

static struct verdict judge_range(const struct answer_form *form, double value)
{
    if (is_possible(form, value))
        return verdict_make(STANDING_PASSED, "", "%s", "");
    return verdict_make(STANDING_WRONG, "answer is out of range",
                        "The answer for %s, %s%s%s, is outside the task's range.\n", form->name,
                        number_rounded(value, 6).text, *form->unit ? " " : "", form->unit);
}

static struct verdict find_in_lines(char *rest, const struct answer_form *form, double *value)
{
    int found = 0, number = 1;
    bool awaited = false; // the name has come alone, so its value may be on the next line
    for (char *line; (line = next_line(&rest)); number++) {
        const char *typed = awaited && number_length(line) ? line : after_name(line, form->name);
        awaited = typed ? !*typed : awaited && !*line;
        if (!typed || !*typed)
            continue;
        struct error error;
        double read = 0;
        if (!parse_value(typed, form, &read, &error))
            return unreadable(form, number, error.text);
        if (found && read != *value) {
            error_set(&error, "line %d gives another answer; keep one of them", found);
            return unreadable(form, number, error.text);
        }
        found = number;
        *value = read;
    }
    if (found)
        return judge_range(form, *value);
    return verdict_make(STANDING_UNTOUCHED, "",
                        "%s has no answer for %s. Write it on a line that starts with '%s:'.\n",
                        ANSWERS_FILE, form->name, form->name);
}

struct verdict answers_find(const char *text, const struct answer_form *form, double *value)
{
    char *copy = mem_string(text);
    struct verdict verdict = find_in_lines(copy, form, value);
    free(copy);
    return verdict;
}

bool answers_has_line(const char *text, const char *name)
{
    char *copy = mem_string(text), *rest = copy, *line = next_line(&rest);
    while (line && !after_name(line, name))
        line = next_line(&rest);
    bool found = line != NULL;
    free(copy);
    return found;
}

char *answers_label_start(const char *name)
{
    return buf_format("# data/%s.csv is recording ", name);
}

static bool is_labelled(const char *text, const char *line)
{
    char *name = mem_substring(line, strcspn(line, ":= ")), *start = answers_label_start(name);
    bool found = strstr(text, start) != NULL;
    free(start);
    free(name);
    return found;
}

char *answers_stray_line(const char *text)
{
    char *copy = mem_string(text), *rest = copy, *line = next_line(&rest);
    while (line && (!strpbrk(line, DIGITS) || is_labelled(text, line)))
        line = next_line(&rest);
    char *stray = line ? mem_string(line) : NULL;
    free(copy);
    return stray;
}
