// What a learner waits for and costs, measured through real ptys.
// Usage: screen FOLDER SWEEP_LESSON [SOAK_MINUTES]   With minutes, it runs only the soak.
#include "base/clock.h"
#include "base/mem.h"
#include "bench/learner.h"
#include "classroom/checks/rng.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STARTS = 21, KEYS = 100, SWEEPS = 21, WATCH_SECONDS = 10, CLASS = 200, CLASS_SECONDS = 30 };

static const char *const lessons[] = {"damper", "missile", "arm", "archerfish", "snake"};

struct samples {
    double *all;
    int count;
};

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(const char *what, struct samples *samples)
{
    if (samples->count == 0)
        return;
    qsort(samples->all, (size_t)samples->count, sizeof(double), by_size);
    printf("%-34s median %6.1f ms, 99th percentile %6.1f ms (%d)\n", what,
           1000 * samples->all[samples->count / 2],
           1000 * samples->all[(samples->count * 99 - 1) / 100], samples->count);
    free(samples->all);
}

static void watch(struct learner *learners, int count, double seconds)
{
    for (double end = clock_now() + seconds; clock_now() < end;)
        learners_pump(learners, count, end - clock_now() + 0.001);
}

// Changes the parameter or puts it back. Either runs the simulation again.
static void press(struct learner *learner, int turn)
{
    learner_press(learner, turn % 2 ? "u" : "l", turn % 2 ? "is back at" : "→");
}

static void time_starts(const char *folder, const char *what, const char *lesson)
{
    struct samples samples = {0};
    for (int i = 0; i < STARTS; i++) {
        struct learner learner;
        learner_start(&learner, folder, lesson);
        *MEM_APPEND(samples.all, samples.count) = learner_wait(&learner);
        learner_stop(&learner);
    }
    report(what, &samples);
}

static void time_keys(const char *folder)
{
    struct samples samples = {0};
    for (int i = 0; i < COUNT(lessons); i++) {
        struct learner learner;
        learner_start(&learner, folder, lessons[i]);
        learner_wait(&learner);
        for (int turn = 0; turn < KEYS; turn++) {
            watch(&learner, 1, 0.02 + 0.003 * (turn % 11));
            press(&learner, turn);
            *MEM_APPEND(samples.all, samples.count) = learner_wait(&learner);
        }
        learner_stop(&learner);
    }
    report("Key to screen", &samples);
}

static bool is_sweeping(struct learner *learner)
{
    return strstr(emulator_text(&learner->screen), "/41") != NULL;
}

static void time_sweeps(const char *folder, const char *lesson)
{
    struct samples shown = {0}, done = {0}, keys = {0};
    struct learner learner;
    // The tutor keeps a finished sweep, so each needs a new one.
    for (int i = 0; i < 2 * SWEEPS; i++) {
        learner_start(&learner, folder, lesson);
        learner_wait(&learner);
        learner_press(&learner, "v", "v close");
        *MEM_APPEND(shown.all, shown.count) = learner_wait(&learner);
        for (int turn = 0; i % 2 && is_sweeping(&learner); turn++) {
            press(&learner, turn);
            *MEM_APPEND(keys.all, keys.count) = learner_wait(&learner);
            watch(&learner, 1, 0.01);
        }
        while (is_sweeping(&learner))
            learners_pump(&learner, 1, 1);
        if (i % 2 == 0)
            *MEM_APPEND(done.all, done.count) = clock_now() - learner.asked_at;
        learner_stop(&learner);
    }
    report("Sweep starts to show", &shown);
    report("Sweep of 147,600 steps ends", &done);
    report("Key to screen during it", &keys);
}

// Each has a ghost, which is the dearer case.
static void start_class(struct learner *learners, int count, const char *folder)
{
    for (int i = 0; i < count; i++) {
        learner_start(&learners[i], folder, lessons[i % COUNT(lessons)]);
        while (learners[i].awaited)
            learners_pump(learners, i + 1, 1);
        press(&learners[i], 0);
    }
    watch(learners, count, 1);
}

static void measure_cost(const char *folder, int periods, double seconds)
{
    struct learner learners[COUNT(lessons)];
    double cpu[COUNT(lessons)];
    start_class(learners, COUNT(lessons), folder);
    for (int period = 1; period <= periods; period++) {
        for (int i = 0; i < COUNT(lessons); i++) {
            cpu[i] = learner_cpu(&learners[i]);
            learners[i].bytes = 0;
        }
        watch(learners, COUNT(lessons), seconds);
        for (int i = 0; i < COUNT(lessons); i++)
            printf("Animating %-10s at %4.0f s      %4.2f%% of a core, %4.2f MiB (%4.2f its own), "
                   "%4.0f bytes a second\n",
                   lessons[i], period * seconds,
                   100 * (learner_cpu(&learners[i]) - cpu[i]) / seconds,
                   learner_memory(&learners[i]), learner_own_memory(&learners[i]),
                   (double)learners[i].bytes / seconds);
    }
    for (int i = 0; i < COUNT(lessons); i++)
        learner_stop(&learners[i]);
}

// Each learner presses once a second, at a moment of the second that is their own and is drawn at
// random, so that keys bunch as real ones do. A key is timed from when it was due.
static void time_class(const char *folder)
{
    static struct learner learners[CLASS];
    double moments[CLASS];
    struct rng rng = rng_make(1, 0);
    for (int i = 0; i < CLASS; i++)
        moments[i] = rng_below(&rng, 10000) / 10000.0;
    qsort(moments, CLASS, sizeof *moments, by_size);

    struct samples samples = {0};
    start_class(learners, CLASS, folder);
    double began = clock_now(), cpu = clock_processor();
    long frames = 0;
    for (int key = 0; key < CLASS * (CLASS_SECONDS + 1); key++) {
        int second = key / CLASS;
        struct learner *learner = &learners[key % CLASS];
        double due = began + second + moments[key % CLASS];
        while (learner->awaited || clock_now() < due)
            learners_pump(learners, CLASS, 0.001);
        if (second > 0) {
            *MEM_APPEND(samples.all, samples.count) = learner->took;
            frames += learner->frames;
        }
        learner->frames = 0;
        press(learner, 1 + second);
        learner->asked_at = due;
    }
    double share = (clock_processor() - cpu) / (clock_now() - began);
    for (int i = 0; i < CLASS; i++)
        learner_stop(&learners[i]);
    report("Key to screen with 200 learners", &samples);
    printf("Each saw %.1f frames a second, and this harness took %.0f%% of a core\n",
           (double)frames / CLASS / CLASS_SECONDS, 100 * share);
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return EXIT_FAILURE;
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (argc > 3) {
        measure_cost(argv[1], 6, 10 * strtod(argv[3], NULL));
        return EXIT_SUCCESS;
    }
    time_starts(argv[1], "Start to the menu", NULL);
    time_starts(argv[1], "Start to the snake lesson", "snake");
    time_keys(argv[1]);
    time_sweeps(argv[1], argv[2]);
    measure_cost(argv[1], 1, WATCH_SECONDS);
    time_class(argv[1]);
    return EXIT_SUCCESS;
}
