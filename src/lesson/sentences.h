// A step's teaching text cut into sentences, to be searched and quoted.
#ifndef LESSON_SENTENCES_H
#define LESSON_SENTENCES_H

#include "lesson/excerpts.h"

struct step_sentence {
    char *text;  // with marks, for markdown_read_spans. An equation counts as a sentence
    char **bold; // each part of it that is, with its inner marks
    int bold_count;
    enum excerpt_kind kind; // up to EXCERPT_OUTCOME
};

struct step_sentences {
    struct step_sentence *list;
    int count;
};

struct step_sentences sentences_of(const struct step *step);
void sentences_free(struct step_sentences *sentences);

#endif
