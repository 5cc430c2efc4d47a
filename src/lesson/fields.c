#include "lesson/fields.h"

#include "base/mem.h"
#include "base/nearest.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { TWO_SLIPS = 4 }; // as struct nearest counts them

// As the list spells it; or NULL.
static const char *listed(const char *const *names, const char *key, size_t length)
{
    for (; *names; names++)
        if (strlen(*names) == length && strncasecmp(*names, key, length) == 0)
            return *names;
    return NULL;
}

// Indenting `when:` under its `choice:` is natural, so a key is a key however far in it is.
static bool starts_with_key(const char *line, const struct block_keys *keys)
{
    size_t length = strcspn(line, ": ");
    return keys && line[length + strspn(line + length, " ")] == ':' &&
           (listed(keys->single, line, length) || listed(keys->repeating, line, length));
}

// A slip of up to two letters is reported but read as what was meant, so that lint can go on to
// run the step. NULL if the key is not near any.
static const char *key_meant(const struct fields *fields, const struct block_keys *keys,
                             const char *key, int line)
{
    const char *exact = listed(keys->single, key, strlen(key));
    if (exact || (exact = listed(keys->repeating, key, strlen(key))))
        return exact;
    struct nearest nearest = {.typed = key};
    for (const char *const *name = keys->single; *name; name++)
        nearest_offer(&nearest, *name);
    for (const char *const *name = keys->repeating; *name; name++)
        nearest_offer(&nearest, *name);
    struct error error;
    nearest_error(&nearest, "key", &error);
    problems_add(fields->problems, line, "%s", error.text);
    return nearest.distance <= TWO_SLIPS ? nearest.best : NULL;
}

static bool is_first(const struct fields *fields, const struct block_keys *keys, const char *key,
                     int line)
{
    const struct field *earlier = fields_find(fields, key);
    return !earlier || listed(keys->repeating, key, strlen(key)) ||
           problems_add(fields->problems, line, "'%s' was already given on line %d", key,
                        earlier->line);
}

// Takes one line, with those that continue it already joined on.
static bool add_field(struct fields *fields, const struct block_keys *keys, char *text, int line)
{
    char *colon = strchr(text, ':');
    if (!colon)
        return problems_add(fields->problems, line,
                            "expected 'key: value', not '%.40s'; indent a line to continue a value",
                            text);
    *colon = '\0';
    for (char *letter = text; *letter; letter++)
        if (*letter >= 'A' && *letter <= 'Z')
            *letter = (char)(*letter - 'A' + 'a');
    const char *key = text_trim(text), *value = text_trim(colon + 1);
    if (keys && (!(key = key_meant(fields, keys, key, line)) || !is_first(fields, keys, key, line)))
        return false;
    if (!*value)
        return problems_add(fields->problems, line, "'%.40s' has no value", key);
    *MEM_APPEND(fields->list, fields->count) =
        (struct field){mem_string(key), mem_string(value), line};
    return true;
}

struct fields fields_read(const struct piece *piece, const struct block_keys *keys,
                          struct problems *problems)
{
    return fields_read_up_to(FIELDS_MAX, piece, keys, problems);
}

struct fields fields_read_up_to(int most, const struct piece *piece, const struct block_keys *keys,
                                struct problems *problems)
{
    struct fields fields = {.line = piece ? piece->line : 0, .problems = problems};
    char *copy = mem_string(piece ? piece->text : ""), *rest = copy;
    struct buf pending = {0};
    size_t margin = 0;
    int first = 0, number = fields.line + 1;
    for (char *line; fields.count < most && (line = strsep(&rest, "\n")); number++) {
        size_t indent = strspn(line, " ");
        if (line[indent] && (!first || indent <= margin || starts_with_key(line + indent, keys))) {
            if (pending.length)
                fields.lost |= !add_field(&fields, keys, pending.data, first);
            buf_clear(&pending);
            margin = !first || indent < margin ? indent : margin;
            first = number;
        }
        outline_add_words(&pending, line);
    }
    if (fields.count == most)
        fields.lost = !problems_add(problems, first, "a block has a limit of %d keys", most);
    else if (pending.length)
        fields.lost |= !add_field(&fields, keys, pending.data, first);
    buf_free(&pending);
    free(copy);
    return fields;
}

void fields_free(struct fields *fields)
{
    for (int i = 0; i < fields->count; i++) {
        free(fields->list[i].key);
        free(fields->list[i].value);
    }
    free(fields->list);
}

bool field_is(const struct field *field, const char *key)
{
    return strcmp(field->key, key) == 0;
}

const struct field *fields_find(const struct fields *fields, const char *key)
{
    for (int i = 0; i < fields->count; i++)
        if (field_is(&fields->list[i], key))
            return &fields->list[i];
    return NULL;
}

const struct field *fields_require(const struct fields *fields, const char *key)
{
    const struct field *field = fields_find(fields, key);
    if (!field)
        problems_add(fields->problems, fields->line, "this block needs %s '%s:' line",
                     strchr("aeiou", *key) ? "an" : "a", key);
    return field;
}

char *field_copy(const struct field *field)
{
    return field ? mem_string(field->value) : NULL;
}

bool fields_fail(const struct fields *fields, const struct field *field, const struct error *error)
{
    return problems_add(fields->problems, field->line, "%s", error->text);
}

// Whether the character at `at`, which is not the first, ends a word. Spaces are single.
static bool separates(const char *at)
{
    if (*at == ',')
        return !isdigit((unsigned char)at[-1]) || !isdigit((unsigned char)at[1]);
    if (*at != ' ')
        return *at == ';';
    bool degrees = text_starts_with(at + 1, "\u00B0") ||
                   (strncasecmp(at + 1, "deg", 3) == 0 && strchr(" ,;", at[4]));
    return !degrees && !strchr("=/", at[-1]) && at[1] != '=' && at[1] != '/';
}

char **fields_split(const struct fields *fields, int line, const char *list)
{
    char **words = NULL;
    size_t count = 0;
    while (*(list += strspn(list, " ,;")) && count < FIELDS_MAX_WORDS) {
        struct buf word = {0};
        do
            buf_add_bytes(&word, list, *list != ' ');
        while (*++list && !separates(list));
        *MEM_APPEND(words, count) = buf_take(&word);
    }
    if (*list)
        problems_add(fields->problems, line, "a list has a limit of %d items", FIELDS_MAX_WORDS);
    return mem_grow(words, count, sizeof *words);
}
