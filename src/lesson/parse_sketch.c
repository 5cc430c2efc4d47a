// Reading a `draw` line.
#include "base/mem.h"
#include "base/nearest.h"
#include "base/text.h"
#include "lesson/sketch.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const kinds[] = {"line", "arrow", "arc", "disc", "box", "label", NULL};

// P is a point and N a number. `by` may stand for the `to` before a point.
static const struct {
    const char *parts[9], *example;
} forms[] = {
    [SKETCH_LINE] = {{"from", "P", "to", "P"}, "line from (0, 0) to (2, 1)"},
    [SKETCH_ARROW] = {{"from", "P", "to", "P"}, "arrow from (0, 0) by (2, 1)"},
    [SKETCH_ARC] = {{"at", "P", "radius", "N", "from", "N", "to", "N"},
                    "arc at (0, 0) radius 1 from 0 to 30deg"},
    [SKETCH_DISC] = {{"at", "P", "radius", "N"}, "disc at (0, 0) radius 1"},
    [SKETCH_BOX] = {{"at", "P", "size", "P"}, "box at (0, 0) size (2, 1)"},
    [SKETCH_LABEL] = {{"at", "P"}, "label at (0, 0) WORDS"},
};

struct sketch_reader {
    struct sketch *sketch;
    const char *at;
    int count; // of numbers read
    const struct scope *scope;
    struct error *error;
};

static bool is_word(const char *at, const char *word)
{
    size_t length = strlen(word);
    return strncasecmp(at, word, length) == 0 && strchr(" (", at[length]);
}

static bool accept(struct sketch_reader *reader, const char *word)
{
    reader->at += strspn(reader->at, " ");
    bool found = is_word(reader->at, word);
    reader->at += found ? strlen(word) : 0;
    return found;
}

static bool expected(const struct sketch_reader *reader, const char *what)
{
    return error_set(reader->error, "expected %s %s%.30s%s, as in '%s'", what,
                     *reader->at ? "at '" : "at the end", reader->at, *reader->at ? "'" : "",
                     forms[reader->sketch->kind].example);
}

// A number ends outside its own brackets, at a comma and a space, a bracket or a word of the form.
static bool read_number(struct sketch_reader *reader)
{
    static const char *const words[] = {" from", " to", " dashed", " label"};
    const char *end = reader->at;
    for (int depth = 0; *end; end++) {
        bool ends = *end == ')' || (*end == ',' && end[1] == ' ');
        for (int i = 0; i < COUNT(words); i++)
            ends |= is_word(end, words[i]);
        if (ends && depth == 0)
            break;
        depth += (*end == '(') - (*end == ')');
    }
    char *text = mem_substring(reader->at, (size_t)(end - reader->at));
    struct formula *number = formula_parse(text_trim(text), reader->scope, reader->error);
    free(text);
    reader->at = end;
    return (reader->sketch->numbers[reader->count++] = number) != NULL;
}

static bool read_point(struct sketch_reader *reader)
{
    for (const char *mark = "(,)"; *mark; mark++) {
        reader->at += strspn(reader->at, " ");
        if (*reader->at != *mark)
            return expected(reader, "a point, with a space after its comma,");
        reader->at++;
        if (*mark != ')' && !read_number(reader))
            return false;
    }
    return true;
}

static bool read_part(struct sketch_reader *reader, const char *const *part)
{
    if (**part == 'P' || **part == 'N')
        return **part == 'P' ? read_point(reader) : read_number(reader);
    if (strcmp(*part, "to") == 0 && *part[1] == 'P' && accept(reader, "by"))
        return reader->sketch->relative = true;
    return accept(reader, *part) || error_set(reader->error, "'%s' is missing, as in '%s'", *part,
                                              forms[reader->sketch->kind].example);
}

// A symbol alone needs no dollar signs.
static bool read_label(struct sketch_reader *reader)
{
    reader->at += strspn(reader->at, " ");
    if (!*reader->at)
        return expected(reader, "a label");
    char *symbol = tex_symbol(reader->at);
    reader->sketch->label = buf_format(symbol ? "$%s$" : "%s", reader->at);
    free(symbol);
    return true;
}

bool sketch_parse(struct sketch *sketch, const char *text, const struct scope *scope,
                  struct error *error)
{
    char *name = mem_substring(text, strcspn(text, " "));
    int kind = nearest_find(kinds, name, "shape", error);
    struct sketch_reader reader = {sketch, text + strlen(name), .scope = scope, .error = error};
    free(name);
    if (kind < 0)
        return false;
    sketch->kind = (enum sketch_kind)kind;
    for (const char *const *part = forms[kind].parts; *part; part++)
        if (!read_part(&reader, part))
            return false;
    sketch->dashed = (kind == SKETCH_LINE || kind == SKETCH_ARC) && accept(&reader, "dashed");
    if (kind == SKETCH_LABEL || accept(&reader, "label"))
        return read_label(&reader);
    return !*reader.at || expected(&reader, "a label or the end");
}

void sketch_free(struct sketch *sketch)
{
    for (int i = 0; i < SKETCH_NUMBERS; i++)
        formula_free(sketch->numbers[i]);
    free(sketch->label);
}
