// A paragraph, reworded for paper. A key that changes, keeps or sweeps a parameter becomes that
// instruction in words, and any other clause that names a key is left out.
#ifndef HANDOUT_WORDING_H
#define HANDOUT_WORDING_H

#include "lesson/lesson.h"

// The sentences that were reworded or left out, in whole or in part.
struct wording_changes {
    struct wording_change {
        int step; // from 1; 0 for the lesson's summary
        char *sentence;
    } * list;
    int count;
};

void wording_changes_free(struct wording_changes *changes);

struct wording_piece {
    char *html, *written;
};

// Set the first three fields, add the paragraph's pieces in order, and finish it.
struct wording {
    const struct step *step;
    int number; // of the step, for `changes`
    struct wording_changes *changes;
    struct buf text; // with a short code in place of each piece that is not plain text
    struct wording_piece *pieces;
    int count;
};

void wording_add_text(struct wording *wording, const char *text);
void wording_add_code(struct wording *wording, const char *code);  // which may be a key
void wording_add_whole(struct wording *wording, const char *html); // such as an equation
void wording_add_tag(struct wording *wording, const char *html);   // kept whatever is left out

// Adds the HTML, and frees the wording. Returns the parameter that it asks to sweep, or -1.
int wording_finish(struct wording *wording, struct buf *out);

#endif
