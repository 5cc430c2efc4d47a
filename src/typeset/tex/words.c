#include "typeset/tex/words.h"

#include "base/mem.h"
#include "base/nearest.h"
#include "typeset/tex/aliases.h"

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
#define SHOWN(name, kind, ascii, unicode) \
    { \
        name, kind, MEANS_NOTHING, ascii, unicode, NULL \
    }
#define MARKUP(name, kind) \
    { \
        name, kind, MEANS_NOTHING, name, NULL, NULL \
    }

// Every glyph is one cell wide and is in DejaVu Sans Mono, which has no arrow for \vec.
// A style's text tells its letters from plain ones; a switch's names its style.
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
    SHOWN("\\partial", WORD_CONSTANT, "partial", "∂"),
    SHOWN("\\nabla", WORD_CONSTANT, "nabla", "∇"),
    SHOWN("\\hbar", WORD_CONSTANT, "hbar", "ℏ"),
    SHOWN("\\angle", WORD_CONSTANT, "angle", "∠"),
    SHOWN("\\triangle", WORD_CONSTANT, "triangle", "△"),
    SHOWN("\\forall", WORD_CONSTANT, "for all", "∀"),
    SHOWN("\\exists", WORD_CONSTANT, "exists", "∃"),
    SHOWN("\\neg", WORD_CONSTANT, "not", "¬"),
    SHOWN("\\emptyset", WORD_CONSTANT, "{}", "∅"),
    SHOWN("\\top", WORD_CONSTANT, "T", NULL),
    SHOWN("\\dagger", WORD_CONSTANT, "dagger", "†"),
    SHOWN("\\square", WORD_CONSTANT, "[]", "□"),
    SHOWN("\\vdots", WORD_CONSTANT, ":", NULL),
    SHOWN("\\ddots", WORD_CONSTANT, "...", "…"),
    SHOWN("\\#", WORD_CONSTANT, "#", NULL),
    SHOWN("\\&", WORD_CONSTANT, "&", NULL),
    SHOWN("\\_", WORD_CONSTANT, "_", NULL),
    SHOWN("\\$", WORD_CONSTANT, "$", NULL),
    SHOWN("?", WORD_CONSTANT, "?", NULL),
    {"\\dot", WORD_ACCENT, MEANS_NOTHING, "_dot", "\u0307", NULL},
    {"\\ddot", WORD_ACCENT, MEANS_NOTHING, "_ddot", "\u0308", NULL},
    {"\\hat", WORD_ACCENT, MEANS_NOTHING, "_hat", "\u0302", NULL},
    {"\\bar", WORD_ACCENT, MEANS_NOTHING, "_bar", "\u0304", NULL},
    SHOWN("\\tilde", WORD_ACCENT, "_tilde", "\u0303"),
    SHOWN("\\check", WORD_ACCENT, "_check", "\u030C"),
    SHOWN("\\breve", WORD_ACCENT, "_breve", "\u0306"),
    SHOWN("\\underline", WORD_ACCENT, "_under", "\u0332"),
    SHOWN("\\dddot", WORD_ACCENT, "_dddot", NULL),
    {"\\vec", WORD_ACCENT, MEANS_NOTHING, "_vec", NULL, NULL},
    {"+", WORD_SIGN, MEANS_PLUS, "+", NULL, NULL},
    {"-", WORD_SIGN, MEANS_MINUS, "-", NULL, NULL},
    {"\\pm", WORD_SIGN, MEANS_NOTHING, "+/-", "±", NULL},
    SHOWN("\\mp", WORD_SIGN, "-/+", "∓"),
    SHOWN("\\oplus", WORD_SIGN, "(+)", "⊕"),
    SHOWN("\\cup", WORD_SIGN, "union", "∪"),
    SHOWN("\\cap", WORD_SIGN, "intersect", "∩"),
    SHOWN("\\setminus", WORD_SIGN, "without", NULL),
    SHOWN("\\wedge", WORD_SIGN, "and", "∧"),
    SHOWN("\\vee", WORD_SIGN, "or", "∨"),
    {"\\cdot", WORD_TIMES, MEANS_TIMES, "*", "·", NULL},
    {"*", WORD_TIMES, MEANS_TIMES, "*", "·", NULL},
    SHOWN("\\ast", WORD_TIMES, "(*)", "∗"),
    SHOWN("\\star", WORD_TIMES, "*", NULL),
    SHOWN("\\otimes", WORD_TIMES, "(x)", "⊗"),
    SHOWN("\\odot", WORD_TIMES, "(.)", "⊙"),
    SHOWN("\\compose", WORD_TIMES, "o", "∘"),
    {"\\times", WORD_TIMES, MEANS_TIMES, "*", "×", NULL},
    {"/", WORD_OVER, MEANS_NOTHING, "/", NULL, NULL},
    SHOWN("\\div", WORD_OVER, "/", "÷"),
    {":=", WORD_RELATION, MEANS_EQUAL, ":=", NULL, NULL},
    {"\\equiv", WORD_RELATION, MEANS_EQUAL, "==", "≡", NULL},
    {"\\triangleq", WORD_RELATION, MEANS_EQUAL, ":=", "≜", NULL},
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
    SHOWN("=:", WORD_RELATION, "=:", NULL),
    SHOWN("\\sim", WORD_RELATION, "~", "∼"),
    SHOWN("\\simeq", WORD_RELATION, "~=", "≃"),
    SHOWN("\\cong", WORD_RELATION, "~=", "≅"),
    SHOWN("\\doteq", WORD_RELATION, ".=", "≐"),
    SHOWN("\\lesssim", WORD_RELATION, "<~", "≲"),
    SHOWN("\\gtrsim", WORD_RELATION, ">~", "≳"),
    SHOWN("\\succ", WORD_RELATION, "succeeds", "≻"),
    SHOWN("\\succeq", WORD_RELATION, "succeeds or =", "≽"),
    SHOWN("\\prec", WORD_RELATION, "precedes", "≺"),
    SHOWN("\\preceq", WORD_RELATION, "precedes or =", "≼"),
    SHOWN("\\notin", WORD_RELATION, "not in", "∉"),
    SHOWN("\\subset", WORD_RELATION, "subset of", "⊂"),
    SHOWN("\\subseteq", WORD_RELATION, "subset of or =", "⊆"),
    SHOWN("\\perp", WORD_RELATION, "perp", "⊥"),
    SHOWN("\\parallel", WORD_RELATION, "parallel", "‖"),
    SHOWN("\\mid", WORD_RELATION, "|", NULL),
    SHOWN("\\mapsto", WORD_RELATION, "|->", "↦"),
    SHOWN("\\leftrightarrow", WORD_RELATION, "<->", "↔"),
    SHOWN("\\uparrow", WORD_RELATION, "up", "↑"),
    SHOWN("\\downarrow", WORD_RELATION, "down", "↓"),
    SHOWN("\\bmod", WORD_RELATION, "mod", NULL),
    {",", WORD_SEPARATOR, MEANS_NOTHING, ",", NULL, NULL},
    {";", WORD_SEPARATOR, MEANS_NOTHING, ";", NULL, NULL},
    {":", WORD_SEPARATOR, MEANS_NOTHING, ":", NULL, NULL},
    {"\\Rightarrow", WORD_SEPARATOR, MEANS_NOTHING, " =>", " ⇒", NULL},
    SHOWN("\\Leftarrow", WORD_SEPARATOR, " if", " ⇐"),
    SHOWN("\\Leftrightarrow", WORD_SEPARATOR, " <=>", " ⇔"),
    SHOWN("\\therefore", WORD_SEPARATOR, " therefore", " ∴"),
    SHOWN("\\because", WORD_SEPARATOR, " because", " ∵"),
    {"(", WORD_OPEN, MEANS_ITSELF, "(", NULL, NULL},
    {"[", WORD_OPEN, MEANS_ITSELF, "[", NULL, NULL},
    {"\\{", WORD_OPEN, MEANS_ITSELF, "{", NULL, NULL},
    {")", WORD_CLOSE, MEANS_ITSELF, ")", NULL, NULL},
    {"]", WORD_CLOSE, MEANS_ITSELF, "]", NULL, NULL},
    {"\\}", WORD_CLOSE, MEANS_ITSELF, "}", NULL, NULL},
    {"\\lvert", WORD_OPEN, MEANS_ABS, "|", NULL, NULL},
    {"\\rvert", WORD_CLOSE, MEANS_ABS, "|", NULL, NULL},
    {"|", WORD_BAR, MEANS_ABS, "|", NULL, NULL},
    SHOWN("\\|", WORD_BAR, "||", "‖"),
    SHOWN("\\lVert", WORD_OPEN, "||", "‖"),
    SHOWN("\\langle", WORD_OPEN, "<", "⟨"),
    SHOWN("\\lfloor", WORD_OPEN, "floor(", "⌊"),
    SHOWN("\\lceil", WORD_OPEN, "ceil(", "⌈"),
    SHOWN("\\left.", WORD_OPEN, "", NULL),
    SHOWN("\\rVert", WORD_CLOSE, "||", "‖"),
    SHOWN("\\rangle", WORD_CLOSE, ">", "⟩"),
    SHOWN("\\rfloor", WORD_CLOSE, ")", "⌋"),
    SHOWN("\\rceil", WORD_CLOSE, ")", "⌉"),
    SHOWN("\\right.", WORD_CLOSE, "", NULL),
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
    FUNCTION("sec", MEANS_RECIPROCAL, "cos"),
    FUNCTION("csc", MEANS_RECIPROCAL, "sin"),
    FUNCTION("cot", MEANS_RECIPROCAL, "tan"),
    FUNCTION("coth", MEANS_RECIPROCAL, "tanh"),
    FUNCTION("sinh", MEANS_NOTHING, "sinh"),
    FUNCTION("cosh", MEANS_NOTHING, "cosh"),
    FUNCTION("log", MEANS_LOG, "ln"),
    FUNCTION("lg", MEANS_NOTHING, NULL),
    FUNCTION("det", MEANS_NOTHING, NULL),
    FUNCTION("arg", MEANS_NOTHING, NULL),
    FUNCTION("deg", MEANS_NOTHING, NULL),
    FUNCTION("dim", MEANS_NOTHING, NULL),
    FUNCTION("ker", MEANS_NOTHING, NULL),
    FUNCTION("Re", MEANS_NOTHING, NULL),
    FUNCTION("Im", MEANS_NOTHING, NULL),
    FUNCTION("Pr", MEANS_NOTHING, NULL),
    {"\\sum", WORD_SERIES, MEANS_NOTHING, "sum", "∑", NULL},
    SHOWN("\\prod", WORD_SERIES, "product", "∏"),
    SHOWN("\\lim", WORD_SERIES, "lim", NULL),
    SHOWN("\\sup", WORD_SERIES, "sup", NULL),
    SHOWN("\\inf", WORD_SERIES, "inf", NULL),
    SHOWN("\\argmin", WORD_SERIES, "arg min", NULL),
    SHOWN("\\argmax", WORD_SERIES, "arg max", NULL),
    {"\\int", WORD_SERIES, MEANS_INTEGRAL, "integral", "∫", NULL},
    {"\\iint", WORD_SERIES, MEANS_INTEGRAL, "double integral", "∬", NULL},
    {"\\iiint", WORD_SERIES, MEANS_INTEGRAL, "triple integral", "∭", NULL},
    {"\\oint", WORD_SERIES, MEANS_INTEGRAL, "loop integral", NULL, NULL},
    {"\\underbrace", WORD_MARK, MEANS_ITSELF, "", NULL, NULL},
    {"\\overbrace", WORD_MARK, MEANS_ITSELF, "", NULL, NULL},
    {"\\boxed", WORD_MARK, MEANS_ITSELF, "", NULL, NULL},
    MARKUP("\\overset", WORD_MARK),
    MARKUP("\\underset", WORD_MARK),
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
    MARKUP("!", WORD_FACTORIAL),
    MARKUP("\\over", WORD_INFIX_FRACTION),
    MARKUP("\\begin", WORD_BEGIN),
    MARKUP("\\end", WORD_FINISH),
    MARKUP("&", WORD_NEXT_CELL),
    MARKUP("\\\\", WORD_NEXT_ROW),
    MARKUP("\\tag", WORD_TAG),
    SHOWN("\\mathrm", WORD_STYLE, "", NULL),
    SHOWN("\\mathit", WORD_STYLE, "", NULL),
    SHOWN("\\mathbf", WORD_STYLE, "_bold", NULL),
    SHOWN("\\mathcal", WORD_STYLE, "_cal", NULL),
    SHOWN("\\mathbb", WORD_STYLE, "_bb", NULL),
    SHOWN("\\mathfrak", WORD_STYLE, "_frak", NULL),
    SHOWN("\\rm", WORD_STYLE_SWITCH, "\\mathrm", NULL),
    SHOWN("\\it", WORD_STYLE_SWITCH, "\\mathit", NULL),
    SHOWN("\\bf", WORD_STYLE_SWITCH, "\\mathbf", NULL),
    SHOWN("\\cal", WORD_STYLE_SWITCH, "\\mathcal", NULL),
    MARKUP("\\left", WORD_SIZE),
    MARKUP("\\right", WORD_SIZE),
    MARKUP("\\big", WORD_SIZE),
    MARKUP("\\,", WORD_SPACE),
    MARKUP("\\quad", WORD_QUAD),
    MARKUP("\\!", WORD_IGNORED),
};

const struct word *word_find(const char *name)
{
    name = alias_usual(name);
    for (int i = 0; i < COUNT(words); i++)
        if (word_names_equal(words[i].name, name))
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

bool word_is_operator(const struct word *word)
{
    return word && (word->kind == WORD_SIGN || word->kind == WORD_TIMES ||
                    word->kind == WORD_OVER || word->kind == WORD_RELATION);
}

bool word_unknown_command(const char *name, struct error *error)
{
    struct nearest nearest = {.typed = name};
    for (int i = 0; i < COUNT(words); i++)
        if (words[i].name[0] == '\\' && !strpbrk(words[i].name, "2.{"))
            nearest_offer(&nearest, words[i].name);
    alias_offer_all(&nearest);
    return nearest_error(&nearest, "command", error);
}
