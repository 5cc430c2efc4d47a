// Recursive descent, shared by parse.c (operators) and parse_atom.c (what they join).
// A function that fails sets the error and returns NULL.
#ifndef RENDER_TEX_PARSER_H
#define RENDER_TEX_PARSER_H

#include "render/tex/node.h"

struct parser {
    struct tex *tex;
    const struct token *at;
    struct error *error;
    int depth;
    bool in_brackets; // where a comma separates, and so is not a decimal comma
    bool in_bars;     // where a bar closes
};

struct node *parse_list(struct parser *parser);
struct node *parse_product(struct parser *parser);
struct node *parse_bare_argument(struct parser *parser); // the "2x" of \sin 2x
struct node *parse_atom(struct parser *parser);
struct node *parse_argument(struct parser *parser); // {...} or one token
struct node *parse_exponent(struct parser *parser);

bool parse_accept(struct parser *parser, enum word_kind kind);

#endif
