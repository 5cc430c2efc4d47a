#include "classroom/assignment/units.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define PUNCTUATION " .,;*`\"'()[]{}^"

// The power of each letter. Spaces and order do not count, so "N s m" is "Nms".
struct unit_powers {
    int of[26];
};

// Lower case ASCII, with superscripts as digits and without radians, which have no dimension.
static char *spell(const char *text)
{
    struct buf plain = {0};
    while (*text) {
        if (strncasecmp(text, "rad", 3) == 0) {
            text += strncasecmp(text, "radians", 7) == 0 ? 7 : 3;
            buf_add(&plain, " ");
            continue;
        }
        uint32_t code = text_next(&text);
        if (code == 0xB2 || code == 0xB3 || code == 0xB9)
            code = code == 0xB9 ? '1' : '2' + code - 0xB2;
        else if (code == 0x207B)
            code = '-';
        else if (code == 0xB7 || code == 0x22C5)
            code = ' ';
        buf_add_char(&plain, code < 0x80 ? (uint32_t)tolower((int)code) : '?');
    }
    return buf_take(&plain);
}

static bool count_powers(const char *at, struct unit_powers *powers)
{
    at += strspn(at, PUNCTUATION);
    at += text_starts_with(at, "1/");
    for (int sign = 1; *(at += strspn(at, PUNCTUATION));) {
        char letter = *at++;
        if (letter == '/') {
            sign = -1;
        } else if (letter >= 'a' && letter <= 'z') {
            at += strspn(at, "^({");
            int minus = *at == '-';
            bool raised = isdigit((unsigned char)at[minus]);
            powers->of[letter - 'a'] += raised ? sign * (1 - 2 * minus) * (at[minus] - '0') : sign;
            at += minus + raised;
        } else {
            return false;
        }
    }
    return true;
}

bool units_agree(const char *typed, const char *unit)
{
    typed += strspn(typed, PUNCTUATION);
    if (!*typed || strcasecmp(typed, unit) == 0)
        return true;
    char *one = spell(typed), *other = spell(unit);
    struct unit_powers got = {0}, wanted = {0};
    bool same = count_powers(one, &got) && count_powers(other, &wanted) &&
                memcmp(&got, &wanted, sizeof got) == 0;
    free(one);
    free(other);
    return same;
}

bool units_are_degrees(const char *typed)
{
    static const char *const names[] = {"\u00B0", "degrees", "degree", "deg", NULL};
    const char *const *name = names;
    while (*name && strncasecmp(typed, *name, strlen(*name)) != 0)
        name++;
    return *name && units_agree(typed + strlen(*name), "");
}
