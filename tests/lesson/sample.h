// Lessons written inside a test. They are named damper.md, which gives them that scene.
#ifndef TESTS_LESSON_SAMPLE_H
#define TESTS_LESSON_SAMPLE_H

#include "lesson/lesson.h"

#define SIMULATION(lines) "```simulation\n" lines "\n```\n"
#define PREDICT(lines) "```predict\n" lines "\n```\n"
#define CHALLENGE(lines) "```challenge\n" lines "\n```\n"
#define FIGURES(lines) "```figures\n" lines "\n```\n"

// Seven lines. The spin decays with a time constant of I / c = 1.6525 s.
#define COASTING \
    "## Coasting\n" SIMULATION("set: gravity=0 spin0=5\nset: damping=1 air_drag=0\n" \
                               "time: 4\nvary: damping")

struct lesson *sample_lesson(const char *text); // fails the test if it has a problem

// What lint finds, as "line: message" lines. Valid until the next call.
const char *sample_lint(const char *text, bool strict);

void sample_write(const char *path, const char *text);
void sample_assert_has(const char *text, const char *part);

#endif
