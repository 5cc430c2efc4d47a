// Steering to a goal
//
// Return the bend, in radians, to add to every joint. A positive bend turns
// the snake to the left. You are asked again and again as it crawls, and it
// has to come within 0.5 m of each goal in 40 s. Any method that does so
// passes.
//
// Goals start 5 to 7 m away, on any side. The snake has ten links, and
// crawls at about half a metre a second. Its nine joints add up: a bend of
// 0.25 is a firm turn, and 0.7 closes it into a ring. You may call
// law_bearing and law_wrap_angle.
//
//   position  m, the centre of mass
//   heading   rad from +x, the mean of the links' angles, not wrapped
//   goal      m
#include "laws/laws.h"

double law_steer_to_goal(vec2 position, double heading, vec2 goal)
{
    // Replace these lines with your own.
    (void)position, (void)heading, (void)goal;
    return 0;
}
