// One exercise inside the tutor: the learner's file, checked and run in other processes.
#ifndef CLASSROOM_SESSION_EXERCISE_SESSION_H
#define CLASSROOM_SESSION_EXERCISE_SESSION_H

#include "lesson/lesson.h"
#include "sim/recording.h"

struct challenge_figures;
struct exercise;
struct exercise_session;

const struct exercise *exercise_of_step(const struct step *step, struct error *error); // or NULL

// Whether the exercise that a step names is one of those compiled in.
bool exercise_session_exists(const struct step *step, struct error *error);

// Finds or makes the learner's workspace, and the exercise's file in it. NULL on failure.
struct exercise_session *exercise_session_open(const struct step *step, struct error *error);
void exercise_session_close(struct exercise_session *session); // ends whatever it started

const struct exercise *exercise_session_exercise(const struct exercise_session *session);
const char *exercise_session_name(const struct exercise_session *session);
const char *exercise_session_title(const struct exercise_session *session);
const char *exercise_session_file(const struct exercise_session *session);
bool exercise_session_saved(
    struct exercise_session *session); // since the last check began; costs one stat

// Starts compiling and checking the file, and running `setup` on the learner's function.
// An open challenge runs its worst case instead. Returns at once, abandoning any check under way.
void exercise_session_check(struct exercise_session *session, const struct setup *setup);
bool exercise_session_busy(
    struct exercise_session *session); // never waits; collects the result when it is ready

// Changes `setup` as little as makes the simulation call the exercise's function.
void exercise_session_prepare(const struct exercise_session *session, struct setup *setup);

// Of the last finished check. Texts are lines that are safe to show, and belong to the session.
bool exercise_session_passed(const struct exercise_session *session);
const char *exercise_session_report(const struct exercise_session *session);
const struct recording *
exercise_session_recording(const struct exercise_session *session); // NULL if it could not run

// Of an open challenge that was marked; otherwise NULL.
const struct setup *exercise_session_worst_case(const struct exercise_session *session);
const struct challenge_figures *exercise_session_figures(const struct exercise_session *session);

const char *exercise_session_hint(const struct exercise_session *session,
                                  int index); // NULL past the last
const char *exercise_session_solution(const struct exercise_session *session);

#endif
