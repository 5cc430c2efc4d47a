#include "classroom/own/source.h"

#include "base/mem.h"
#include "base/text.h"
#include "classroom/marking/source_text.h"
#include "lesson/outline.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_LENGTH = 40, ADVICE_LENGTH = 1000 };

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define WORD_LETTERS LOWER_CASE "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

static bool declares(const char *header, const char *prefix, const char *name, const char *suffix)
{
    char *words = buf_format(" %s%s%s", prefix, name, suffix);
    bool found = strstr(embedded_text(header), words);
    free(words);
    return found;
}

// A kit defines exercise_NAME, and the marks have a column called NAME.
static bool is_reserved(const char *name)
{
    static const char *const columns[] = {"student", "id", "total", "out_of", "notes"};
    static const char header[] = "src/classroom/checks/exercise.h";
    for (int i = 0; i < COUNT(columns); i++)
        if (strcmp(name, columns[i]) == 0)
            return true;
    return declares(header, "exercise_", name, "(") || declares(header, "exercise_", name, "[");
}

bool own_source_check_name(const char *name, struct error *error)
{
    if (!strspn(name, LOWER_CASE) || name[strspn(name, LOWER_CASE "0123456789_")] ||
        strlen(name) > NAME_LENGTH)
        return error_set(error,
                         "the folder's name, '%.60s', is part of the function's, so it must be up "
                         "to %d small letters, digits and _, with a letter first",
                         name, NAME_LENGTH);
    if (declares("src/laws/laws.h", "law_", name, "("))
        return error_set(error, "law_%s is a built-in law; give the exercise another name", name);
    return !is_reserved(name) ||
           error_set(error, "the marker uses the name '%s'; give the exercise another", name);
}

// Adds a comment's line without the stars or slashes that start it.
static void add_comment_line(struct buf *out, const char *line, size_t length, const char *marks)
{
    char *copy = mem_substring(line, length);
    size_t indent = strspn(copy, " "), count = strspn(copy + indent, marks);
    while (length > 0 && copy[length - 1] == ' ')
        copy[--length] = '\0';
    buf_addf(out, "%s\n", copy + (count > 0 ? indent + count : 0));
    free(copy);
}

// Words beside the opening mark line up with those below them, whether or not those follow a star.
static const char *add_block_comment(struct buf *out, const char *start)
{
    const char *close = strstr(start + 2, "*/"), *after = close ? close + 2 : strchr(start, '\0');
    const char *end = close ? close : after;
    while (end > start + 2 && end[-1] == '*')
        end--;
    const char *second = start + strcspn(start, "\n");
    bool starred = second >= end || second[strspn(second, " \n")] == '*';
    buf_add(out, starred ? "" : "  ");
    for (const char *line = start + 2; line < end; line += strcspn(line, "\n") + 1) {
        size_t length = strcspn(line, "\n");
        add_comment_line(out, line, line + length < end ? length : (size_t)(end - line),
                         starred || line == start + 2 ? "*" : "");
    }
    return after;
}

// Takes away the indent that all lines share, and the blank lines at both ends.
static char *unindented(const char *text)
{
    size_t margin = SIZE_MAX;
    for (const char *line = text; *line; line += strcspn(line, "\n") + 1)
        if (line[strspn(line, " ")] != '\n' && strspn(line, " ") < margin)
            margin = strspn(line, " ");
    struct buf out = {0};
    for (const char *line = text; *line; line += strcspn(line, "\n") + 1) {
        bool blank = line[strspn(line, " ")] == '\n';
        const char *kept = blank ? "" : line + margin;
        buf_addf(&out, "%.*s\n", (int)strcspn(kept, "\n"), kept);
    }
    char *whole = buf_take(&out), *trimmed = mem_string(text_trim(whole));
    free(whole);
    return trimmed;
}

// The words of the comments that start the file, as far as the first blank line or code.
static char *top_comment(const char *text)
{
    struct buf lines = {0};
    text += strspn(text, " \n");
    while (text_starts_with(text, "//") || text_starts_with(text, "/*")) {
        if (text[1] == '*') {
            text = add_block_comment(&lines, text);
        } else {
            add_comment_line(&lines, text, strcspn(text, "\n"), "/");
            text += strcspn(text, "\n");
        }
        text += strspn(text, " ");
        text += *text == '\n';
        text += strspn(text, " ");
    }
    char *comment = unindented(buf_text(&lines));
    buf_free(&lines);
    return comment;
}

// Without comments, quotations and the preprocessor's lines. The caller frees it.
static char *bare_code(const char *text)
{
    char *code = source_text_code(text);
    bool directive = false;
    for (char *at = code; *at; at++) {
        bool continued = *at == '\\' && at[1] == '\n';
        directive = *at == '#' || (directive && *at != '\n');
        if (directive)
            *at = ' ';
        at += continued;
    }
    return code;
}

struct definition {
    const char *result, *name, *parameters; // where each starts
    size_t name_length;
};

static int line_at(const char *code, const char *at)
{
    int line = 1;
    for (; code < at; code++)
        line += *code == '\n';
    return line;
}

