// The Markdown of a lesson, cut into headings, paragraphs, equations and fenced blocks.
#ifndef LESSON_OUTLINE_H
#define LESSON_OUTLINE_H

#include "lesson/problems.h"

// The fenced blocks of `key: value` lines come first.
enum piece_kind {
    PIECE_LESSON,
    PIECE_SIMULATION,
    PIECE_PREDICT,
    PIECE_CHALLENGE,
    PIECE_FIGURES,
    PIECE_CODE,
    PIECE_TITLE,
    PIECE_STEP,
    PIECE_PARAGRAPH,
    PIECE_ITEM,
    PIECE_EQUATION,
};

extern const char *const outline_block_names[]; // of the kinds before PIECE_CODE; NULL-ended

struct piece {
    enum piece_kind kind;
    int line;
    char *text; // without its marks. Only fenced blocks keep their newlines
};

struct outline {
    struct piece *pieces;
    int count;
};

// Takes text from decode_text, and writes over it.
struct outline outline_read(char *text, struct problems *problems);
void outline_free(struct outline *outline);

size_t outline_number_length(const char *line); // of the "2. " that an item keeps; or 0

// Adds a line to running text, with single spaces between the words.
void outline_add_words(struct buf *text, const char *line);

#endif
