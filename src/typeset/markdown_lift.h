// The step before md4c: maths and comments are taken out of the text, so that no mark inside them
// is read as Markdown, and the forms that only the first lesson format had are respelled.
#ifndef TYPESET_MARKDOWN_LIFT_H
#define TYPESET_MARKDOWN_LIFT_H

#include "typeset/markdown.h"

#include <md4c.h>

enum { LIFTED_OPEN = 1, LIFTED_CLOSE = 2 }; // the bytes around an index into `parts`

// Bytes. A short row is padded with cells, and each use of a reference copies its address, so a
// small file could otherwise make a vast tree.
enum { LIFTED_MAX_REPEATED = 8000000 };

struct lifted_part {
    enum markdown_kind kind; // MARKDOWN_MATHS, MARKDOWN_EQUATION or MARKDOWN_BREAK
    char *tex, *written;
};

struct lifted_line {
    size_t offset; // in the lifted text
    int line;      // of the source, from there on
};

struct lifted {
    struct buf text;
    struct lifted_part *parts;
    struct lifted_line *lines;
    int part_count, line_count;
};

// With no `faults` the source is a line of spans, and what is not closed is text.
struct lifted lifted_from(const char *source, const struct markdown_faults *faults);
void lifted_free(struct lifted *lifted);
int lifted_line_at(const struct lifted *lifted, size_t offset);

size_t lifted_address_size(MD_SPANTYPE type, const void *detail); // with its title; or 0

// TeX on one line, without its comments or the `quotes` marks that start each later line.
char *lifted_tex(const char *start, const char *end, int quotes);
char *lifted_comments(const char *tex); // that lifted_tex drops, each ended by ';'; or NULL

#endif
