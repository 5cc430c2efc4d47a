// What a step can ask to see on the snake. picture.c has the names.
#ifndef SCENES_SNAKE_OVERLAYS_H
#define SCENES_SNAKE_OVERLAYS_H

enum {
    SHOW_JOINTS,
    SHOW_WAVE,
    SHOW_FRICTION,
    SHOW_TORQUE,
    SHOW_CENTRE,
    SHOW_LABELS,
    SHOW_BENDS,
    SHOW_ANGLES,
    SHOW_SLIDE,
    SHOW_TRAVEL,
    SHOW_BRAKE,
    SHOW_RADIUS,
    SHOW_BEARING,
};

#endif
