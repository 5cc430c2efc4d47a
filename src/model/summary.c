#include "model/summary.h"

#include <math.h>
#include <stddef.h>

const char *const summary_names[] = {"largest", "smallest",  "mean",          "first", "time_when",
                                     "period",  "overshoot", "settling_time", NULL};

bool summary_has_goal(enum summary_kind kind)
{
    return kind == SUMMARY_OVERSHOOT || kind == SUMMARY_SETTLING_TIME;
}

const char *summary_unit(enum summary_kind kind)
{
    bool time =
        kind == SUMMARY_TIME_WHEN || kind == SUMMARY_PERIOD || kind == SUMMARY_SETTLING_TIME;
    return time ? "s" : kind == SUMMARY_OVERSHOOT ? "%" : NULL;
}

static void begin(struct summary *summary, double value)
{
    summary->begun = summary->response.any_scale = true;
    summary->last = value;
    summary->result = summary->kind == SUMMARY_MEAN        ? 0
                      : summary->kind == SUMMARY_TIME_WHEN ? (double)NAN
                                                           : value;
}

void summary_add(struct summary *summary, double time, double value)
{
    if (!summary->begun)
        begin(summary, value);
    summary->gap |= isnan(value) != 0;
    switch (summary->kind) {
    case SUMMARY_LARGEST:
        summary->result = value > summary->result ? value : summary->result;
        break;
    case SUMMARY_SMALLEST:
        summary->result = value < summary->result ? value : summary->result;
        break;
    case SUMMARY_MEAN:
        summary->result += (summary->last + value) / 2 * (time - summary->time);
        break;
    case SUMMARY_FIRST:
        break;
    case SUMMARY_TIME_WHEN:
        if (isnan(summary->result) && fabs(value) > 0)
            summary->result = time;
        break;
    case SUMMARY_PERIOD:
        period_add(&summary->period, time, value);
        break;
    case SUMMARY_OVERSHOOT:
    case SUMMARY_SETTLING_TIME:
        // What starts at its goal and is disturbed settles to 2% of the furthest that it goes.
        if (summary->response.begun && summary->response.first == 0)
            summary->response.scale = fmax(summary->response.scale, fabs(value));
        response_add(&summary->response, time, value);
        break;
    }
    summary->time = time;
    summary->last = value;
}

double summary_result(const struct summary *summary)
{
    if (summary->gap && summary->kind != SUMMARY_FIRST && summary->kind != SUMMARY_TIME_WHEN)
        return NAN;
    switch (summary->kind) {
    case SUMMARY_MEAN:
        return summary->time > 0 ? summary->result / summary->time : summary->last;
    case SUMMARY_PERIOD:
        return period_measured(&summary->period);
    case SUMMARY_OVERSHOOT:
        return response_measured(&summary->response).overshoot;
    case SUMMARY_SETTLING_TIME:
        return response_measured(&summary->response).settling_time;
    default:
        return summary->result;
    }
}
