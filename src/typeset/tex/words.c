#include "typeset/tex/words.h"

#include "base/mem.h"
#include "base/nearest.h"

#include <stdio.h>
#include <string.h>

#define GREEK(name, glyph) \
    { \
        "\\" name, WORD_GREEK, MEANS_NOTHING, name, glyph, NULL \
    }
#define FUNCTION(name, meaning, operation) \
    { \
        "\\" name, WORD_FUNCTION, meaning, name, NULL, operation \
    }
#define MARKUP(name, kind) \
    { \
        name, kind, MEANS_NOTHING, name, NULL, NULL \
    }

// Every glyph is one cell wide and is in DejaVu Sans Mono, which has no arrow for \vec.
static const struct word words[] = {
    GREEK("alpha", "α"),
    GREEK("beta", "β"),
    GREEK("gamma", "γ"),
    GREEK("delta", "δ"),
    GREEK("epsilon", "ε"),
    GREEK("zeta", "ζ"),
    GREEK("eta", "η"),
    GREEK("theta", "θ"),
    GREEK("iota", "ι"),
    GREEK("kappa", "κ"),
    GREEK("lambda", "λ"),
    GREEK("mu", "μ"),
    GREEK("nu", "ν"),
    GREEK("xi", "ξ"),
    GREEK("rho", "ρ"),
    GREEK("sigma", "σ"),
    GREEK("tau", "τ"),
    GREEK("upsilon", "υ"),
    GREEK("phi", "φ"),
    GREEK("chi", "χ"),
    GREEK("psi", "ψ"),
    GREEK("Gamma", "Γ"),
    GREEK("Delta", "Δ"),
    GREEK("Theta", "Θ"),
    GREEK("Lambda", "Λ"),
    GREEK("Xi", "Ξ"),
    GREEK("Pi", "Π"),
    GREEK("Sigma", "Σ"),
    GREEK("Upsilon", "Υ"),
    GREEK("Phi", "Φ"),
    GREEK("Psi", "Ψ"),
    GREEK("Omega", "Ω"),
    {"\\omega", WORD_GREEK, MEANS_NOTHING, "w", "ω", NULL},
    {"\\ell", WORD_GREEK, MEANS_NOTHING, "l", NULL, NULL},
    {"\\pi", WORD_CONSTANT, MEANS_PI, "pi", "π", NULL},
    {"\\infty", WORD_CONSTANT, MEANS_INFINITY, "infinity", "∞", NULL},
    {"\\mathrm{e}", WORD_CONSTANT, MEANS_E, "e", NULL, NULL},
    {"\\dots", WORD_CONSTANT, MEANS_NOTHING, "...", "…", NULL},
    {"\\%", WORD_CONSTANT, MEANS_NOTHING, "%", NULL, NULL},
    {"\\dot", WORD_ACCENT, MEANS_NOTHING, "_dot", "\u0307", NULL},
    {"\\ddot", WORD_ACCENT, MEANS_NOTHING, "_ddot", "\u0308", NULL},
    {"\\hat", WORD_ACCENT, MEANS_NOTHING, "_hat", "\u0302", NULL},
    {"\\bar", WORD_ACCENT, MEANS_NOTHING, "_bar", "\u0304", NULL},
    {"\\vec", WORD_ACCENT, MEANS_NOTHING, "_vec", NULL, NULL},
    {"+", WORD_SIGN, MEANS_PLUS, "+", NULL, NULL},
    {"-", WORD_SIGN, MEANS_MINUS, "-", NULL, NULL},
    {"\\pm", WORD_SIGN, MEANS_NOTHING, "+/-", "±", NULL},
    {"\\cdot", WORD_TIMES, MEANS_NOTHING, "*", "·", NULL},
    {"\\times", WORD_TIMES, MEANS_NOTHING, "*", "×", NULL},
    {"/", WORD_OVER, MEANS_NOTHING, "/", NULL, NULL},
    {"=", WORD_RELATION, MEANS_EQUAL, "=", NULL, NULL},
    {"\\approx", WORD_RELATION, MEANS_EQUAL, "~=", "≈", NULL},
    {"\\leftarrow", WORD_RELATION, MEANS_EQUAL, "<-", "←", NULL},
    {"<", WORD_RELATION, MEANS_LESS, "<", NULL, "<"},
    {"\\le", WORD_RELATION, MEANS_AT_MOST, "<=", "≤", "<="},
    {">", WORD_RELATION, MEANS_GREATER, ">", NULL, ">"},
    {"\\ge", WORD_RELATION, MEANS_AT_LEAST, ">=", "≥", ">="},
    {"\\ne", WORD_RELATION, MEANS_UNEQUAL, "!=", "≠", "!="},
    {"\\propto", WORD_RELATION, MEANS_NOTHING, "proportional to", "∝", NULL},
    {"\\to", WORD_RELATION, MEANS_NOTHING, "->", "→", NULL},
    {"\\in", WORD_RELATION, MEANS_NOTHING, "in", "∈", NULL},
    {"\\ll", WORD_RELATION, MEANS_NOTHING, "<<", NULL, NULL},
    {"\\gg", WORD_RELATION, MEANS_NOTHING, ">>", NULL, NULL},
    {",", WORD_SEPARATOR, MEANS_NOTHING, ",", NULL, NULL},
    {";", WORD_SEPARATOR, MEANS_NOTHING, ";", NULL, NULL},
    {":", WORD_SEPARATOR, MEANS_NOTHING, ":", NULL, NULL},
    {"\\Rightarrow", WORD_SEPARATOR, MEANS_NOTHING, " =>", " ⇒", NULL},
    {"(", WORD_OPEN, MEANS_NOTHING, "(", NULL, NULL},
    {"[", WORD_OPEN, MEANS_NOTHING, "[", NULL, NULL},
    {"\\{", WORD_OPEN, MEANS_NOTHING, "{", NULL, NULL},
    {"\\lvert", WORD_OPEN, MEANS_NOTHING, "|", NULL, NULL},
    {")", WORD_CLOSE, MEANS_NOTHING, ")", NULL, NULL},
    {"]", WORD_CLOSE, MEANS_NOTHING, "]", NULL, NULL},
    {"\\}", WORD_CLOSE, MEANS_NOTHING, "}", NULL, NULL},
    {"\\rvert", WORD_CLOSE, MEANS_NOTHING, "|", NULL, NULL},
    {"|", WORD_BAR, MEANS_NOTHING, "|", NULL, NULL},
    FUNCTION("sin", MEANS_NOTHING, "sin"),
    FUNCTION("cos", MEANS_NOTHING, "cos"),
    FUNCTION("tan", MEANS_NOTHING, "tan"),
    FUNCTION("arcsin", MEANS_NOTHING, "asin"),
    FUNCTION("arccos", MEANS_NOTHING, "acos"),
    FUNCTION("arctan", MEANS_NOTHING, "atan"),
    FUNCTION("tanh", MEANS_NOTHING, "tanh"),
    FUNCTION("ln", MEANS_NOTHING, "ln"),
    FUNCTION("exp", MEANS_NOTHING, "exp"),
    FUNCTION("sign", MEANS_NOTHING, "sign"),
    FUNCTION("wrap", MEANS_NOTHING, "wrap"),
    FUNCTION("atan2", MEANS_ATAN2, "atan2"),
    FUNCTION("min", MEANS_MIN, "min"),
    FUNCTION("max", MEANS_MAX, "max"),
    FUNCTION("clamp", MEANS_CLAMP, "clamp"),
    {"\\sum", WORD_SERIES, MEANS_NOTHING, "sum", "∑", NULL},
    {"\\sqrt", WORD_ROOT, MEANS_NOTHING, "sqrt", "√", NULL},
    {"\\circ", WORD_DEGREE, MEANS_NOTHING, " deg", "°", NULL},
    MARKUP(".", WORD_POINT),
    MARKUP("'", WORD_PRIME),
    MARKUP("_", WORD_SUBSCRIPT),
    MARKUP("^", WORD_SUPERSCRIPT),
    MARKUP("{", WORD_OPEN_BRACE),
    MARKUP("}", WORD_CLOSE_BRACE),
    MARKUP("\\frac", WORD_FRACTION),
    MARKUP("\\tfrac", WORD_FRACTION),
    MARKUP("\\text", WORD_TEXT),
    MARKUP("\\operatorname", WORD_OPERATOR_NAME),
    MARKUP("\\left", WORD_SIZE),
    MARKUP("\\right", WORD_SIZE),
    MARKUP("\\big", WORD_SIZE),
    MARKUP("\\,", WORD_SPACE),
    MARKUP("\\quad", WORD_QUAD),
    MARKUP("\\!", WORD_IGNORED),
};

