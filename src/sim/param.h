// Reading, printing and nudging one parameter's value.
#ifndef SIM_PARAM_H
#define SIM_PARAM_H

#include "base/buf.h"
#include "base/number.h"
#include "sim/scene.h"

// The error names the parameter and its valid range or choices.
bool param_parse(const struct param *param, const char *text, double *value, struct error *error);

struct number_text param_text(const struct param *param, double value);  // for a person
struct number_text param_exact(const struct param *param, double value); // for param_parse

// Adds nothing, not even `lead`, for a number.
void param_add_choices(struct buf *out, const struct param *param, const char *lead,
                       const char *between);
void param_describe(struct buf *out, const struct param *param); // its name, choices and meaning

// The next round value up (+1) or down (-1) in the teaching range; `value` itself at its end.
// Choices go round, and below a logarithmic range comes 0 where that is valid.
double param_nudge(const struct param *param, double value, int direction);

// With its teaching range, which must be logarithmic unless `scale` is 1, that many times as large.
struct param param_scaled(struct param param, double scale);

bool param_is_logarithmic(const struct param *param);
struct range param_span(const struct param *param); // the teaching range, or all of the choices

// Where a value lies in the teaching range, from 0 to 1.
double param_fraction(const struct param *param, double value);

// The value nearest to such a place, of those that nudging reaches.
// A place below 0 gives 0 where nudging does.
double param_at_fraction(const struct param *param, double fraction);

#endif
