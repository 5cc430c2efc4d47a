#include "classroom/challenge/symptoms.h"

#include "base/mem.h"
#include "base/number.h"

static const double NOTICED = 0.08;    // s: longer than a delay and a filter together
static const double QUICK_SWING = 0.4; // s, a period
static const double FAR = 1;           // rad

// One motor of a run.
struct motor_run {
    const struct open_challenge *challenge;
    const struct case_run *run;
    int motor;
    const char *name;
};

static double behind(struct motor_run m, int step)
{
    return m.run->steps[step].behind[m.motor];
}

static double torque(struct motor_run m, int step)
{
    return m.run->steps[step].torque[m.motor];
}

static bool missed(struct motor_run m, int goal)
{
    return challenge_ratio(m.challenge, m.run->figures, goal) > 1;
}

static bool not_finite(struct motor_run m, struct buf *advice)
{
    if (m.run->not_finite)
        buf_addf(advice,
                 "A torque was not a number, or infinite, at %s s. Look for a division by "
                 "zero, or a state that grows at every step.",
                 number_short((m.run->count - 1) * m.run->dt).text);
    return m.run->not_finite;
}

static double late_distance(struct motor_run m) // rad, the mean of the last second
{
    double sum = 0;
    for (int step = m.run->last_second; step < m.run->count; step++)
        sum += fabs(behind(m, step));
    return sum / fmax(m.run->count - m.run->last_second, 1);
}

static bool runs_away(struct motor_run m, struct buf *advice)
{
    if (!m.run->diverged && late_distance(m) <= fmax(fabs(behind(m, 0)), FAR))
        return false;
    buf_addf(advice,
             "The %s ends farther from its goal than it began. An angle below its goal "
             "needs a positive torque. If the signs are right, a gain is far out.",
             m.name);
    return true;
}

// The first step at or past the goal; or the count.
static int arrival(struct motor_run m)
{
    int step = 0;
    while (step < m.run->count && behind(m, step) * behind(m, 0) > 0)
        step++;
    return step;
}

static double overshoot(struct motor_run m) // rad
{
    double most = 0;
    for (int step = arrival(m); step < m.run->count; step++)
        most = fmax(most, -behind(m, step) * copysign(1, behind(m, 0)));
    return most;
}

// Beyond half a turn, onward is the short way back.
static bool pushes_away(struct motor_run m, int step)
{
    double side = -copysign(1, behind(m, step)), distance = fabs(behind(m, step));
    return torque(m, step) * side > 0.99 * m.run->torque_limit &&
           distance > fabs(behind(m, step - 1)) && distance < M_PI;
}

// Past the goal and moving on, P and D both pull back. Only something stored can still push, unless
// the signs are wrong, which the first torque shows.
static bool winds_up(struct motor_run m, struct buf *advice)
{
    int steps = 0, most = 0;
    for (int step = 1; step < m.run->count; step++) {
        steps = pushes_away(m, step) ? steps + 1 : 0;
        most = steps > most ? steps : most;
    }
    if (most * m.run->dt < NOTICED || torque(m, 0) * behind(m, 0) < 0)
        return false;
    buf_addf(advice,
             "The %s's motor pushes on at its limit for %s s, though past the goal. Stop "
             "the integral from growing while the motor is at its limit.",
             m.name, number_rounded(most * m.run->dt, 2).text);
    return true;
}

// Noise makes each change of torque tend to undo the last. In a swing it follows the last.
struct late_torque {
    double effort; // N m, in the second half of the run
    bool smooth;
};

static struct late_torque late_torque(struct motor_run m)
{
    double effort = 0, squares = 0, products = 0;
    for (int step = m.run->count / 2; step < m.run->count; step++) {
        double change = torque(m, step) - torque(m, step - 1);
        effort += fabs(change);
        squares += change * change;
        products += change * (torque(m, step - 1) - torque(m, step - 2));
    }
    return (struct late_torque){effort, products > squares / 3};
}

static bool wastes_effort(struct motor_run m, struct late_torque late)
{
    return missed(m, GOAL_EFFORT) &&
           late.effort > m.run->figures.of[GOAL_EFFORT] / 4 / m.challenge->motor_count;
}

static bool chatters(struct motor_run m, struct buf *advice)
{
    struct late_torque late = late_torque(m);
    if (late.smooth || !wastes_effort(m, late))
        return false;
    buf_addf(advice,
             "The %s's torque jumps by about %s N m at every step: kd multiplies the "
             "noise in the spin. Filter the spin more, or lower kd.",
             m.name, number_rounded(2 * late.effort / m.run->count, 2).text);
    return true;
}