static const struct {
    const char *name, *usual;
} synonyms[] = {
    {"\\varepsilon", "\\epsilon"},
    {"\\vartheta", "\\theta"},
    {"\\varphi", "\\phi"},
    {"\\ldots", "\\dots"},
    {"\\cdots", "\\dots"},
    {"\\overline", "\\bar"},
    {"*", "\\cdot"},
    {"\\leq", "\\le"},
    {"<=", "\\le"},
    {"\\geq", "\\ge"},
    {">=", "\\ge"},
    {"\\lt", "<"},
    {"\\gt", ">"},
    {"\\neq", "\\ne"},
    {"\\gets", "\\leftarrow"},
    {"\\rightarrow", "\\to"},
    {"\\implies", "\\Rightarrow"},
    {"\\vert", "|"},
    {"\\dfrac", "\\frac"},
    {"\\mathrm", "\\text"},
    {"\\textrm", "\\text"},
    {"\\bigl", "\\left"},
    {"\\bigr", "\\right"},
    {"\\Big", "\\big"},
    {"\\Bigl", "\\left"},
    {"\\Bigr", "\\right"},
    {"\\;", "\\,"},
    {"\\:", "\\,"},
    {"\\ ", "\\,"},
    {"~", "\\,"},
    {"\\qquad", "\\quad"},
    {"\\displaystyle", "\\!"},
    {"\\sgn", "\\sign"},
    {"\\asin", "\\arcsin"},
    {"\\acos", "\\arccos"},
    {"\\atan", "\\arctan"},
};

