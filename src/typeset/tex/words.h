// The vocabulary of the TeX subset: every command and sign, and how each is shown.
#ifndef TYPESET_TEX_WORDS_H
#define TYPESET_TEX_WORDS_H

#include "base/error.h"

#include <string.h>

enum word_kind {
    WORD_END,
    WORD_LETTER,
    WORD_DIGIT,
    WORD_POINT,
    WORD_GREEK,
    WORD_CONSTANT,
    WORD_ACCENT,
    WORD_PRIME,
    WORD_SUBSCRIPT,
    WORD_SUPERSCRIPT,
    WORD_DEGREE,
    WORD_SIGN,
    WORD_TIMES,
    WORD_OVER,
    WORD_RELATION,
    WORD_SEPARATOR,
    WORD_OPEN,
    WORD_CLOSE,
    WORD_BAR,
    WORD_FACTORIAL,
    WORD_OPEN_BRACE,
    WORD_CLOSE_BRACE,
    WORD_FUNCTION,
    WORD_FRACTION,
    WORD_INFIX_FRACTION,
    WORD_ROOT,
    WORD_SERIES, // a sum, an integral or a limit
    WORD_MARK,   // a brace, a label or a frame on something
    WORD_BEGIN,
    WORD_FINISH,
    WORD_NEXT_CELL,
    WORD_NEXT_ROW,
    WORD_TEXT,

    // These never reach the parser.
    WORD_TAG,
    WORD_STYLE,        // of its argument
    WORD_STYLE_SWITCH, // of the rest of its braces
    WORD_OPERATOR_NAME,
    WORD_SIZE,
    WORD_SPACE,
    WORD_QUAD,
    WORD_IGNORED,
};

// What a word does to numbers.
enum word_meaning {
    MEANS_NOTHING,
    MEANS_PLUS,
    MEANS_MINUS,
    MEANS_PI,
    MEANS_E,
    MEANS_INFINITY,
    MEANS_EQUAL,
    MEANS_LESS, // the comparisons run from here
    MEANS_AT_MOST,
    MEANS_GREATER,
    MEANS_AT_LEAST,
    MEANS_UNEQUAL, // to here
    MEANS_ATAN2,
    MEANS_MIN,
    MEANS_MAX,
    MEANS_CLAMP,
    MEANS_RECIPROCAL, // of its operation
    MEANS_LOG,
    MEANS_TIMES,
    MEANS_ITSELF, // brackets and marks that leave a value as it is
    MEANS_ABS,
    MEANS_INTEGRAL,
};

struct word {
    const char *name;
    enum word_kind kind;
    enum word_meaning meaning;
    const char *ascii, *unicode; // the second is NULL where it is the same
    const char *operation;       // a function's or a comparison's name in expr/; or NULL
};

const struct word *word_find(const char *name);         // a synonym finds its usual word; or NULL
const struct word *word_for_glyph(const char *glyph);   // the word that is shown as this; or NULL
const struct word *word_for_function(const char *name); // "sin" finds \sin; or NULL
const char *word_shown(const struct word *word, bool unicode);
bool word_is_operator(const struct word *word);          // a sign or a relation; `word` may be NULL
bool word_is(const struct word *word, const char *name); // `word` may be NULL

// Names the nearest valid command and returns false.
bool word_unknown_command(const char *name, struct error *error);

// Every token is looked up in long tables, where nearly all names differ in their first two bytes.
static inline bool word_names_equal(const char *known, const char *name)
{
    return known[0] == name[0] && known[1] == name[1] && strcmp(known, name) == 0;
}

#endif
