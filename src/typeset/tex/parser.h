// Recursive descent, shared by parse.c (operators), parse_atom.c (what they join),
// parse_call.c (functions and sums) and parse_table.c (rows and cells).
// A function that fails sets the error and returns NULL.
#ifndef TYPESET_TEX_PARSER_H
#define TYPESET_TEX_PARSER_H

#include "typeset/tex/node.h"

struct tex_parser {
    struct tex *tex;
    const struct token *at;
    struct error *error;
    int depth;
    bool in_brackets;           // where a comma separates, and so is not a decimal comma
    bool in_integral;           // where "dt" ends a product
    const struct word *in_bars; // the bar that would close; or NULL
};

struct tex_node *parse_list(struct tex_parser *parser);
struct tex_node *parse_product(struct tex_parser *parser);
struct tex_node *parse_bare_argument(struct tex_parser *parser); // the "2x" of \sin 2x
struct tex_node *parse_atom(struct tex_parser *parser);
struct tex_node *parse_argument(struct tex_parser *parser); // {...} or one token
struct tex_node *parse_exponent(struct tex_parser *parser);
struct tex_node *parse_inside(struct tex_parser *parser, bool in_brackets,
                              const struct word *in_bars);
struct tex_node *parse_lone_operator(struct tex_parser *parser); // the "+" of 0^+
struct tex_node *parse_group(struct tex_parser *parser);
struct tex_node *parse_braced_atom(struct tex_parser *parser);
struct tex_node *parse_call(struct tex_parser *parser);
struct tex_node *parse_series(struct tex_parser *parser);
struct tex_node *parse_marked(struct tex_parser *parser);
struct tex_node *parse_rows(struct tex_parser *parser, enum table_layout layout);
struct tex_node *parse_environment(struct tex_parser *parser);

bool parse_accept(struct tex_parser *parser, enum word_kind kind);
bool parse_descend(struct tex_parser *parser); // the caller takes one from `depth` afterwards
bool parse_starts_atom(const struct tex_parser *parser);

// Notes something that can be shown, but that readers could take two ways. The first note is kept.
void parse_doubt(struct tex_parser *parser, const char *format, ...) PRINTF_LIKE(2);

#endif
