// What a step can ask to see on the arm. picture.c has the names.
#ifndef SCENES_ARM_OVERLAYS_H
#define SCENES_ARM_OVERLAYS_H

enum {
    ARM_SHOW_TRIANGLE,
    ARM_SHOW_ANGLES,
    ARM_SHOW_REACH,
    ARM_SHOW_OTHER,
    ARM_SHOW_TORQUE,
    ARM_SHOW_WEIGHT,
    ARM_SHOW_LABELS,
    ARM_SHOW_AIM,
    ARM_SHOW_STRETCH,
    ARM_SHOW_OFFSET,
    ARM_SHOW_TARGET,
    ARM_SHOW_LENGTHS,
    ARM_SHOW_ERROR,
    ARM_SHOW_WRAP,
    ARM_SHOW_DROOP,
    ARM_SHOW_GAP,
    ARM_SHOW_LEVER,
};

// With any of these the arm is drawn as thin lines, so that it hides none of the geometry.
enum {
    ARM_SKELETON_OVERLAYS = 1 << ARM_SHOW_TRIANGLE | 1 << ARM_SHOW_ANGLES | 1 << ARM_SHOW_OTHER |
                            1 << ARM_SHOW_AIM | 1 << ARM_SHOW_STRETCH | 1 << ARM_SHOW_OFFSET
};

#endif
