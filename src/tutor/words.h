// Figures as a person would say them.
#ifndef TUTOR_WORDS_H
#define TUTOR_WORDS_H

#include "base/number.h"
#include "sim/scene.h"

struct number_text words_name(const struct quantity *quantity); // "settling time"
struct number_text words_figure(const struct quantity *quantity,
                                double value); // "1.65", "yes", "-"

void words_add_amount(struct buf *out, const struct quantity *quantity, double value); // "43%"
void words_add_setting(struct buf *out, const struct param *param,
                       double value); // "kd = 0.01 N m s"

// "overshoot rose from 15% to 43%"
void words_add_change(struct buf *out, const struct quantity *quantity, double before, double now);

#endif
