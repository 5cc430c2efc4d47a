// The learner's place in a lesson, and all that they can do there. The screen and plain mode both
// drive this, and neither holds any lesson logic of its own.
#ifndef TUTOR_TUTOR_H
#define TUTOR_TUTOR_H

#include "lesson/live.h"
#include "progress/progress.h"
#include "tutor/comparison.h"

enum { NONE = -1 };

struct prediction_result {
    int answer;         // the choice made, or NONE
    int right;          // the choice that came true, or NONE
    double before, now; // the watched figure
    bool blew_up;
};

struct why_stills;

struct tutor {
    struct progress *progress; // or NULL to keep nothing
    struct lesson *lesson;     // owned
    uint64_t stamp;            // of its file
    struct buf stale;          // why the file as it is now was not loaded; or empty
    const struct step *step;
    int index;

    // `current` is `baseline` with at most one parameter changed.
    struct setup baseline, current;
    int changed;    // that parameter, or NONE
    uint64_t moved; // bit i: a push has moved parameter i, as it does the insect's
    double unmoved[SCENE_MAX_VALUES]; // from this value
    int chosen;                       // index into the step's `vary`
    struct recording now, before;
    struct symbol_roles roles; // of the symbols in the picture
    struct why_stills *stills; // NULL until the Why is first shown
    const char *before_name;   // "before" or "mystery"; NULL when there is no second run
    bool to_match;             // that run is the mystery

    // While an exercise is open its runs are shown in place of those; otherwise this is zeroed.
    struct comparison exercise_runs;
    const char *learners_law; // the learner's function that drove exercise_runs.now; or NULL

    struct prediction_result verdict;
    int hints; // shown so far; one more than the challenge has once the solution is
    bool met;  // by the present run

    struct buf message; // what the last action did, for the learner; or empty
    unsigned runs;      // counts the starts of `now`, so that a front end can tell a new one
};

// Takes the lesson over. A step of NONE resumes where the learner left off.
void tutor_open(struct tutor *tutor, struct progress *progress, struct lesson *lesson, int step);
void tutor_close(struct tutor *tutor); // a zeroed one too
void tutor_go(struct tutor *tutor, int step);
bool tutor_reload(struct tutor *tutor); // if the file was saved; true if it was
void tutor_reset_step(struct tutor *tutor);
void tutor_reset_lesson(struct tutor *tutor);

int tutor_param(const struct tutor *tutor); // the chosen one
void tutor_choose(struct tutor *tutor, int direction);
void tutor_nudge(struct tutor *tutor, int direction);
void tutor_set(struct tutor *tutor, int param, double value);
void tutor_keep(struct tutor *tutor);
void tutor_undo(struct tutor *tutor);
double tutor_push_time(const struct tutor *tutor, double time); // for one made at that moment
bool tutor_push(struct tutor *tutor, struct timed_push push);
// Moves what two parameters place, in both runs, as a push would.
void tutor_place(struct tutor *tutor, int x_param, int y_param, vec2 point);

void tutor_answer(struct tutor *tutor, int choice);
void tutor_note_tried(struct tutor *tutor, int param); // the learner sees what changing it does
void tutor_add_result(struct buf *out, const struct tutor *tutor); // of the answered prediction
void tutor_hint(struct tutor *tutor); // the next one, and after the last the solution
bool tutor_solution_shown(const struct tutor *tutor);

bool tutor_busy(const struct tutor *tutor);
void tutor_work(struct tutor *tutor, double seconds); // on the runs; checks the goals when done

unsigned tutor_overlays(const struct tutor *tutor); // the step's, and those that an answer reveals
struct comparison tutor_comparison(const struct tutor *tutor); // the runs that are shown
struct live tutor_live(const struct tutor *tutor, double time);
void tutor_say(struct tutor *tutor, const char *format, ...) PRINTF_LIKE(2);

// Between the tutor's own files.
void tutor_rerun(struct tutor *tutor);
void tutor_check_goals(struct tutor *tutor);
void tutor_mark_answer(struct tutor *tutor, int choice);
const char *tutor_fact(const struct tutor *tutor, const char *fact);
void tutor_note(struct tutor *tutor, const char *fact, const char *value);

#endif
