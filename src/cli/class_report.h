// The two tables of `progress --class`, as text or CSV.
#ifndef CLI_CLASS_REPORT_H
#define CLI_CLASS_REPORT_H

#include "progress/poll.h"

// In class_learners.c.
void class_print_learners(const struct class_list *list, const struct course *course, bool csv);

// In class_predictions.c. Unless `all`, the text gives only the few most often missed.
void class_print_predictions(const struct polls *polls, bool all);
void class_print_predictions_csv(const struct polls *polls);

#endif
