#include "base/number.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

// The text with plain minus signs, plain spaces, and "deg" for the degree sign.
static char *plain_spelling(const char *text)
{
    struct buf plain = {0};
    while (*text) {
        uint32_t code = text_next(&text);
        if (code == 0x2212 || code == 0x2013)
            buf_add(&plain, "-");
        else if (code == 0xA0 || code == 0x202F)
            buf_add(&plain, " ");
        else if (code == 0xB0)
            buf_add(&plain, "deg");
        else
            buf_add_char(&plain, code);
    }
    return buf_take(&plain);
}

// One to three digits, a comma and three more: a thousands separator to half the world.
static bool is_ambiguous(const char *text)
{
    text += strspn(text, "+-");
    size_t whole = strspn(text, DIGITS);
    return whole >= 1 && whole <= 3 && text[0] != '0' && text[whole] == ',' &&
           strspn(text + whole + 1, DIGITS) == 3;
}

static bool parse_decimal(char *text, const char *typed, double *value, struct error *error)
{
    text = text_trim(text);
    if (is_ambiguous(text))
        return error_set(error,
                         "'%.40s' is ambiguous: the comma may mark decimals or thousands; "
                         "use a point for decimals and nothing for thousands",
                         typed);
    char *comma = strchr(text, ',');
    if (comma)
        *comma = '.';
    char *end;
    *value = strtod(text, &end);
    if (end == text || *end || text[strspn(text, DIGITS "+-.eE")])
        return error_set(error, "'%.40s' is not a number", typed);
    return true;
}

static bool cut_suffix(char *text, const char *suffix)
{
    size_t length = strlen(text), tail = strlen(suffix);
    if (length <= tail || strcasecmp(text + length - tail, suffix) != 0)
        return false;
    text[length - tail] = '\0';
    return true;
}

static bool parse_plain(char *text, const char *typed, bool angle, double *value,
                        struct error *error)
{
    bool degrees = cut_suffix(text, "deg");
    char *slash = strchr(text, '/');
    if (slash)
        *slash = '\0';
    double top = 0, bottom = 1;
    if (!parse_decimal(text, typed, &top, error) ||
        (slash && !parse_decimal(slash + 1, typed, &bottom, error)))
        return false;
    if (degrees && !angle)
        return error_set(error, "'%.40s' is in degrees, but this is not an angle", typed);
    if (bottom == 0)
        return error_set(error, "'%.40s' divides by zero", typed);
    double result = degrees ? top / bottom / 180 * M_PI : top / bottom;
    if (!isfinite(result))
        return error_set(error, "'%.40s' is too large", typed);
    *value = result + 0.0; // -0 becomes 0
    return true;
}

bool number_parse(const char *text, bool angle, double *value, struct error *error)
{
    char *plain = plain_spelling(text);
    bool ok = parse_plain(text_trim(plain), text, angle, value, error);
    free(plain);
    return ok;
}

bool number_parse_whole(const char *text, const char *what, long low, long high, long *value,
                        struct error *error)
{
    double read = 0;
    if (!number_parse(text, false, &read, error))
        return error_set(error, "%s: %s", what, error->text);
    if (read != floor(read) || read < (double)low || read > (double)high)
        return error_set(error, "%s must be a whole number from %ld to %ld, not %.40s", what, low,
                         high, text);
    *value = (long)read;
    return true;
}

struct number_text number_rounded(double value, int digits)
{
    struct number_text out = {"-"};
    if (!isfinite(value))
        return out;
    // %g would write 14167 as 1.42e+04, which is longer and says less.
    bool whole = fabs(value) >= pow(10, digits) - 0.5 && fabs(value) < 1e7;
    snprintf(out.text, sizeof out.text, whole ? "%.*f" : "%.*g", whole ? 0 : digits, value + 0.0);
    char *exponent = strchr(out.text, 'e');
    if (exponent)
        snprintf(exponent, 6, "e%d", (short)strtol(exponent + 1, NULL, 10) % 1000);
    return out;
}

struct number_text number_short(double value)
{
    return number_rounded(value, 3);
}

struct number_text number_exact(double value)
{
    struct number_text out = number_rounded(value, 15);
    for (int digits = 16; digits <= 17 && strtod(out.text, NULL) != value; digits++)
        out = number_rounded(value, digits);
    return out;
}

double number_round_down(double value)
{
    double decade = pow(10, floor(log10(value))), leading = value / decade;
    return decade * (leading >= 5 ? 5 : leading >= 2 ? 2 : 1);
}

double number_round_up(double value)
{
    return 1 / number_round_down(1 / value);
}