// Of the swings in the last two thirds of the run, in s; or 0 if it turns back under three times.
static double period(struct motor_run m, double least_swing)
{
    int turns = 0, first = 0, last = 0, extreme = m.run->count / 3;
    double direction = copysign(1, behind(m, extreme + 1) - behind(m, extreme));
    for (int step = extreme; step < m.run->count; step++) {
        double onward = (behind(m, step) - behind(m, extreme)) * direction;
        if (onward < -least_swing) {
            first = turns++ ? first : extreme;
            last = extreme;
            direction = -direction;
        }
        if (onward > 0 || onward < -least_swing)
            extreme = step;
    }
    return turns < 3 ? 0 : 2 * (last - first) * m.run->dt / (turns - 1);
}

static bool oscillates(struct motor_run m, struct buf *advice)
{
    double seconds = period(m, m.challenge->swing);
    if (seconds == 0)
        return false;
    buf_addf(
        advice, "The %s keeps swinging, every %s s. %s", m.name, number_rounded(seconds, 2).text,
        seconds < QUICK_SWING ? "So quick a swing comes from lag: lower its gains, or filter less."
                              : "So slow a swing needs more kd, or less ki or kp.");
    return true;
}

static bool sags(struct motor_run m, struct buf *advice)
{
    double before = behind(m, m.run->last_second), end = behind(m, m.run->count - 1);
    if (!missed(m, GOAL_ACCURACY) || fabs(end) < m.challenge->swing ||
        fabs(end - before) > fabs(end) / 5)
        return false;
    buf_addf(advice,
             "The %s rests %s rad off its goal, since P needs an error to hold a load. "
             "Add an integral or raise ki, or estimate the load.",
             m.name, number_rounded(fabs(end), 2).text);
    return true;
}

static bool overshoots(struct motor_run m, struct buf *advice)
{
    double past = overshoot(m);
    if (!missed(m, GOAL_TIME) || past < 20 * m.challenge->swing)
        return false;
    buf_addf(advice,
             "The %s goes %s rad past its goal, and is slow to come back. Raise kp, with kd "
             "near 1.5 sqrt(kp I), and keep the integral from filling on the way.",
             m.name, number_rounded(past, 2).text);
    return true;
}

static bool creeps(struct motor_run m, struct buf *advice)
{
    double before = behind(m, m.run->last_second), end = behind(m, m.run->count - 1);
    if (!missed(m, GOAL_ACCURACY) || fabs(before) < m.challenge->swing ||
        fabs(end) > fabs(before) || before * behind(m, m.run->count / 2) < 0)
        return false;
    buf_addf(advice, "The %s is still closing in during the last second. Raise ki, or kp.", m.name);
    return true;
}

static bool is_late(struct motor_run m, struct buf *advice)
{
    if (!missed(m, GOAL_TIME) || missed(m, GOAL_ACCURACY))
        return false;
    buf_add(advice, "It gets there, but late. If it swings on the way, raise kd. If it crawls, "
                    "raise ki or kp.");
    return true;
}

// The first that fits counts, so one that can cause another comes before it.
static const struct {
    const char *name;
    bool (*shows)(struct motor_run m, struct buf *advice);
} symptoms[] = {
    {"NaN or infinity", not_finite}, {"windup", winds_up},      {"runaway", runs_away},
    {"oscillation", oscillates},     {"chatter", chatters},     {"steady error", sags},
    {"slow approach", creeps},       {"overshoot", overshoots}, {"late arrival", is_late},
};

// One motor shakes the other, so the one that ends farther off is looked at first.
const char *symptom_find(const struct open_challenge *challenge, const struct case_run *run,
                         struct buf *advice)
{
    struct motor_run motors[CHALLENGE_MOTORS];
    int first = 0, count = challenge->motor_count;
    for (int i = 0; i < count; i++) {
        motors[i] = (struct motor_run){challenge, run, i, challenge->motors[i].name};
        first = late_distance(motors[i]) > late_distance(motors[first]) ? i : first;
    }
    for (int i = 0; i < COUNT(symptoms); i++)
        for (int motor = 0; motor < count; motor++)
            if (symptoms[i].shows(motors[(first + motor) % count], advice))
                return symptoms[i].name;
    return NULL;
}
