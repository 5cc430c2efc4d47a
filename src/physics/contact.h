// Contacts between solid bodies, with friction and restitution.
#ifndef PHYSICS_CONTACT_H
#define PHYSICS_CONTACT_H

#include "physics/body.h"

enum { CONTACTS_PER_PAIR = 8 };

struct contact {
    vec2 normal;        // unit, from a to b
    vec2 arm_a, arm_b;  // m, from each centre
    double least_speed; // m/s, at which they must part; negative while there is room to approach
    double pressed;     // N s, along the normal so far this step
    double rubbed;      // N s, across it
};

// Two bodies that are allowed to collide.
struct pair {
    struct body *a, *b;
    struct contact contacts[CONTACTS_PER_PAIR];
    int count;
    bool touching;
};

// Finds where they could touch during this step, from where they stood at its start.
void contacts_find(struct pair *pair, double step_rate);

// One round of impulses. Returns the largest change of speed that it made, m/s.
double contacts_resolve(struct pair *pair, double step_rate);

double contacts_impulse(const struct pair *pair); // N s, this step

// How far one of two boxes would have to move to be clear of the other, m; negative if it is.
double contacts_overlap(const struct pair *pair);

#endif