// The definition of the function `wanted`; or else the last other one whose name starts with law_.
static struct definition find_definition(const char *code, const char *wanted)
{
    struct definition found = {0};
    const char *statement = code;
    int depth = 0;
    for (const char *at = code; *at;) {
        size_t length = strspn(at, WORD_LETTERS);
        const char *open = at + length + strspn(at + length, " \n"), *body = strpbrk(open, "{;");
        if (depth == 0 && text_starts_with(at, "law_") && *open == '(' && body && *body == '{') {
            found = (struct definition){statement, at, open + 1, length};
            if (length == strlen(wanted) && text_starts_with(at, wanted))
                break;
        }
        depth += (*at == '{') - (*at == '}');
        if (*at == ';' || *at == '}')
            statement = at + 1;
        at += length ? length : 1;
    }
    return found;
}

// The words of a type or a parameter, with single spaces and without const. The caller frees it.
static char *plain_words(const char *text, size_t length)
{
    char *copy = mem_substring(text, length), *rest = NULL;
    struct buf words = {0};
    for (char *word = strtok_r(copy, " \n", &rest); word; word = strtok_r(NULL, " \n", &rest))
        if (strcmp(word, "const") != 0 && strcmp(word, "extern") != 0)
            outline_add_words(&words, word);
    free(copy);
    return buf_take(&words);
}

static bool read_parameters(struct own_folder *own, const char *code, const char *at,
                            struct buf *declaration)
{
    struct problems *problems = &own->solution.problems;
    for (bool more = true; more;) {
        size_t length = strcspn(at, ",)");
        int line = line_at(code, at + strspn(at, " \n"));
        const char *words = own_folder_keep(own, plain_words(at, length));
        const char *name = text_starts_with(words, "double ") ? words + strlen("double ") : "";
        if (own->fresh.inputs == 0 && (!*words || strcmp(words, "void") == 0))
            return problems_add(problems, line, "the function needs at least one argument");
        if (!*name || name[strspn(name, WORD_LETTERS)])
            return problems_add(problems, line,
                                "each argument must be a double with a name, and '%.60s' is not",
                                words);
        if (own->fresh.inputs == CASE_TABLE_INPUTS)
            return problems_add(problems, line, "the function has a limit of %d arguments",
                                CASE_TABLE_INPUTS);
        own->inputs[own->fresh.inputs++].name = name;
        more = at[length] == ',';
        buf_addf(declaration, "%s%s", words, more ? ", " : ")");
        at += length + more;
    }
    return true;
}

static bool read_signature(struct own_folder *own, const char *code, struct definition function)
{
    char *result = plain_words(function.result, (size_t)(function.name - function.result));
    struct buf declaration = {0};
    buf_addf(&declaration, "%s law_%s(", result, own->exercise.name);
    own->fresh.outputs = strcmp(result, "double") == 0 ? 1 : strcmp(result, "vec2") == 0 ? 2 : 0;
    bool ok = own->fresh.outputs > 0
                  ? read_parameters(own, code, function.parameters, &declaration)
                  : problems_add(&own->solution.problems, own->solution.line,
                                 "only 'double' or 'vec2' may come before law_%s, not '%.60s'",
                                 own->exercise.name, result);
    own->exercise.declaration = own_folder_keep(own, buf_take(&declaration));
    free(result);
    return ok;
}

// Sets the file's line. The result has no name if the file lacks the exercise's function.
static struct definition require_function(const struct own_folder *own, struct own_file *file,
                                          const char *code)
{
    char *wanted = buf_format("law_%s", own->exercise.name);
    struct definition found = find_definition(code, wanted);
    file->line = found.name ? line_at(code, found.name) : 1;
    if (!found.name) {
        problems_add(&file->problems, 1, "the file must define the function %s", wanted);
    } else if (found.name_length != strlen(wanted) || !text_starts_with(found.name, wanted)) {
        problems_add(&file->problems, file->line,
                     "the function is named after the exercise's folder: %s, not %.*s", wanted,
                     (int)found.name_length, found.name);
        found.name = NULL;
    }
    free(wanted);
    return found;
}

bool own_source_read_solution(struct own_folder *own)
{
    struct own_file *file = &own->solution;
    struct error error;
    if (!own_source_check_name(own->exercise.name, &error))
        return problems_add(&file->problems, 1, "%s", error.text);
    own->task = own_folder_keep(own, top_comment(buf_text(&file->text)));
    if (!*own->task)
        problems_add(&file->problems, 1,
                     "the file must start with a comment, above any #include, that gives the task");
    char *code = bare_code(buf_text(&file->text));
    struct definition function = require_function(own, file, code);
    bool ok = function.name && read_signature(own, code, function);
    free(code);
    return ok;
}

const char *own_source_read_mistake(struct own_folder *own, struct own_file *file)
{
    char *comment = top_comment(buf_text(&file->text)), *rest = comment;
    struct buf advice = {0};
    for (const char *line; (line = strsep(&rest, "\n"));)
        outline_add_words(&advice, line);
    if (advice.length == 0)
        problems_add(&file->problems, 1,
                     "the file must start with a comment, for a student who makes this mistake");
    else if (advice.length > ADVICE_LENGTH)
        problems_add(&file->problems, 1, "the comment has a limit of %d letters", ADVICE_LENGTH);
    char *code = bare_code(buf_text(&file->text));
    require_function(own, file, code);
    free(code);
    free(comment);
    return own_folder_keep(own, buf_take(&advice));
}
