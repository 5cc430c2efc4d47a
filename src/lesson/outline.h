// The Markdown of a lesson, sorted into its title, steps, blocks of keys and text.
#ifndef LESSON_OUTLINE_H
#define LESSON_OUTLINE_H

#include "lesson/problems.h"
#include "typeset/markdown.h"

// The fenced blocks of `key: value` lines come first.
enum piece_kind {
    PIECE_LESSON,
    PIECE_SIMULATION,
    PIECE_PREDICT,
    PIECE_CHALLENGE,
    PIECE_FIGURES,
    PIECE_QUESTION,
    PIECE_GLOSSARY,
    PIECE_MODEL,
    PIECE_TEXT, // any block that the learner reads
    PIECE_TITLE,
    PIECE_STEP,
};

extern const char *const outline_block_names[]; // of the kinds before PIECE_TEXT; NULL-ended

struct piece {
    enum piece_kind kind;
    int line;
    const char *text; // the block's
    struct markdown block;
};

struct outline {
    struct piece *pieces;
    int count;
};

// Takes text from decode_text, and writes over it.
struct outline outline_read(char *text, struct problems *problems);
// The same for a file that is not a lesson. A block's kind is its place in the NULL-ended `names`,
// which are no more than a lesson's.
struct outline outline_read_named(char *text, const char *const *names, struct problems *problems);
void outline_free(struct outline *outline);

char *outline_title(const struct piece *heading); // as one plain line; the caller frees it

// Adds a line to running text, with single spaces between the words.
void outline_add_words(struct buf *text, const char *line);

#endif
