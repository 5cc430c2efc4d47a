// Vectors in the plane: x to the right, y up, angles in radians anticlockwise from +x.
#ifndef PHYSICS_VEC2_H
#define PHYSICS_VEC2_H

#include <math.h>

typedef struct {
    double x, y;
} vec2;

// One coordinate of a body, linear (m, m/s) or angular (rad, rad/s).
struct motion {
    double position, velocity;
};

static inline vec2 vec2_add(vec2 a, vec2 b)
{
    return (vec2){a.x + b.x, a.y + b.y};
}

static inline vec2 vec2_sub(vec2 a, vec2 b)
{
    return (vec2){a.x - b.x, a.y - b.y};
}

static inline vec2 vec2_scale(vec2 a, double factor)
{
    return (vec2){a.x * factor, a.y * factor};
}

static inline double vec2_dot(vec2 a, vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

// Positive when b points anticlockwise of a.
static inline double vec2_cross(vec2 a, vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec2_length(vec2 a)
{
    return sqrt(vec2_dot(a, a));
}

// A quarter turn anticlockwise.
static inline vec2 vec2_left(vec2 a)
{
    return (vec2){-a.y, a.x};
}

static inline vec2 vec2_polar(double length, double angle)
{
    return (vec2){length * cos(angle), length * sin(angle)};
}

// Turns `a` by the angle of the unit vector `axis`.
static inline vec2 vec2_turn(vec2 a, vec2 axis)
{
    return (vec2){a.x * axis.x - a.y * axis.y, a.x * axis.y + a.y * axis.x};
}

#endif
