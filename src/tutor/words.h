// Figures as a person would say them.
#ifndef TUTOR_WORDS_H
#define TUTOR_WORDS_H

#include "base/number.h"
#include "sim/setup.h"

struct number_text words_name(const struct quantity *quantity); // "settling time"
struct number_text words_figure(const struct quantity *quantity,
                                double value); // "1.65", "yes", "-"

void words_add_amount(struct buf *out, const struct quantity *quantity, double value); // "43%"
void words_add_setting(struct buf *out, const struct param *param,
                       double value); // "kd = 0.01 N m s"

// The settings of `setup` that differ from `other`'s, but for parameter `except`, which may be -1.
void words_add_difference(struct buf *out, const struct setup *setup, const struct setup *other,
                          int except);

// "overshoot rose from 15% to 43%"
void words_add_change(struct buf *out, const struct quantity *quantity, double before, double now);

#endif
