// A motion that goes as exp(s t) obeys (M s (s + k) + W + (C(s) - F) exp(-s delay)) x = 0, for the
// mass, weight and feedforward matrices and the controller C. So it grows if
// D(s) = det(M + (W + (C(s) - F) exp(-s delay)) / (s (s + k))) has a zero to the right of the
// imaginary axis. D has no poles there, and tends to det M. So by Nyquist's argument there is no
// such zero just when D does not wind round the origin as s goes up that axis.
#include "sim/loop.h"

#include <complex.h>

enum { MOST_SAMPLES = 20000, DEEPEST = 60, BISECTIONS = 16 };
static const double LEAST_GROWTH =
    1e-4; // 1/s. The path is this far right, to miss zeros on the axis

struct linear_loop loop_of_motors(const struct sim *sim, const struct motor *motor, int axes)
{
    return (struct linear_loop){.axes = axes,
                                .kp = motor->pid.kp,
                                .ki = motor->pid.ki,
                                .kd = motor->pid.kd,
                                .air_drag = sim->params[AIR_DRAG],
                                .delay = (double)motor->sensor.delay * sim->dt,
                                .filter = motor->sensor.filter.time_constant,
                                .dt = sim->dt};
}

// In steps, a rate is the change since the step before: (1 - q) / dt, where q = exp(-s dt) goes
// back one step. The spin, the integral and the filter all use it. A torque acts a step ahead.
static double complex determinant(const struct linear_loop *loop, double frequency)
{
    double complex s = LEAST_GROWTH + frequency * (double complex)I;
    double complex back = cexp(-s * loop->dt), rate = loop->dt > 0 ? (1 - back) / loop->dt : s;
    double complex motion = rate * (rate / back + loop->air_drag), late = cexp(-s * loop->delay);
    double complex spring = loop->kp + loop->ki / rate;
    double complex control = spring + loop->kd * rate / (1 + loop->filter * rate);
    double complex m[2][2];
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < 2; j++) {
            double complex gain = i == j ? control : i > j && loop->chases ? -spring : 0;
            m[i][j] = loop->mass[i][j] +
                      (loop->weight[i][j] + (gain - loop->feedforward[i][j]) * late) / motion;
        }
    return loop->axes == 1 ? m[0][0] : m[0][0] * m[1][1] - m[0][1] * m[1][0];
}

struct loop_sample {
    double frequency; // rad/s
    double complex value;
};

struct winding {
    const struct linear_loop *loop;
    double angle; // rad
    int samples;
};

static struct loop_sample sample(struct winding *winding, double frequency)
{
    winding->samples++;
    return (struct loop_sample){frequency, determinant(winding->loop, frequency)};
}

// Halves the span until D changes too little across it to have gone round unseen.
static void follow(struct winding *winding, struct loop_sample from, struct loop_sample to,
                   int depth)
{
    struct loop_sample middle = sample(winding, (from.frequency + to.frequency) / 2);
    double complex first = middle.value / from.value, second = to.value / middle.value;
    bool smooth = cabs(first - 1) < 0.6 && cabs(second - 1) < 0.6 &&
                  (to.frequency - from.frequency) * winding->loop->delay < 2;
    if (smooth || depth == DEEPEST || winding->samples > MOST_SAMPLES) {
        winding->angle += carg(first) + carg(second);
        return;
    }
    follow(winding, from, middle, depth + 1);
    follow(winding, middle, to, depth + 1);
}

// kg m^2: no more than the mass matrix's smaller eigenvalue.
static double least_mass(const struct linear_loop *loop)
{
    const double(*m)[2] = loop->mass;
    return loop->axes == 1 ? m[0][0]
                           : (m[0][0] * m[1][1] - m[0][1] * m[1][0]) / (m[0][0] + m[1][1]);
}

// At this frequency and above, the mass so outweighs the rest that D can wind no more.
static bool mass_rules(const struct linear_loop *loop, double w)
{
    double rest = 2 * (loop->kp + loop->ki / w) + loop->kd * w / hypot(1, loop->filter * w);
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < 2; j++)
            rest += fabs(loop->weight[i][j]) + fabs(loop->feedforward[i][j]);
    double bent = loop->dt > 0 ? 0.3 : 1; // the least that steps leave of s^2
    return rest < 0.5 * bent * least_mass(loop) * w * hypot(w, loop->air_drag);
}

// A loop that takes too many samples has a gain above 1 over many turns of its delay's phase.
static bool is_stable(struct linear_loop loop)
{
    struct winding winding = {.loop = &loop};
    double highest = loop.dt > 0 ? M_PI / loop.dt : (double)INFINITY;
    struct loop_sample at = sample(&winding, 0);
    do {
        double frequency = fmin(fmax(2 * at.frequency, LEAST_GROWTH), highest);
        struct loop_sample next = sample(&winding, frequency);
        follow(&winding, at, next, 0);
        at = next;
        if (winding.samples > MOST_SAMPLES)
            return false;
    } while (at.frequency < highest && !mass_rules(&loop, at.frequency));
    return fabs(winding.angle) < M_PI / 2;
}

// The loop is stable with `*setting` at 0, and not as it is. Finds a value at which it turns.
static double most_stable(struct linear_loop *loop, double *setting)
{
    double given = *setting, low = 1e-6 * given, high = given;
    for (int i = 0; i < BISECTIONS; i++) {
        *setting = sqrt(low * high);
        *(is_stable(*loop) ? &low : &high) = *setting;
    }
    *setting = given;
    return low > 1e-4 * given ? low : 0;
}

static struct linear_loop without_weight(struct linear_loop loop)
{
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < 2; j++)
            loop.weight[i][j] = loop.feedforward[i][j] = 0;
    return loop;
}

static bool is_stable_as_pd(struct linear_loop loop)
{
    loop.ki = loop.delay = loop.dt = 0;
    return is_stable(loop);
}

// The real loop is unstable. If ki and the delay would each do it alone, both are named.
static struct loop_trouble find_causes(struct linear_loop real)
{
    struct loop_trouble trouble = LOOP_NO_TROUBLE;
    struct linear_loop prompt = real;
    prompt.delay = 0;
    if (!is_stable(prompt)) {
        trouble.most_ki = most_stable(&prompt, &prompt.ki);
        real.ki = 0;
    }
    if (!is_stable(real))
        trouble.most_delay = most_stable(&real, &real.delay);
    return trouble;
}

struct loop_trouble loop_diagnose(struct linear_loop loop)
{
    struct loop_trouble trouble = LOOP_NO_TROUBLE;
    if (loop.ki == 0 && loop.delay == 0 && loop.filter == 0)
        return trouble;
    // An arm that is too weak for a pose only falls out of it.
    if (!is_stable_as_pd(loop)) {
        loop = without_weight(loop);
        if (!is_stable_as_pd(loop))
            return trouble;
    }
    struct linear_loop real = loop;
    real.dt = 0;
    if (!is_stable(real))
        return find_causes(real);
    if (!is_stable(loop))
        trouble.step = loop.dt;
    return trouble;
}

bool loop_has_trouble(struct loop_trouble trouble)
{
    return !isnan(trouble.most_delay) || !isnan(trouble.most_ki) || !isnan(trouble.step);
}

// Such a motion has q = -1, and so a rate of 2 / dt.
double loop_flip_damping(const struct linear_loop *loop)
{
    return loop->delay > 0 ? (double)NAN : loop->kd / (1 + 2 * loop->filter / loop->dt);
}
