// The bearing of the target
//
// Return the direction from one point to another, in radians anticlockwise
// from +x, between -pi and pi. x is to the right and y is up. The points
// are never the same.
//
//   from.x, from.y  m, the missile
//   to.x, to.y      m, the target
#include "laws/laws.h"

double law_bearing(vec2 from, vec2 to)
{
    // Replace these lines with your own.
    (void)from, (void)to;
    return 0;
}
