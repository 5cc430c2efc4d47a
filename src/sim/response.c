#include "sim/response.h"

#include <math.h>

static const double BAND = 0.02;
static const double NOISE = 1e-6;   // of the scale: a crossing this small is not a swing
static const double NOTHING = 1e-9; // an error this small is rounding

static double nothing(const struct response *response)
{
    return response->any_scale ? 0 : NOTHING;
}

// When the error passed `level`, between the last sample and this one.
static double passing(const struct response *response, double time, double error, double level)
{
    double fraction = (level - response->last) / (error - response->last);
    return response->time + fraction * (time - response->time);
}

static void note_crossing(struct response *response, double time, double error)
{
    bool crossed = error != 0 && response->side != 0 && (error < 0) != (response->side < 0);
    response->side = error != 0 ? error : response->side;
    if (!crossed ||
        fabs(error - response->last) < NOISE * response->scale * (time - response->time))
        return;
    response->last_crossing = passing(response, time, error, 0);
    response->last_peak = response->peak;
    response->peak = 0;
    if (response->crossings++ == 0)
        response->first_crossing = response->last_crossing;
}

void response_add(struct response *response, double time, double error)
{
    if (!response->begun) {
        response->begun = true;
        response->first = response->last = error;
        response->scale = fmax(response->scale, fabs(error));
    }
    if (response->scale < nothing(response) && fabs(error) < nothing(response))
        error = response->last = 0;
    note_crossing(response, time, error);
    response->peak = fmax(response->peak, fabs(error));
    if (response->crossings == 1)
        response->beyond = fmax(response->beyond, fabs(error));
    double band = BAND * response->scale;
    if (fabs(error) > band)
        response->last_outside = time;
    else if (fabs(response->last) > band)
        response->last_outside = passing(response, time, error, copysign(band, response->last));
    response->last = error;
    response->time = time;
}

void response_wrap(struct response *response, double error)
{
    response->side = response->last = error;
    response->crossings = 0;
}

double response_settled(double last_outside, double duration)
{
    return duration > 0 && last_outside <= 0.9 * duration ? last_outside : (double)NAN;
}

// A share of the first error says nothing if something else, such as a first spin or a push, made
// most of the motion.
static bool first_error_matters(const struct response *response)
{
    double first = fabs(response->first);
    return first > nothing(response) && 2 * first >= response->scale &&
           10 * first >= response->beyond;
}

bool response_cut_short(const struct response *response, bool swings)
{
    double last = fabs(response->last);
    if (!first_error_matters(response))
        return false;
    if (response->crossings == 1)
        return last == response->beyond;
    return swings && response->beyond == 0 && last > BAND * response->scale;
}

struct response_figures response_measured(const struct response *response)
{
    struct response_figures figures = {NAN, NAN, NAN};
    if (first_error_matters(response))
        figures.overshoot = 100 * response->beyond / fabs(response->first);
    if (response->crossings > 1)
        figures.period =
            2 * (response->last_crossing - response->first_crossing) / (response->crossings - 1);
    // With no first error, there is nothing for a later one to come within 2% of.
    if (response->scale >= nothing(response) || response->last_outside == 0)
        figures.settling_time = response_settled(response->last_outside, response->time);
    return figures;
}

// With a = rate / 2 and r^2 = a^2 - w^2, x = exp(-a t) (x0 cosh(r t) + (v0 + a x0) sinh(r t) / r).
// For a real r the growing and dying factors are multiplied out, so that neither overflows.
double response_at(struct spring spring, double x0, double v0, double time)
{
    double a = spring.rate / 2, w = spring.frequency, r = sqrt(fabs(a * a - w * w));
    double slope = v0 + a * x0;
    if (r * time < 1e-9)
        return exp(-a * time) * (x0 + slope * time);
    if (a < w)
        return exp(-a * time) * (x0 * cos(r * time) + slope * sin(r * time) / r);
    double gone = -expm1(-2 * r * time);
    return exp(-w * w / (a + r) * time) * (x0 * (1 - gone / 2) + slope * gone / (2 * r));
}

// Peaks come every half period and shrink as exp(-zeta u). From the last one outside the band,
// the error enters the band once and stays.
static double settling(double zeta)
{
    double low = 0, high = 20 * zeta;
    if (zeta < 1) {
        double half = M_PI / sqrt(1 - zeta * zeta);
        low = half * floor(-log(BAND) / (zeta * half));
        high = low + half;
    }
    for (int i = 0; i < 60; i++) {
        double middle = (low + high) / 2;
        *(fabs(response_at((struct spring){1, 2 * zeta}, 1, 0, middle)) > BAND ? &low : &high) =
            middle;
    }
    return low;
}

struct response_figures response_theory(double w, double zeta)
{
    struct response_figures figures = {NAN, NAN, NAN};
    if (!(w > 0 && zeta >= 0))
        return figures;
    figures.overshoot = zeta < 1 ? 100 * exp(-M_PI * zeta / sqrt(1 - zeta * zeta)) : 0;
    if (zeta < 1)
        figures.period = 2 * M_PI / (w * sqrt(1 - zeta * zeta));
    if (zeta > 0)
        figures.settling_time = settling(zeta) / w;
    return figures;
}
