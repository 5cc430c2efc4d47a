// CommonMark with tables and TeX, read into a tree that any back end can walk.
#ifndef TYPESET_MARKDOWN_H
#define TYPESET_MARKDOWN_H

#include "typeset/tex/tex.h"

enum { MARKDOWN_MAX_DEPTH = 40 }; // levels of the tree

enum markdown_kind {
    // Blocks
    MARKDOWN_DOCUMENT,   // holds blocks
    MARKDOWN_QUOTE,      // holds blocks
    MARKDOWN_LIST,       // holds items
    MARKDOWN_ITEM,       // holds blocks
    MARKDOWN_TABLE,      // holds rows, of which the first is the header
    MARKDOWN_ROW,        // holds cells
    MARKDOWN_CELL,       // holds spans
    MARKDOWN_PARAGRAPH,  // holds spans
    MARKDOWN_HEADING,    // holds spans; `text` is its line as written
    MARKDOWN_CODE_BLOCK, // `text` is its lines, each with its newline
    MARKDOWN_EQUATION,   // `text` is TeX
    MARKDOWN_RULE,
    // Spans
    MARKDOWN_TEXT,     // `text`, with escapes and entities resolved. Raw HTML is text too
    MARKDOWN_CODE,     // `text`
    MARKDOWN_MATHS,    // `text` is TeX
    MARKDOWN_EMPHASIS, // holds spans
    MARKDOWN_STRONG,   // holds spans
    MARKDOWN_LINK,     // holds spans; `text` is the address, which may be anything
    MARKDOWN_IMAGE,    // holds the spans of its description; `text` is the address
    MARKDOWN_BREAK,
};

enum markdown_align { MARKDOWN_LEFT, MARKDOWN_CENTRE, MARKDOWN_RIGHT };

// Text has no control characters, except the newlines of a code block.
struct markdown {
    enum markdown_kind kind;
    int line;   // of the source, from 1
    char *text; // NULL for the kinds that have none
    struct markdown *children;
    int count;

    int level;                 // of a heading, 1 to 6
    int start;                 // the first number of a numbered list
    char delimiter;            // '.' or ')' after those numbers; 0 in a list with bullets
    enum markdown_align align; // of a cell
    char *info;                // what follows a code block's opening fence; NULL if it is indented.
                               // For an equation, the comments that end its lines; or NULL
    struct tex *equation;      // kept by markdown_equation
};

// Is told of what was opened and never closed, and of nesting past the limit.
struct markdown_faults {
    void (*report)(void *context, int line, const char *message);
    void *context;
};

// The caller frees both with markdown_free.
struct markdown markdown_read(const char *text, struct markdown_faults faults); // a document
struct markdown markdown_read_spans(const char *text); // a paragraph, whatever it starts with
void markdown_free(struct markdown *node);

// The TeX of an equation, read; NULL for any other node. Its tree is large, so it is made when
// first asked for, and lasts as long as the node.
const struct tex *markdown_equation(const struct markdown *node);

// Moves `child` to the end of the children of `parent`, and leaves it empty.
void markdown_adopt(struct markdown *parent, struct markdown *child);

#endif
