// Between the files that write one step of a handout.
#ifndef HANDOUT_STEP_H
#define HANDOUT_STEP_H

#include "handout/html.h"

struct html_step {
    struct buf *out;
    struct tutor *tutor;
    enum edition edition;
    struct wording_changes *changes;
    double time; // s, of the equations and the picture
    int swept;   // the parameter that the text has asked to sweep; or NONE
};

// With no `live`, the text is the step's Why, whose equations stand as they are written.
void html_add_blocks(struct html_step *step, const struct markdown *text, struct live *live);
void html_add_equation(struct buf *out, const struct tex *equation, struct live *live);

// These put no tag around what they add.
void html_add_spans(struct html_step *step, const struct markdown *parent);
void html_add_prose(struct html_step *step, const char *prose); // with its marks

void html_make_change(const struct html_step *step); // the one that the step is about, if any
void html_add_task(struct html_step *step);
void html_add_questions(struct html_step *step);
void html_add_figures(const struct html_step *step, struct buf *under); // what follows the text
bool html_add_diagram(struct html_step *step,
                      const struct markdown *block);                 // if it is one of the Why's
void html_add_results(const struct html_step *step, bool equations); // whether the text has any

#endif
