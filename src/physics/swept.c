#include "physics/swept.h"

// The fraction of `path` at which the line through it passes nearest to the origin.
static double nearest_fraction(vec2 from, vec2 path)
{
    double squared = vec2_dot(path, path);
    return squared > 0 ? -vec2_dot(from, path) / squared : 0;
}

double swept_closest(vec2 from, vec2 to)
{
    vec2 path = vec2_sub(to, from);
    double fraction = fmax(0, fmin(nearest_fraction(from, path), 1));
    return vec2_length(vec2_add(from, vec2_scale(path, fraction)));
}

// The path cuts a chord of the circle; the first touch is half a chord before its middle.
bool swept_touch(vec2 from, vec2 to, double reach, double *fraction)
{
    if (!(swept_closest(from, to) < reach))
        return false;
    *fraction = 0;
    if (vec2_length(from) < reach)
        return true;
    vec2 path = vec2_sub(to, from);
    double middle = nearest_fraction(from, path);
    vec2 nearest = vec2_add(from, vec2_scale(path, middle));
    double half_chord = sqrt(fmax(0, reach * reach - vec2_dot(nearest, nearest)));
    *fraction = middle - half_chord / vec2_length(path);
    return true;
}
