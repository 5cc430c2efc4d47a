// What there is to read at a step just now: its text, its question or goals, and any warnings.
#ifndef TUTOR_PAGE_H
#define TUTOR_PAGE_H

#include "tutor/tutor.h"
#include "typeset/prose.h"

struct still;

struct passage {
    char *text, *label; // as in struct prose
    enum role role, label_role;
    const char *spoken_label; // in place of the label, in a linear page; or NULL
    bool literal;
    const struct tex *equation;   // in place of text
    const struct markdown *block; // of the lesson, in place of text; or NULL
    char *first_margin,
        *margin;        // the marks of items and quotes, for the first row and the rest; or NULL
    bool scene_symbols; // the equation is the scene's, so the step's meanings do not apply
    bool follows;       // belongs with the passage before, with no gap between

    bool as_written;                  // the equation gets no numbers
    const struct symbol_roles *roles; // in place of those of the run; or NULL
    const struct still *still;        // drawn above the text, which is its caption; or NULL
    bool braille;
};

struct page {
    struct passage *passages;
    int count;
    int own_text;      // how many passages are the step's own text
    int asked;         // how many are that and the prediction
    int news;          // the first passage that answers what the learner last did, or NONE
    struct tex *limit; // owned
};

struct page page_of_step(const struct tutor *tutor); // the caller frees it
void page_free(struct page *page);

// For making other pages. The result is valid until the next one is added.
struct passage *page_add(struct page *page, const char *label, const char *format, ...)
    PRINTF_LIKE(3);
// With no gap above it, and its label in that role.
void page_add_labelled(struct page *page, const char *label, enum role role, const char *text);
void page_add_lines(struct page *page, const char *text);                   // each as it stands
void page_add_markdown(struct page *page, const struct markdown *document); // which outlives it
// The same, with each of the stills in place of its block.
void page_add_illustrated(struct page *page, const struct markdown *document,
                          const struct still *stills, int count);

// The caller frees the grid. `news` gets the row where the news starts, or NONE. With no
// equations in the page, `live` may be NULL.
struct grid page_typeset(const struct page *page, const struct live *live, struct tex_style style,
                         int *news);

// A line a passage, from number `first` on.
void page_add_linear(struct buf *out, const struct page *page, int first, const struct live *live,
                     bool unicode);

#endif
