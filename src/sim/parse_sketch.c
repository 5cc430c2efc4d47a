// Reading a `draw` line.
#include "base/mem.h"
#include "base/nearest.h"
#include "base/text.h"
#include "sim/sketch.h"
#include "typeset/tex/tex.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const kinds[] = {"line",   "arrow", "arc",    "disc",   "box",
                                    "label",  "rod",   "spring", "damper", "circle",
                                    "ground", "wall",  "turn",   "trail",  NULL};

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
    [SKETCH_ROD] = {{"from", "P", "to", "P"}, "rod from (0, 0) to (2, 1)"},
    [SKETCH_SPRING] = {{"from", "P", "to", "P"}, "spring from (0, 0) to (2, 0)"},
    [SKETCH_DAMPER] = {{"from", "P", "to", "P"}, "damper from (0, 0) to (2, 0)"},
    [SKETCH_CIRCLE] = {{"at", "P", "radius", "N"}, "circle at (0, 0) radius 1"},
    [SKETCH_GROUND] = {{"at", "N"}, "ground at 0"},
    [SKETCH_WALL] = {{"from", "P", "to", "P"}, "wall from (0, 1) to (0, 0)"},
    [SKETCH_TURN] = {{"at", "P", "radius", "N", "from", "N", "to", "N"},
                     "turn at (0, 0) radius 1 from 0 to 30deg"},
    [SKETCH_TRAIL] = {{"at", "P"}, "trail at (x, y)"},
    [SKETCH_VIEW] = {{"P", "to", "P"}, "view: (-2, -1) to (2, 1)"},
};

struct sketch_reader {
    struct sketch *sketch;
    const char *at;
    int count; // of numbers read
    const struct expr_names *names;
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

// A number ends outside its own brackets, at a bracket, a word of the form, or a comma that is not
// between digits.
static bool read_number(struct sketch_reader *reader)
{
    static const char *const words[] = {" from", " to", " dashed", " label"};
    const char *end = reader->at;
    for (int depth = 0; *end; end++) {
        bool ends =
            *end == ')' ||
            (*end == ',' && !(isdigit((unsigned char)end[-1]) && isdigit((unsigned char)end[1])));
        for (int i = 0; i < COUNT(words); i++)
            ends |= is_word(end, words[i]);
        if (ends && depth == 0)
            break;
        depth += (*end == '(') - (*end == ')');
    }
    char *text = mem_substring(reader->at, (size_t)(end - reader->at));
    struct expr *number = expr_parse(text_trim(text), reader->names, reader->error);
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

static bool read_form(struct sketch_reader *reader)
{
    for (const char *const *part = forms[reader->sketch->kind].parts; *part; part++)
        if (!read_part(reader, part))
            return false;
    return true;
}

static bool read_options(struct sketch_reader *reader)
{
    enum sketch_kind kind = reader->sketch->kind;
    bool stroked = kind == SKETCH_LINE || kind == SKETCH_ARC || kind == SKETCH_CIRCLE;
    if (((kind == SKETCH_BOX && accept(reader, "angle")) ||
         (kind == SKETCH_TRAIL && accept(reader, "last"))) &&
        !read_number(reader))
        return false;
    reader->sketch->dashed = stroked && accept(reader, "dashed");
    reader->sketch->whole = kind == SKETCH_TRAIL && reader->count == 2 && accept(reader, "whole");
    if (kind == SKETCH_TRAIL)
        return !*reader->at || expected(reader, "'last SECONDS', 'whole' or the end");
    if (kind == SKETCH_LABEL || accept(reader, "label"))
        return read_label(reader);
    return !*reader->at || expected(reader, "a label or the end");
}

bool sketch_parse(struct sketch *sketch, const char *text, const struct expr_names *names,
                  struct error *error)
{
    char *name = mem_substring(text, strcspn(text, " "));
    int kind = nearest_find(kinds, name, "shape", error);
    struct sketch_reader reader = {sketch, text + strlen(name), .names = names, .error = error};
    free(name);
    for (int i = 0; kind < 0 && kinds[i]; i++)
        error_set(error, "%s%s %s", error->text, i ? "," : ", of", kinds[i]);
    if (kind < 0)
        return false;
    sketch->kind = (enum sketch_kind)kind;
    return read_form(&reader) && read_options(&reader);
}

bool sketch_parse_view(struct sketch *sketch, const char *text, const struct expr_names *names,
                       struct error *error)
{
    struct sketch_reader reader = {sketch, text, .names = names, .error = error};
    sketch->kind = SKETCH_VIEW;
    accept(&reader, "from");
    return read_form(&reader) && (!*reader.at || expected(&reader, "the end"));
}

void sketch_free(struct sketch *sketch)
{
    for (int i = 0; i < SKETCH_NUMBERS; i++)
        expr_free(sketch->numbers[i]);
    free(sketch->label);
}
