// Looking things up: words in the course, its glossary, and a step's symbols.
#ifndef TUTOR_LOOKUP_H
#define TUTOR_LOOKUP_H

#include "lesson/course.h"
#include "lesson/glossary.h"
#include "tutor/page.h"

// A step that has what was looked for. Both strings have marks.
struct lookup_entry {
    const struct lesson *lesson;
    int step;
    char *term; // of the glossary; or NULL
    char *text; // its meaning, or the sentence that fits best; may be empty
    int score;
};

struct lookup_entries {
    struct lookup_entry *list;
    int count;
};

struct lookup_step;

// Nothing in it gives away a prediction or a challenge that is still open.
struct lookup {
    struct lookup_entries terms; // in alphabetical order
    struct lookup_step *steps;
    int step_count;
};

// The lessons must outlive it. With no `progress`, every prediction and challenge is open.
void lookup_open(struct lookup *lookup, const struct course *course,
                 const struct progress *progress);
void lookup_close(struct lookup *lookup); // a zeroed one too

// The steps that have all the words, best first.
struct lookup_entries lookup_search(const struct lookup *lookup, const char *words);
// The terms that have all the words; with no words, every term.
struct lookup_entries lookup_terms(const struct lookup *lookup, const char *words);
void lookup_entries_free(struct lookup_entries *entries);

// Two passages: what it is and where, then its text. `label` stands before the first.
void lookup_add_entry(struct page *page, const struct lookup_entry *entry, const char *label);

// Moves the tutor to the entry's step, reading the lesson afresh.
bool lookup_go(struct tutor *tutor, struct progress *progress, const struct lookup_entry *entry,
               struct error *error);

// The present step's symbols, with their values at that time. `aligned` is for a screen.
struct page lookup_symbols(const struct tutor *tutor, double time, bool unicode, bool aligned);

#endif
