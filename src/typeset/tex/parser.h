// Recursive descent, shared by parse.c (operators) and parse_atom.c (what they join).
// A function that fails sets the error and returns NULL.
#ifndef TYPESET_TEX_PARSER_H
#define TYPESET_TEX_PARSER_H

#include "typeset/tex/node.h"

struct tex_parser {
    struct tex *tex;
    const struct token *at;
    struct error *error;
    int depth;
    bool in_brackets; // where a comma separates, and so is not a decimal comma
    bool in_bars;     // where a bar closes
};

struct tex_node *parse_list(struct tex_parser *parser);
struct tex_node *parse_product(struct tex_parser *parser);
struct tex_node *parse_bare_argument(struct tex_parser *parser); // the "2x" of \sin 2x
struct tex_node *parse_atom(struct tex_parser *parser);
struct tex_node *parse_argument(struct tex_parser *parser); // {...} or one token
struct tex_node *parse_exponent(struct tex_parser *parser);

bool parse_accept(struct tex_parser *parser, enum word_kind kind);

#endif
