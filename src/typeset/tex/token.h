// TeX source cut into tokens. As in TeX, each letter and digit is a token by itself.
#ifndef TYPESET_TEX_TOKEN_H
#define TYPESET_TEX_TOKEN_H

#include "typeset/tex/words.h"

enum gap { GAP_NONE, GAP_BLANK, GAP_SPACE, GAP_QUAD }; // nothing, a blank, \, and \quad

struct token {
    enum word_kind kind;
    enum gap gap;            // what came before it
    const struct word *word; // NULL for a letter, a digit and the end
    char *text;              // a letter or digit, what \text holds, or else the word's name
};

// Ends in a WORD_END. NULL if the source is not valid.
struct token *token_read_all(const char *source, struct error *error);
void token_free_all(struct token *tokens);

// Sets "expected WHAT, not 'token'" and returns false.
bool token_expected(const struct token *token, const char *what, struct error *error);

#endif
