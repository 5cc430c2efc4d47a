#include "base/nearest.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONGEST = 64 };

static int least(int a, int b)
{
    return a < b ? a : b;
}

// Levenshtein distance, ignoring case, one row at a time.
static int edit_distance(const char *a, const char *b)
{
    int columns = (int)strnlen(b, LONGEST);
    int row[LONGEST + 1] = {0};
    for (int j = 0; j <= columns; j++)
        row[j] = j;
    for (int i = 0; i < LONGEST && a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= columns; j++) {
            bool differs = tolower((unsigned char)a[i]) != tolower((unsigned char)b[j - 1]);
            int best = least(diagonal + differs, least(row[j], row[j - 1]) + 1);
            diagonal = row[j];
            row[j] = best;
        }
    }
    return row[columns];
}

void nearest_offer(struct nearest *nearest, const char *valid)
{
    // Part of a name ("drag") is nearer to it than two slips of the finger are.
    int distance = 2 * edit_distance(nearest->typed, valid);
    if (strlen(nearest->typed) >= 3 && strstr(valid, nearest->typed))
        distance = least(distance, 3);
    if (!nearest->best || distance < nearest->distance) {
        nearest->best = valid;
        nearest->distance = distance;
    }
}

bool nearest_error(const struct nearest *nearest, const char *kind, struct error *error)
{
    if (!nearest->best)
        return error_set(error, "unknown %s '%.80s'", kind, nearest->typed);
    return error_set(error, "unknown %s '%.80s'; the nearest is '%s'", kind, nearest->typed,
                     nearest->best);
}

int nearest_find(const char *const *names, const char *typed, const char *kind, struct error *error)
{
    struct nearest nearest = {.typed = typed};
    for (int i = 0; names[i]; i++) {
        if (strcasecmp(names[i], typed) == 0)
            return i;
        nearest_offer(&nearest, names[i]);
    }
    nearest_error(&nearest, kind, error);
    return -1;
}
