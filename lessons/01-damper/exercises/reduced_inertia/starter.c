// Reduced inertia
//
// Two bodies on one axle get equal and opposite torques T. Their relative
// spin changes at the rate T / I, as if they were one body. Return that I,
// in kg m^2.
//
// Either body may be fixed, and then its inertia is INFINITY.
//
//   inertia_a  kg m^2, above 0
//   inertia_b  kg m^2, above 0
#include "laws/laws.h"

double law_reduced_inertia(double inertia_a, double inertia_b)
{
    // Replace these lines with your own.
    (void)inertia_a, (void)inertia_b;
    return 0;
}
