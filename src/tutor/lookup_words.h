// Text as a search compares it.
#ifndef TUTOR_LOOKUP_WORDS_H
#define TUTOR_LOOKUP_WORDS_H

#include <stdbool.h>

// Its words in lower case, each with a space on both sides. Accents are dropped, and a Greek letter
// becomes its name. The caller frees the result of each.
char *lookup_fold(const char *text);
char *lookup_fold_marked(const char *prose);

enum word_match { MATCH_NONE, MATCH_START, MATCH_WHOLE };

// Both take folded text. A plural matches as its singular does.
enum word_match lookup_match(const char *text, const char *words); // the first of the words
const char *lookup_next_word(const char *words); // the rest, for the same; NULL after the last

#endif
