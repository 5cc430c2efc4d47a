#include "classroom/challenge/challenge.h"

#include "base/number.h"

#include <assert.h>

struct setup challenge_setup(const struct open_challenge *challenge, struct challenge_case which)
{
    struct setup setup = setup_default(challenge->scene);
    struct error error;
    bool known = setup_preset(&setup, challenge->preset, &error);
    assert(known);
    (void)known;
    setup.duration = challenge->duration;
    for (int i = 0; i < challenge->varied_count; i++)
        setup.params[challenge->varied[i].param] = which.values[i];
    return setup;
}

double challenge_ratio(const struct open_challenge *challenge, struct challenge_figures figures,
                       int goal)
{
    double most = goal == GOAL_TIME ? challenge->duration : INFINITY;
    return fmin(figures.of[goal], most) / challenge->goals.of[goal];
}

void challenge_add_figure(struct buf *out, const struct open_challenge *challenge, int goal,
                          double figure)
{
    const char *units[] = {"s", challenge->unit, "N m"};
    if (isfinite(figure))
        buf_addf(out, "%s %s", number_short(figure).text, units[goal]);
    else
        buf_add(out, goal == GOAL_TIME ? "never" : "unbounded");
}

void challenge_add_case(struct buf *out, const struct open_challenge *challenge,
                        struct challenge_case which)
{
    const char *gap = "";
    for (int i = 0; i < challenge->varied_count; i++) {
        const struct quantity *is = &challenge->scene->params[challenge->varied[i].param].is;
        if (!challenge->varied[i].hidden)
            continue;
        buf_addf(out, "%s%s %s%s%s", gap, is->name, number_short(which.values[i]).text,
                 *is->unit ? " " : "", is->unit);
        gap = ", ";
    }
}
