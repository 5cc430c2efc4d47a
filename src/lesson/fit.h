// Steps that compare their runs with measurements: those with a `measured` line, and the one that
// `open --measured` adds to a lesson.
#ifndef LESSON_FIT_H
#define LESSON_FIT_H

#include "lesson/fields.h"
#include "lesson/lesson.h"

// The scene as it is, if the block has no `measured` line; NULL after a problem.
const struct scene *fit_read_scene(struct lesson *lesson, const struct scene *scene,
                                   const struct fields *fields);

// Sees that a step with measurements plots some of them, and has their misfit in its table.
void fit_show(struct step *step);

struct fit_request {
    const char *path;
    const char *from;     // the name of the step whose settings it starts from; or NULL
    const char *preset;   // or NULL
    const char *settings; // NAME=VALUE, separated by spaces
    const char *time;     // or NULL
};

// Adds a last step, in which every parameter can be changed. The lesson keeps a copy of the
// request.
bool fit_add_step(struct lesson *lesson, const struct fit_request *request, struct error *error);
void fit_request_free(struct fit_request *request); // the lesson's copy; NULL too

#endif