const struct word *word_find(const char *name)
{
    for (int i = 0; i < COUNT(synonyms); i++)
        if (strcmp(synonyms[i].name, name) == 0)
            name = synonyms[i].usual;
    for (int i = 0; i < COUNT(words); i++)
        if (strcmp(words[i].name, name) == 0)
            return &words[i];
    return NULL;
}

const struct word *word_for_glyph(const char *glyph)
{
    for (int i = 0; i < COUNT(words); i++) {
        const char *shown = words[i].unicode;
        if (shown && words[i].kind != WORD_ACCENT && strcmp(shown + (*shown == ' '), glyph) == 0)
            return &words[i];
    }
    return NULL;
}

const struct word *word_for_function(const char *name)
{
    char command[32];
    snprintf(command, sizeof command, "\\%.30s", name);
    const struct word *word = word_find(command);
    return word && word->kind == WORD_FUNCTION ? word : NULL;
}

const char *word_shown(const struct word *word, bool unicode)
{
    return unicode && word->unicode ? word->unicode : word->ascii;
}

bool word_is(const struct word *word, const char *name)
{
    return word && strcmp(word->name, name) == 0;
}

bool word_unknown_command(const char *name, struct error *error)
{
    if (strcmp(name, "\\log") == 0)
        return error_set(error, "\\log does not say its base; write \\ln");
    if (strcmp(name, "\\begin") == 0)
        return error_set(error, "there are no \\begin environments; give each equation its own $$");
    struct nearest nearest = {.typed = name};
    for (int i = 0; i < COUNT(words); i++)
        if (words[i].name[0] == '\\' && words[i].meaning != MEANS_ATAN2)
            nearest_offer(&nearest, words[i].name);
    for (int i = 0; i < COUNT(synonyms); i++)
        if (synonyms[i].name[0] == '\\')
            nearest_offer(&nearest, synonyms[i].name);
    return nearest_error(&nearest, "command", error);
}

bool word_unknown_function(const char *name, struct error *error)
{
    struct nearest nearest = {.typed = name};
    for (int i = 0; i < COUNT(words); i++)
        if (words[i].kind == WORD_FUNCTION)
            nearest_offer(&nearest, words[i].ascii);
    return nearest_error(&nearest, "function", error);
}
