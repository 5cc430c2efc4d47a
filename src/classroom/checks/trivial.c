#include "classroom/checks/trivial.h"

// A right answer that is worked out may differ from the argument in its last digits.
static bool differ(double a, double b)
{
    return a != b && !(fabs(a - b) <= 1e-9);
}

void trivial_add(struct trivial *trivial, const struct law_call *question,
                 const struct answer *answer)
{
    if (!trivial->begun)
        *trivial = (struct trivial){.begun = true, .first = *answer};
    for (int out = 0; out < ANSWER_VALUES; out++) {
        trivial->varies[out] |= differ(answer->out[out], trivial->first.out[out]);
        for (int in = 0; in < QUESTION_VALUES; in++)
            trivial->differs[out][in] |= differ(answer->out[out], question->in[in]);
    }
}

bool trivial_so_far(const struct trivial *trivial)
{
    for (int out = 0; out < ANSWER_VALUES; out++) {
        bool worked_out = trivial->varies[out];
        for (int in = 0; in < QUESTION_VALUES; in++)
            worked_out &= trivial->differs[out][in];
        if (worked_out)
            return false;
    }
    return true;
}
