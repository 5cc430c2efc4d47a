#include "base/unit.h"

#include "base/mem.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { METRE, SECOND, KILOGRAM, RADIAN, NEWTON, JOULE, WATT, VOLT, AMPERE, PASCAL, BASE_UNITS };

struct si_unit {
    double size; // NaN if it is unknown
    int powers[BASE_UNITS];
};

// A symbol may have a prefix, and its case matters. A word has neither trait, and may be plural.
static const struct named_unit {
    const char *symbol, *words; // the words have a space on each side
    struct si_unit is;
} units[] = {
    {"m", " metre meter ", {1, {[METRE] = 1}}},
    {"s", " sec second ", {1, {[SECOND] = 1}}},
    {"g", " gram ", {1e-3, {[KILOGRAM] = 1}}},
    {"rad", " rad radian ", {1, {[RADIAN] = 1}}},
    {"N", " newton ", {1, {[NEWTON] = 1}}},
    {"Nm", "", {1, {[NEWTON] = 1, [METRE] = 1}}},
    {"J", " joule ", {1, {[JOULE] = 1}}},
    {"W", " watt ", {1, {[WATT] = 1}}},
    {"V", " volt ", {1, {[VOLT] = 1}}},
    {"A", " amp ampere ", {1, {[AMPERE] = 1}}},
    {"Pa", "", {1, {[PASCAL] = 1}}},
    {NULL, " ms msec millisecond ", {1e-3, {[SECOND] = 1}}},
    {NULL, " usec microsecond ", {1e-6, {[SECOND] = 1}}},
    {NULL, " min minute ", {60, {[SECOND] = 1}}},
    {NULL, " hr hour ", {3600, {[SECOND] = 1}}},
    {"h", "", {3600, {[SECOND] = 1}}},
    {NULL, " deg degree ° º ", {M_PI / 180, {[RADIAN] = 1}}},
    {NULL, " rev turn ", {2 * M_PI, {[RADIAN] = 1}}},
    {NULL, " rpm ", {2 * M_PI / 60, {[RADIAN] = 1, [SECOND] = -1}}},
    {NULL, " in inch inches ", {0.0254, {[METRE] = 1}}},
    {NULL, " ft foot feet ", {0.3048, {[METRE] = 1}}},
    {NULL, " 1 ", {1, {0}}},
    {NULL, " % ", {0.01, {0}}},
};

static const struct {
    const char *text;
    double size;
} prefixes[] = {{"", 1},     {"k", 1e3},  {"c", 1e-2}, {"m", 1e-3},
                {"u", 1e-6}, {"µ", 1e-6}, {"μ", 1e-6}, {"n", 1e-9}};

static bool has_word(const char *words, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = words; (at = strchr(at, ' ')) && *++at;) {
        size_t own = strcspn(at, " ");
        bool plural = length == own + 1 && (name[own] == 's' || name[own] == 'S');
        if ((length == own || plural) && strncasecmp(at, name, own) == 0)
            return true;
    }
    return false;
}

static struct si_unit look_up(const char *name)
{
    for (int i = 0; i < COUNT(units); i++) {
        struct si_unit unit = units[i].is;
        if (has_word(units[i].words, name))
            return unit;
        for (int j = 0; units[i].symbol && j < COUNT(prefixes); j++)
            if (text_starts_with(name, prefixes[j].text) &&
                strcmp(name + strlen(prefixes[j].text), units[i].symbol) == 0) {
                unit.size *= prefixes[j].size;
                return unit;
            }
    }
    return (struct si_unit){NAN, {0}};
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

// Takes the power off the end of "s^2", "s2", "s-1" or "s^-1".
static int cut_power(char *term)
{
    char *end = term + 1 + strcspn(term + 1, "^-123456789");
    const char *power = end + (*end == '^'), *digit = power + (*power == '-');
    if (is_digit(*term) || !is_digit(*digit) || *digit == '0' || digit[1])
        return 1;
    int value = (*power == '-' ? -1 : 1) * (*digit - '0');
    *end = '\0';
    return value;
}

// With a space between terms, and around each slash. The caller frees it.
static char *spaced(const char *text)
{
    struct buf plain = {0};
    for (uint32_t code; (code = text_next(&text));)
        if (code == '/')
            buf_add(&plain, " / ");
        else if (code == '*' || (code == '.' && !is_digit(*text)) || code == U'·' || code == U'⋅' ||
                 code == 0xA0)
            buf_add(&plain, " ");
        else
            buf_add_char(&plain, code == U'²'   ? '2'
                                 : code == U'¹' ? '1'
                                 : code == U'⁻' ? '-'
                                                : code);
    return buf_take(&plain);
}

// All that follows a slash divides.
static struct si_unit read_unit(const char *text)
{
    struct si_unit whole = {1, {0}};
    char *terms = spaced(text), *rest = NULL;
    int side = 1;
    for (char *term = strtok_r(terms, " ", &rest); term; term = strtok_r(NULL, " ", &rest)) {
        if (*term == '/') {
            side = -1;
            continue;
        }
        int power = side * cut_power(term);
        struct si_unit part = look_up(term);
        whole.size *= pow(part.size, power);
        for (int i = 0; i < BASE_UNITS; i++)
            whole.powers[i] += power * part.powers[i];
    }
    free(terms);
    return whole;
}

double unit_factor(const char *from, const char *to)
{
    if (strcmp(from, to) == 0)
        return 1;
    struct si_unit given = read_unit(from), wanted = read_unit(to);
    return memcmp(given.powers, wanted.powers, sizeof given.powers) == 0 ? given.size / wanted.size
                                                                         : (double)NAN;
}

double unit_size(const char *from)
{
    return read_unit(from).size;
}
