// One exercise inside the tutor: the learner's file, checked and run in other processes.
#ifndef CLASSROOM_COACH_H
#define CLASSROOM_COACH_H

#include "lesson/lesson.h"
#include "sim/recording.h"

struct coach;

// Whether the exercise that a step names is one of those compiled in.
bool coach_exists(const struct step *step, struct error *error);

// Finds or makes the learner's workspace, and the exercise's file in it. NULL on failure.
struct coach *coach_open(const struct step *step, struct error *error);
void coach_close(struct coach *coach); // ends whatever it started

const char *coach_title(const struct coach *coach);
const char *coach_file(const struct coach *coach);
bool coach_saved(struct coach *coach); // since the last check began; costs one stat

// Starts compiling and checking the file, and running `setup` on the learner's function.
// Returns at once, abandoning any check under way.
void coach_check(struct coach *coach, const struct setup *setup);
bool coach_busy(struct coach *coach); // never waits; collects the result when it is ready

// Changes `setup` as little as makes the simulation call the exercise's function.
void coach_prepare(const struct coach *coach, struct setup *setup);

// Of the last finished check. Texts are lines that are safe to show, and belong to the coach.
bool coach_passed(const struct coach *coach);
const char *coach_report(const struct coach *coach);
const struct recording *coach_recording(const struct coach *coach); // NULL if it could not run

const char *coach_hint(const struct coach *coach, int index); // NULL past the last
const char *coach_solution(const struct coach *coach);

#endif
