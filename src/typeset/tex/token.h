// TeX source cut into tokens. As in TeX, each letter and digit is a token by itself.
#ifndef TYPESET_TEX_TOKEN_H
#define TYPESET_TEX_TOKEN_H

#include "typeset/tex/aliases.h"
#include "typeset/tex/words.h"

enum gap { GAP_NONE, GAP_BLANK, GAP_SPACE, GAP_QUAD }; // nothing, a blank, \, and \quad

struct token {
    enum word_kind kind;
    enum gap gap;             // what came before it
    const struct word *word;  // NULL for a letter, a digit and the end
    char *text;               // a letter or digit, what \text holds, an array's columns, or a name
    const struct word *style; // of a letter; or NULL
    const struct environment *environment; // that it begins; or NULL
    bool sized;         // a bracket after \left or \right, which pairs with any other
    bool padded;        // text with a space at an end, which is prose and not a name
    bool between_lines; // a new row of equations, not of a matrix
    bool starts_row;    // a sign at which the author broke a long side
};

// Ends in a WORD_END. NULL if the source is not valid.
struct token *token_read_all(const char *source, struct error *error);
void token_free_all(struct token *tokens);

bool token_ends_cell(const struct token *token);

// What follows a token or, if it opens braces or an environment, their end. It stays at a WORD_END.
const struct token *token_skip(const struct token *token);

// Sets "expected WHAT, not 'token'" and returns false.
bool token_expected(const struct token *token, const char *what, struct error *error);

#endif
