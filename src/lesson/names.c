#include "lesson/names.h"

#include "base/mem.h"
#include "base/paths.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

static char *safe_copy(const char *name)
{
    struct buf safe = {0};
    text_add_safe(&safe, *name ? name : "lesson");
    return buf_take(&safe);
}

const char *names_unnumbered(const char *name)
{
    size_t digits = strspn(name, DIGITS);
    return digits > 0 && name[digits] == '-' && name[digits + 1] ? name + digits + 1 : name;
}

bool names_is_number(const char *name)
{
    return !name[strspn(name, DIGITS)];
}

char *names_of_folder(const char *path)
{
    char *folder = buf_format("%.*s.", (int)(paths_name(path) - path), path);
    char *real = realpath(folder, NULL);
    folder[strlen(folder) - (strlen(folder) > 1 ? 2 : 1)] = '\0';
    const char *written = paths_name(folder);
    bool relative = !written[strspn(written, ".")];
    char *name = safe_copy(names_unnumbered(relative && real ? paths_name(real) : written));
    free(real);
    free(folder);
    return name;
}

char *names_of_lesson(const char *path)
{
    if (strcasecmp(paths_name(path), "lesson.md") == 0)
        return names_of_folder(path);
    char *name = safe_copy(paths_name(path));
    char *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    return name;
}

char *names_slug(const char *title)
{
    struct buf slug = {0};
    bool gap = false;
    while (*title && slug.length < NAME_MAX_BYTES - 20) {
        uint32_t code = text_next(&title);
        bool punctuation = code < 0x80 ? !isalnum((int)code) : code < 0xC0 || code >> 8 == 0x20;
        if (!punctuation) {
            buf_add(&slug, gap && slug.length ? "-" : "");
            buf_add_char(&slug, code < 0x80 ? (uint32_t)tolower((int)code) : code);
        }
        gap = punctuation && code != '\'';
    }
    return buf_take(&slug);
}
