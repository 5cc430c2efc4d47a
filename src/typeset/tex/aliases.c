#include "typeset/tex/aliases.h"

#include "base/mem.h"
#include "typeset/tex/words.h"

#include <string.h>

static const struct {
    const char *name, *usual;
} synonyms[] = {
    {"\\varepsilon", "\\epsilon"},
    {"\\vartheta", "\\theta"},
    {"\\varphi", "\\phi"},
    {"\\ldots", "\\dots"},
    {"\\cdots", "\\dots"},
    {"\\overline", "\\bar"},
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
    {"\\varrho", "\\rho"},
    {"\\varsigma", "\\sigma"},
    {"\\varkappa", "\\kappa"},
    {"\\varOmega", "\\Omega"},
    {"\\varPhi", "\\Phi"},
    {"\\varDelta", "\\Delta"},
    {"..", "\\dots"},
    {"...", "\\dots"},
    {"\\dotsb", "\\dots"},
    {"\\dotsc", "\\dots"},
    {"\\prime", "'"},
    {"\\widehat", "\\hat"},
    {"\\widetilde", "\\tilde"},
    {"\\overrightarrow", "\\vec"},
    {"\\bullet", "\\cdot"},
    {"\\cdotp", "\\cdot"},
    {"\\land", "\\wedge"},
    {"\\lor", "\\vee"},
    {"\\lnot", "\\neg"},
    {"\\varnothing", "\\emptyset"},
    {"\\intercal", "\\top"},
    {"\\measuredangle", "\\angle"},
    {"\\bot", "\\perp"},
    {"\\leqslant", "\\le"},
    {"\\geqslant", "\\ge"},
    {"\\colon", ":"},
    {"\\longrightarrow", "\\to"},
    {"\\longleftarrow", "\\leftarrow"},
    {"\\longmapsto", "\\mapsto"},
    {"\\longleftrightarrow", "\\leftrightarrow"},
    {"\\Longrightarrow", "\\Rightarrow"},
    {"\\Longleftarrow", "\\Leftarrow"},
    {"\\Longleftrightarrow", "\\Leftrightarrow"},
    {"\\iff", "\\Leftrightarrow"},
    {"\\mod", "\\bmod"},
    {"\\Vert", "\\|"},
    {"\\lbrace", "\\{"},
    {"\\rbrace", "\\}"},
    {"\\lbrack", "["},
    {"\\rbrack", "]"},
    {"\\cfrac", "\\frac"},
    {"\\nicefrac", "\\tfrac"},
    {"\\textbf", "\\text"},
    {"\\textit", "\\text"},
    {"\\textsf", "\\text"},
    {"\\texttt", "\\text"},
    {"\\textnormal", "\\text"},
    {"\\emph", "\\text"},
    {"\\mbox", "\\text"},
    {"\\hbox", "\\text"},
    {"\\mathsf", "\\mathrm"},
    {"\\mathtt", "\\mathrm"},
    {"\\boldsymbol", "\\mathbf"},
    {"\\bm", "\\mathbf"},
    {"\\bold", "\\mathbf"},
    {"\\pmb", "\\mathbf"},
    {"\\mathscr", "\\mathcal"},
    {"\\stackrel", "\\overset"},
    {"\\biggl", "\\left"},
    {"\\biggr", "\\right"},
    {"\\Biggl", "\\left"},
    {"\\Biggr", "\\right"},
    {"\\bigg", "\\big"},
    {"\\Bigg", "\\big"},
    {"\\middle", "\\big"},
    {"\\>", "\\,"},
    {"\\enspace", "\\,"},
    {"\\thinspace", "\\,"},
    {"\\space", "\\,"},
    {"\\cr", "\\\\"},
    {"\\newline", "\\\\"},
    {"\\textstyle", "\\!"},
    {"\\scriptstyle", "\\!"},
    {"\\limits", "\\!"},
    {"\\nolimits", "\\!"},
    {"\\nonumber", "\\!"},
    {"\\notag", "\\!"},
    {"\\hline", "\\!"},
    {"\\hfill", "\\!"},
    {"\\strut", "\\!"},
    {"\\small", "\\!"},
    {"\\large", "\\!"},
    {"\\Large", "\\!"},
    {"\\mathbin", "\\!"},
    {"\\mathrel", "\\!"},
    {"\\mathop", "\\!"},
    {"\\coloneqq", ":="},
    {"\\eqqcolon", "=:"},
};

