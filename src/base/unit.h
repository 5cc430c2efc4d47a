// Units as they are written at the head of a column: deg, mm/s, N m, kg m^2.
#ifndef BASE_UNIT_H
#define BASE_UNIT_H

// What a number in `from` is multiplied by to be in `to`. NaN if either is unknown, or they measure
// different things. Named units are not broken down, so N is not kg m/s^2.
double unit_factor(const char *from, const char *to);

// The same, to the SI unit of whatever `from` measures.
double unit_size(const char *from);

#endif
