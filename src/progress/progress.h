// What a learner has done, kept between runs. docs/progress.md describes the file.
#ifndef PROGRESS_PROGRESS_H
#define PROGRESS_PROGRESS_H

#include "lesson/lesson.h"

struct progress;

// Never fails: with nowhere to write, or a damaged file, it works in memory and has a notice.
struct progress *progress_open(void);
void progress_close(struct progress *progress); // saves first

// For looking only: it creates, moves and saves nothing. NULL if the file cannot be read.
struct progress *progress_read(struct error *error);
struct progress *progress_read_file(const char *path, struct error *error); // anybody's

// Writes what has changed, merged with what other copies have written. Cheap if nothing has.
void progress_save(struct progress *progress);

// The same, but waits longer for another copy's lock. False, with a notice, if any is unsaved.
bool progress_flush(struct progress *progress);

// Something to tell the learner, once; otherwise NULL. Valid until the next call.
const char *progress_notice(struct progress *progress);

// The facts kept for a step.
#define FACT_SEEN "seen"           // "yes"
#define FACT_ANSWER "answer"       // the text of the choice first made
#define FACT_PREDICTED "predicted" // "right" or "wrong"
#define FACT_CORRECTED "corrected" // after a wrong one, the first right answer
#define FACT_HINTS "hints"         // how many were shown
#define FACT_CHALLENGE "challenge" // "met", or "shown" if the solution was asked for first
#define FACT_EXERCISE "exercise"   // "passed"
#define FACT_KEPT "kept"     // the baseline, as NAME=VALUE settings that differ from the step's
#define FACT_CHANGE "change" // the one NAME=VALUE that differs from the baseline

// Followed by a dot and an open challenge's name: the figures of the best attempt, as GOAL=FIGURE.
#define FACT_BEST "best"

// Kept for a lesson, with a step of "".
#define FACT_PLACE "place" // the name of the present step

// Kept for the learner, with a lesson and a step of "".
#define FACT_LESSON "lesson" // the name of the lesson last opened
#define FACT_MOVED "moved"   // "SECONDS LESSON/STEP": when the learner came to the present step

// Kept through a reset, as first_answer.c says.
#define FACT_TRIED "tried" // "yes": the predicted change was seen before the first answer

// The learner's settings, kept likewise. tutor/settings.c has their values.
#define FACT_COLOUR "colour"
#define FACT_GLYPHS "glyphs" // of pictures
#define FACT_PLOTS "plots"
#define FACT_LETTERS "letters"
#define FACT_FPS "fps"
#define FACT_MOUSE "mouse"

// A fact that is not set is "". The result is valid until the next set, save or reset.
const char *progress_get(const struct progress *progress, const char *lesson, const char *step,
                         const char *fact);
void progress_set(struct progress *progress, const char *lesson, const char *step, const char *fact,
                  const char *value);
void progress_reset(struct progress *progress, const char *lesson); // all but its first answers

// The lessons that have facts, in byte order: start from "". NULL after the last.
const char *progress_next_lesson(const struct progress *progress, const char *after);

struct tally {
    int steps, seen;
    int predictions, predicted, predicted_right;
    int challenges, met;
    int exercises, passed;
};

struct tally progress_tally(const struct progress *progress, const struct lesson *lesson);

#endif
