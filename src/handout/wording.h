// A paragraph, reworded for paper. A key that changes, keeps or sweeps a parameter becomes that
// instruction in words, and any other clause that names a key is left out.
#ifndef HANDOUT_WORDING_H
#define HANDOUT_WORDING_H

#include "lesson/lesson.h"

// Start from a zeroed one with its step, add the paragraph's pieces in order, and finish it.
struct wording {
    const struct step *step;
    struct buf text; // with a short code in place of each piece that is not plain text
    char **pieces;   // their HTML
    int count;
};

void wording_add_text(struct wording *wording, const char *text);
void wording_add_code(struct wording *wording, const char *code);  // which may be a key
void wording_add_whole(struct wording *wording, const char *html); // such as an equation
void wording_add_tag(struct wording *wording, const char *html);   // kept whatever is left out

// Adds the HTML, and frees the wording. Returns the parameter that it asks to sweep, or -1.
int wording_finish(struct wording *wording, struct buf *out);

#endif
