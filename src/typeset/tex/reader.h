// Cutting source into tokens, shared by token.c (commands), token_text.c (text and letter styles)
// and token_rows.c (environments). A function that fails sets the error and returns false.
#ifndef TYPESET_TEX_READER_H
#define TYPESET_TEX_READER_H

#include "typeset/tex/token.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

struct tex_reader {
    struct buf source; // rewritten as macros are expanded
    const char *at;
    struct token *tokens;
    int count;
    enum gap gap;
    const struct word *style; // of letters; or NULL
    enum table_layout layout; // of the innermost environment
    int tab_count;            // the & marks so far in its row
    struct buf tag;           // to end the row
    struct error *error;
};

struct token *reader_add(struct tex_reader *reader, enum word_kind kind, const struct word *word,
                         const char *text); // valid until the next
void reader_add_word(struct tex_reader *reader, const struct word *word);
enum word_kind reader_last_kind(const struct tex_reader *reader, int back); // 1 is the newest
void reader_remove(struct tex_reader *reader, int index);

size_t reader_word_length(const char *at);
bool reader_read_token(struct tex_reader *reader);
bool reader_read_braces(struct tex_reader *reader); // from just after the "{"
bool reader_read_argument(struct tex_reader *reader, const char *command, struct buf *source);

bool reader_read_text(struct tex_reader *reader, const struct word *word, const char *command);
bool reader_read_styled(struct tex_reader *reader, const struct word *style, const char *command);
void reader_read_upright(struct tex_reader *reader);

bool reader_read_layout(struct tex_reader *reader, const struct word *word);
void reader_end_row(struct tex_reader *reader);
void reader_join_rows(struct tex_reader *reader);

#endif
