#include "lesson/figure.h"

#include "base/number.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

size_t figure_length(const char *text)
{
    const char *start = text + (*text == '-'), *end = start + strspn(start, DIGITS);
    if ((*end == '.' || (*end == ',' && end > start)) && is_digit(end[1]))
        end += 1 + strspn(end + 1, DIGITS);
    if (end == start)
        return 0;
    if (*end == 'e' || *end == 'E') {
        const char *exponent = end + 1 + (end[1] == '-' || end[1] == '+');
        end = is_digit(*exponent) ? exponent + strspn(exponent, DIGITS) : end;
    }
    return (size_t)(end - text);
}

// After a letter or a digit, '-' is a hyphen, '.' is a full stop, and a digit is part of a name.
const char *figure_find(const char *text, const char *from)
{
    for (const char *at = from; *at; at++) {
        char before = (char)(at > text ? at[-1] : ' ');
        bool joined = isalnum((unsigned char)before) || before == '_' ||
                      (!is_digit(*at) && strchr(").-", before));
        if (!joined && figure_length(at) > 0)
            return at;
    }
    return NULL;
}

bool figure_parse(const char *text, struct figure *figure, struct error *error)
{
    if (!*text || figure_length(text) != strlen(text))
        return error_set(error, "'%.40s' is not a figure such as 1.65, with no unit", text);
    if (!number_parse(text, false, &figure->value, error))
        return false;
    size_t mantissa = strcspn(text, "eE"), point = strcspn(text, ".,");
    double decimals = point < mantissa ? (double)(mantissa - point - 1) : 0;
    figure->last_digit =
        pow(10, (text[mantissa] ? strtod(text + mantissa + 1, NULL) : 0) - decimals);
    figure->digits = 0;
    for (size_t i = strspn(text, "-0.,"); i < mantissa; i++)
        figure->digits += is_digit(text[i]);
    return true;
}

// A value half way between two figures may be written as either.
bool figure_matches(struct figure figure, double value)
{
    return fabs(value - figure.value) <= 0.5 * figure.last_digit * (1 + 1e-9);
}
