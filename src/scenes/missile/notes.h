// What each run came to, in words at the foot of the panel.
#ifndef SCENES_MISSILE_NOTES_H
#define SCENES_MISSILE_NOTES_H

#include "sim/diagram.h"

// Returns how many rows they take. A missile that is not `flying` has no chase to tell of.
int missile_note_rows(const struct diagram *diagram, bool flying);
void missile_draw_notes(struct diagram *diagram, bool flying);

#endif
