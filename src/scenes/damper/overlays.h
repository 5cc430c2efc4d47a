// What a step may ask the damper's picture to show.
#ifndef SCENES_DAMPER_OVERLAYS_H
#define SCENES_DAMPER_OVERLAYS_H

enum {
    SHOW_TORQUE,
    SHOW_SPIN,
    SHOW_ANGLE,
    SHOW_WEIGHT,
    SHOW_LABELS,
    SHOW_SWING,
    SHOW_OFFSET,
    SHOW_FINAL,
    SHOW_NEXT,
    SHOW_STEPS,
    SHOW_LIMIT,
};

#endif
