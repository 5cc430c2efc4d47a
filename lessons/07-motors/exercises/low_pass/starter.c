// A low-pass filter
//
// This is called once a step, and remembers through filter. Move its output
// toward the input by the share dt / (time_constant + dt) of the gap between
// them. Store the new output, and return it.
//
// The arm has two sensors, each with its own filter, so keep nothing
// anywhere else.
//
//   filter->time_constant  s; with 0, the input passes straight through
//   filter->output         rad/s, as the last step left it
//   input                  rad/s, the noisy spin
//   dt                     s, the length of a step
#include "laws/laws.h"

double law_low_pass(struct low_pass_filter *filter, double input, double dt)
{
    // Replace these lines with your own.
    (void)filter, (void)input, (void)dt;
    return 0;
}
