// Putting an assignment, or a choice of exercises, into a workspace that is new or in use.
#ifndef CLASSROOM_WORKSPACE_HANDING_OUT_H
#define CLASSROOM_WORKSPACE_HANDING_OUT_H

#include "classroom/assignment/assignment.h"

struct workspace_change {
    const char *folder;
    bool solved;     // write solutions and not starters, but never for a teacher's own exercise
    int added;       // exercises, once it is done
    struct buf news; // lines for the user, about what else changed
};

// Each makes what it adds the part that `make check` marks, and keeps all that was there.

bool hand_out_exercises(struct workspace_change *change, struct exercise_set chosen,
                        struct error *error);

// `id` and `secret` are needed only for identify tasks.
bool hand_out_assignment(struct workspace_change *change, const struct assignment *assignment,
                         const char *id, const struct siphash_key *secret, struct error *error);

// The assignment that another workspace was given last, without any work done there.
bool hand_out_from(struct workspace_change *change, const char *other, struct error *error);

bool hand_out_has_recordings(const char *folder, const struct assignment *assignment);

#endif
