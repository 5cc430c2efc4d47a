#include "classroom/marking/diagnostics.h"

#include "base/mem.h"
#include "base/text.h"
#include "classroom/marking/source_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool diagnostics_add_first(struct buf *out, const char *messages, const char *word)
{
    const char *line = strstr(messages, word);
    if (!line)
        return false;
    while (line > messages && line[-1] != '\n')
        line--;
    size_t length = strcspn(line, "\n");
    const char *next = line + length + (line[length] == '\n'), *flag = strstr(line, " [-W");
    buf_addf(out, "%.*s\n", (int)(flag && flag < next ? (size_t)(flag - line) : length), line);
    if (*next == ' ') {
        next += strspn(next, " 0123456789");
        next += strspn(next, "| \t");
        buf_addf(out, "%.*s\n", (int)strcspn(next, "\r\n"), next);
    }
    return true;
}

static bool has_any(const char *text, const char *const *phrases)
{
    while (*phrases && !strstr(text, *phrases))
        phrases++;
    return *phrases != NULL;
}

// The number in "FILE:LINE:COLUMN: error: ...", or 0 if the message is not of that form.
static long error_line(const char *message)
{
    const char *colon = strchr(message, ':');
    return colon && strcasestr(colon, "error: ") ? strtol(colon + 1, NULL, 10) : 0;
}

static const char *const link_faults[] = {
    "undefined reference", "undefined symbol",  "multiple definition",
    "duplicate symbol",    "relocation ",       "isn't defined",
    "TLS reference",       "Undefined symbols", NULL};

// As GNU's, LLVM's and Apple's linkers say it. data/kit/learner.h gives the law this name.
static const char *const law_missing[] = {"reference to `learner_law'", "symbol: learner_law",
                                          "\"_learner_law\", referenced", NULL};

bool diagnostics_blame_file(const char *messages)
{
    // The compiler reports these too at the line that it had reached.
    static const char *const troubles[] = {"No space left",
                                           "quota exceeded",
                                           "Input/output error",
                                           "Read-only file",
                                           "Too many open files",
                                           "temporarily unavailable",
                                           "Cannot allocate",
                                           "out of memory",
                                           "Stale file handle",
                                           "Broken pipe",
                                           "internal compiler error",
                                           "signal terminated",
                                           NULL};
    bool fault = false, trouble = false;
    char *lines = mem_string(messages), *rest = lines;
    for (const char *line; (line = strsep(&rest, "\n"));) {
        if (*line == ' ') // quoted source
            continue;
        fault |= error_line(line) > 0 || has_any(line, link_faults);
        trouble |= has_any(line, troubles);
    }
    free(lines);
    return fault && !trouble;
}

// The first error, as the causes below see it.
struct first_error {
    const char *name;    // of the exercise
    const char *message; // with the line that it quotes
    const char *code;    // that line of the file, without comments; or empty
};

static bool blame(struct verdict *verdict, const char *cause)
{
    snprintf(verdict->mistake, sizeof verdict->mistake, "does not compile: %s", cause);
    return true;
}

static bool pasted_character(struct verdict *verdict, const struct first_error *first)
{
    static const struct {
        uint32_t from, to;
        const char *name, *cure;
    } known[] = {
        {0x1B, 0x1B, "terminal's colour code", "Type the line again"},
        {0xA0, 0xA0, "no-break space", "Type the spaces again"},
        {0x202F, 0x202F, "no-break space", "Type the spaces again"},
        {0x2000, 0x200A, "typographic space", "Type the spaces again"},
        {0x3000, 0x3000, "typographic space", "Type the spaces again"},
        {0x200B, 0x200F, "hidden character", "Type the line again"},
        {0xFEFF, 0xFEFF, "hidden character", "Type the line again"},
        {0x2010, 0x2015, "typographic minus", "Type - in its place"},
        {0x2212, 0x2212, "typographic minus", "Type - in its place"},
        {0x2018, 0x201F, "typographic quote", "Type \" or ' in its place"},
        {0xB7, 0xB7, "multiplication dot", "Type * in its place"},
        {0x22C5, 0x22C5, "multiplication dot", "Type * in its place"},
        {0xD7, 0xD7, "multiplication sign", "Type * in its place"},
        {0xB2, 0xB3, "superscript", "Write x * x, or pow(x, 2)"},
        {0x3C0, 0x3C0, "Greek pi", "Write M_PI"},
        {0x80, 0x10FFFF, "character that is not C", "Type the line again"},
    };
    for (const char *rest = first->code; *rest;) {
        const char *start = rest;
        uint32_t code = text_next(&rest);
        if (code == TEXT_INVALID) // as Latin-1
            code = (unsigned char)*start;
        // A name may have any letter in it, so the compiler must have objected to this one.
        bool objected = strstr(first->message, "stray") || strstr(first->message, "character");
        for (int i = 0; i < COUNT(known) - !objected; i++) {
            if (code < known[i].from || code > known[i].to)
                continue;
            verdict_say(verdict, "That line has a %s (U+%04X), as pasted text often does. %s.\n",
                        known[i].name, code, known[i].cure);
            return blame(verdict, known[i].name);
        }
    }
    return false;
}

