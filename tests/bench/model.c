// Times a cart and pole that is written as a model against the same equations in C, and a sweep.
// Usage: model FILE
#include "lesson/course.h"
#include "sim/sweep.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 21, RUNS = 20 };
enum { V, OMEGA, X, THETA, STATES };
enum { KP = 2, KD, KX, KV, CART_MASS, POLE_MASS, LENGTH, G }; // as the file orders them

static inline void find_rates(const double *p, const double *state, double *rates)
{
    double sine = sin(state[THETA]), cosine = cos(state[THETA]), omega = state[OMEGA];
    double force = p[KP] * state[THETA] + p[KD] * omega + p[KX] * state[X] + p[KV] * state[V];
    rates[V] = (force + p[POLE_MASS] * sine * (p[LENGTH] * omega * omega - p[G] * cosine)) /
               (p[CART_MASS] + p[POLE_MASS] * sine * sine);
    rates[OMEGA] = (p[G] * sine - rates[V] * cosine) / p[LENGTH];
    rates[X] = state[V];
    rates[THETA] = omega;
}

// Both return how far the cart went.
static double run_in_c(const struct setup *setup)
{
    double dt = 1 / setup->params[STEP_RATE], farthest = 0;
    double state[STATES] = {[THETA] = 0.3}, ahead[STATES], k[4][STATES];
    for (long step = setup_steps(setup); step > 0; step--) {
        find_rates(setup->params, state, k[0]);
        for (int stage = 1; stage < 4; stage++) {
            for (int i = 0; i < STATES; i++)
                ahead[i] = state[i] + (stage == 3 ? dt : dt / 2) * k[stage - 1][i];
            find_rates(setup->params, ahead, k[stage]);
        }
        for (int i = 0; i < STATES; i++)
            state[i] += dt / 6 * (k[0][i] + 2 * (k[1][i] + k[2][i]) + k[3][i]);
        farthest = fabs(state[X]) > farthest ? fabs(state[X]) : farthest;
    }
    return farthest;
}

static double run_as_model(const struct setup *setup)
{
    return outcome_run(setup).metrics[0];
}

static double processor_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

// Each run has a gain of its own, so that the compiler cannot leave any out.
static double time_runs(double (*run)(const struct setup *), struct setup setup, double *sum)
{
    double start = processor_time();
    for (int i = 0; i < RUNS; i++) {
        setup.params[KP] += 1;
        *sum += run(&setup);
    }
    return (processor_time() - start) / RUNS;
}

static double time_sweep(const struct setup *setup)
{
    double start = processor_time();
    struct sweep sweep;
    struct error error;
    if (!sweep_start(&sweep, setup, sweep_teaching(setup, KP), &error))
        return NAN;
    sweep_advance(&sweep, INFINITY);
    sweep_free(&sweep);
    return processor_time() - start;
}

static int by_size(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double median(double *values)
{
    qsort(values, ROUNDS, sizeof *values, by_size);
    return values[ROUNDS / 2];
}

int main(int argc, char **argv)
{
    struct lesson *owner = NULL;
    struct error error = {"usage: model FILE"};
    const struct scene *scene = argc == 2 ? course_open_scene(argv[1], &owner, &error) : NULL;
    if (!scene) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    struct setup setup = setup_default(scene);
    double in_c[ROUNDS], as_model[ROUNDS], ratios[ROUNDS], sweeps[ROUNDS], sums[2] = {0};
    for (int i = 0; i < ROUNDS; i++) {
        in_c[i] = time_runs(run_in_c, setup, &sums[0]);
        as_model[i] = time_runs(run_as_model, setup, &sums[1]);
        ratios[i] = as_model[i] / in_c[i];
        sweeps[i] = time_sweep(&setup);
    }
    lesson_free(owner);
    if (!(fabs(sums[1] / sums[0] - 1) < 1e-9)) {
        fprintf(stderr, "the model and the C disagree: %.12g and %.12g\n", sums[1], sums[0]);
        return EXIT_FAILURE;
    }
    printf("A cart and pole for 10 s under RK4: %.3f ms in C, %.3f ms as a model, %.1f times as "
           "long (target: 5)\n",
           1e3 * median(in_c), 1e3 * median(as_model), median(ratios));
    printf("A sweep of %d such runs: %.0f ms (target: 500)\n", SWEEP_POINTS, 1e3 * median(sweeps));
    return EXIT_SUCCESS;
}
