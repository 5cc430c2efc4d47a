// A lesson as one page of HTML to print. It has no script, and loads nothing.
#ifndef HANDOUT_HTML_H
#define HANDOUT_HTML_H

#include "handout/wording.h"
#include "tutor/tutor.h"

enum edition {
    EDITION_HANDOUT,   // to read: each change is made, and explained
    EDITION_WORKSHEET, // to fill in: only what the learner sees before answering
    EDITION_ANSWERS,   // the handout, with the right choices, the replies and the hints
};

// The steps from `first` to `last`, through which it moves the tutor. Adds to `changes`.
void html_add_lesson(struct buf *out, struct tutor *tutor, int first, int last,
                     enum edition edition, struct wording_changes *changes);

#endif