static bool power_operator(struct verdict *verdict, const struct first_error *first)
{
    bool caret = strchr(first->code, '^') && strstr(first->message, "invalid operands");
    bool stars = strstr(first->code, "**") && (strstr(first->message, "unary '*'") ||
                                               strstr(first->message, "indirection requires"));
    if (!caret && !stars)
        return false;
    verdict_say(verdict, "In C, %s is not a power. Write x * x, or pow(x, 2).\n",
                caret ? "^" : "**");
    return blame(verdict, caret ? "^ for a power" : "** for a power");
}

// Both gcc and clang quote the undeclared name first.
static bool missing_include(struct verdict *verdict, const struct first_error *first)
{
    static const struct {
        const char *header, *names;
    } library[] = {
        {"stdio.h", " printf fprintf sprintf snprintf puts fputs putchar fflush fopen fclose scanf "
                    "getchar perror stdout stderr FILE "},
        {"stdlib.h", " abs labs malloc calloc realloc free exit abort rand srand qsort atoi atof "
                     "strtod RAND_MAX "},
        {"string.h", " memset memcpy memmove memcmp strlen strcmp strcpy strcat "},
        {"assert.h", " assert "},
    };
    const char *message = first->message, *name = strchr(message, '\'');
    if (!name || !(strstr(message, "declar") || strstr(message, "unknown type")))
        return false;
    int length = (int)strcspn(++name, "'"), at = 0;
    char *word = buf_format(" %.*s ", length, name);
    while (at < COUNT(library) && !strstr(library[at].names, word))
        at++;
    free(word);
    if (at == COUNT(library))
        return false;
    verdict_say(verdict, "To use %.*s, add #include <%s> at the top.\n", length, name,
                library[at].header);
    return blame(verdict, "missing #include");
}

static bool own_header(struct verdict *verdict, const struct first_error *first)
{
    static const char *const absent[] = {"No such file", "file not found", "Permission denied",
                                         NULL};
    if (!has_any(first->message, absent) || !strchr(first->message, '"'))
        return false;
    verdict_say(verdict,
                "Only %s.c is compiled, without the files beside it. Put what it needs into "
                "it. It may include \"laws/laws.h\" and the standard headers.\n",
                first->name);
    return blame(verdict, "includes another file");
}

static bool known_message(struct verdict *verdict, const struct first_error *first)
{
    static const struct {
        const char *phrase, *cause, *advice;
    } known[] = {
        {"conflicting types for 'law_", "changed parameters",
         "Keep the parameters and the result as the starter has them.\n"},
        {"conflict marker", "merge conflict",
         "Keep one version, and delete the lines of <<<<<<<, ======= and >>>>>>>.\n"},
        {"```", "Markdown fence", "Delete the lines of backticks.\n"},
        {"{\\rtf", "saved as rich text", "Save the file as plain text.\n"},
        {"non-void function", "missing return", "Every path must return an answer.\n"},
        {"expected ';'", "missing semicolon", ""},
        {"expected ',' or ';'", "missing semicolon", ""},
        {"undeclared", "unknown name", ""},
        {"implicit declaration", "unknown name", ""},
    };
    for (int i = 0; i < COUNT(known); i++) {
        if (strstr(first->message, known[i].phrase)) {
            verdict_say(verdict, "%s", known[i].advice);
            return blame(verdict, known[i].cause);
        }
    }
    return false;
}

static char *code_at(const char *source, long number)
{
    char *code = source_text_code(source), *rest = code;
    const char *line = "";
    for (; number > 0 && line; number--)
        line = strsep(&rest, "\n");
    char *found = mem_string(line ? line : "");
    free(code);
    return found;
}

struct verdict diagnostics_explain(const char *name, const char *source, const char *messages)
{
    static bool (*const causes[])(struct verdict *, const struct first_error *) = {
        pasted_character, power_operator, missing_include, own_header, known_message};
    struct verdict verdict =
        verdict_make(STANDING_BROKEN, "does not compile", "%s.c does not compile.\n", name);
    struct buf message = {0};
    if (!diagnostics_add_first(&message, messages, "undefined reference") &&
        !diagnostics_add_first(&message, messages, "error"))
        buf_add(&message, messages);
    char *code = code_at(source, error_line(buf_text(&message)));
    struct first_error first = {name, buf_text(&message), code};
    if (has_any(messages, law_missing)) {
        verdict_say(&verdict, "It must define the function law_%s, under that name.\n", name);
        blame(&verdict, "function not defined");
    } else {
        verdict_quote(&verdict, first.message, 4);
        for (int i = 0; i < COUNT(causes) && !causes[i](&verdict, &first);)
            i++;
    }
    free(code);
    buf_free(&message);
    return verdict;
}
