// A unit as a student types it after a number.
#ifndef CLASSROOM_ASSIGNMENT_UNITS_H
#define CLASSROOM_ASSIGNMENT_UNITS_H

#include <stdbool.h>

// True if none was typed, or it spells the same unit: "Nms/rad" for "N m s", "m s^-2" for "m/s^2".
// Nothing is converted.
bool units_agree(const char *typed, const char *unit);

bool units_are_degrees(const char *typed);

#endif
