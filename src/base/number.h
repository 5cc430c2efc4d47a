// Numbers as people type and read them. Nothing here depends on the locale.
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/error.h"

// Reads 0.5, 0,5, .5, 1e-3, 1/60, a typographic minus and, for an angle, 30deg (as radians).
// Refuses what is not finite, and what is ambiguous, such as 1,000.
bool number_parse(const char *text, bool angle, double *value, struct error *error);

// Reads a whole number from `low` to `high`; the error names `what`.
bool number_parse_whole(const char *text, const char *what, long low, long high, long *value,
                        struct error *error);

// The nearest of 1, 2 and 5 times a power of ten, on that side of a positive value.
double number_round_down(double value);
double number_round_up(double value);

// Returned by value, so `number_short(x).text` can be an argument of printf.
struct number_text {
    char text[32];
};

// What is not finite prints as "-".
struct number_text number_rounded(double value, int digits); // significant, with no trailing zeros
struct number_text number_short(double value);               // three digits, for a person
struct number_text number_exact(double value);               // reads back as the same double

#endif