// No body uses a macro, or an argument twice, so expanding them always ends.
static const struct macro macros[] = {
    {"\\label", 1, ""},
    {"\\color", 1, ""},
    {"\\phantom", 1, ""},
    {"\\hphantom", 1, ""},
    {"\\vphantom", 1, ""},
    {"\\vspace", 1, ""},
    {"\\hspace", 1, "\\quad "},
    {"\\textcolor", 2, " #2 "},
    {"\\C", 0, "\\mathbb{C}"},
    {"\\N", 0, "\\mathbb{N}"},
    {"\\R", 0, "\\mathbb{R}"},
    {"\\Z", 0, "\\mathbb{Z}"},
    {"\\degree", 0, "^\\circ "},
    {"\\abs", 1, "\\left|#1\\right|"},
    {"\\norm", 1, "\\left\\|#1\\right\\|"},
    {"\\binom", 2, "\\begin{pmatrix}#1\\\\ #2\\end{pmatrix}"},
    {"\\substack", 1, "\\begin{matrix}#1\\end{matrix}"},
    {"\\pmod", 1, "\\,(\\text{mod }#1)"},
    {"\\cancel", 1, "\\underbrace{#1}_{\\text{cancels}}"},
    {"\\xrightarrow", 1, "\\overset{#1}{\\to}"},
    {"\\SI", 2, "#1\\,\\mathrm{#2}"},
    {"\\si", 1, "\\mathrm{#1}"},
};

static const struct environment environments[] = {
    {"aligned", LAYOUT_LINES, NULL, NULL, false},
    {"align", LAYOUT_LINES, NULL, NULL, false},
    {"alignat", LAYOUT_LINES, NULL, NULL, true},
    {"alignedat", LAYOUT_LINES, NULL, NULL, true},
    {"flalign", LAYOUT_LINES, NULL, NULL, false},
    {"split", LAYOUT_LINES, NULL, NULL, false},
    {"gather", LAYOUT_LINES, NULL, NULL, false},
    {"gathered", LAYOUT_LINES, NULL, NULL, false},
    {"multline", LAYOUT_LINES, NULL, NULL, false},
    {"equation", LAYOUT_LINES, NULL, NULL, false},
    {"displaymath", LAYOUT_LINES, NULL, NULL, false},
    {"eqnarray", LAYOUT_THREE_COLUMNS, NULL, NULL, false},
    {"array", LAYOUT_MATRIX, NULL, NULL, true},
    {"matrix", LAYOUT_MATRIX, NULL, NULL, false},
    {"smallmatrix", LAYOUT_MATRIX, NULL, NULL, false},
    {"pmatrix", LAYOUT_MATRIX, "(", ")", false},
    {"bmatrix", LAYOUT_MATRIX, "[", "]", false},
    {"Bmatrix", LAYOUT_MATRIX, "\\{", "\\}", false},
    {"vmatrix", LAYOUT_MATRIX, "|", "|", false},
    {"Vmatrix", LAYOUT_MATRIX, "\\|", "\\|", false},
    {"cases", LAYOUT_CASES, "\\{", "\\right.", false},
    {"dcases", LAYOUT_CASES, "\\{", "\\right.", false},
    {"rcases", LAYOUT_CASES, "\\left.", "\\}", false},
};

const char *alias_usual(const char *name)
{
    for (int i = 0; i < COUNT(synonyms); i++)
        if (word_names_equal(synonyms[i].name, name))
            return synonyms[i].usual;
    return name;
}

const struct macro *alias_macro(const char *name)
{
    for (int i = 0; i < COUNT(macros); i++)
        if (strcmp(macros[i].name, name) == 0)
            return &macros[i];
    return NULL;
}

void alias_offer_all(struct nearest *nearest)
{
    for (int i = 0; i < COUNT(synonyms); i++)
        if (synonyms[i].name[0] == '\\')
            nearest_offer(nearest, synonyms[i].name);
    for (int i = 0; i < COUNT(macros); i++)
        nearest_offer(nearest, macros[i].name);
}

const struct environment *alias_environment(const char *name, struct error *error)
{
    struct nearest nearest = {.typed = name};
    for (int i = 0; i < COUNT(environments); i++) {
        if (strcmp(environments[i].name, name) == 0)
            return &environments[i];
        nearest_offer(&nearest, environments[i].name);
    }
    nearest_error(&nearest, "environment", error);
    return NULL;
}
