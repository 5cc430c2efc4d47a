// What a step can ask the missile's picture to show. picture.c has their names.
#ifndef SCENES_MISSILE_OVERLAYS_H
#define SCENES_MISSILE_OVERLAYS_H

enum {
    SHOW_BEARING,
    SHOW_HEADING,
    SHOW_ERROR,
    SHOW_TORQUE,
    SHOW_THRUST,
    SHOW_VELOCITY,
    SHOW_FINS,
    SHOW_LABELS,
    SHOW_OFFSET,     // how far the target is across and up
    SHOW_DISTANCE,   // and in a straight line
    SHOW_DIFFERENCE, // bearing less heading, not wrapped
    SHOW_TURNED,     // how far the nose has turned, and which way
    SHOW_LAG,        // the error, named as the steady one of an orbit
    SHOW_REACTION,   // how far the missile flies while its nose reacts
    SHOW_TRACK,      // the target's start and velocity
    SHOW_MATTER,     // the thrust, named as for Matter.js
    SHOW_PARTS,      // a close-up of the thrust's x and y parts
    SHOW_SLIDE,      // a close-up of the velocity, as the missile sees it
    SHOW_NET,        // the same close-up, with every force and their sum
    SHOW_START,      // where the nose pointed at first
};

#endif
