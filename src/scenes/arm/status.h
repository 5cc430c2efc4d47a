// What the arm is doing at one moment, in a few words for its picture.
#ifndef SCENES_ARM_STATUS_H
#define SCENES_ARM_STATUS_H

#include "base/buf.h"
#include "sim/run_view.h"

// At most 19 columns, so that it fits a lane. Returns the role to show it in.
enum role arm_add_status(struct buf *out, const struct run_view *run);

bool arm_is_whirling(const struct run_view *run);

// Such an arm's distances are written in millimetres.
bool arm_is_desk_sized(const struct run_view *run);
void arm_add_distance(struct buf *out, const struct run_view *run, double metres);

#endif
