// An exercise as the marker sees it: how to call the learner's function, and how to check it.
#ifndef CLASSROOM_CHECKS_EXERCISE_H
#define CLASSROOM_CHECKS_EXERCISE_H

#include "base/error.h"
#include "classroom/checks/rng.h"
#include "laws/table.h"

enum { QUESTION_VALUES = 24, ANSWER_VALUES = 7 };

// A function's arguments and its result, flattened. Unused values are zero.
struct law_call {
    double in[QUESTION_VALUES];
};

struct answer {
    double out[ANSWER_VALUES];
};

#define QUESTION(...) ((struct law_call){{__VA_ARGS__}})
#define ANSWER(...) ((struct answer){{__VA_ARGS__}})

#define CHECKS(...) ((const char *const[]){__VA_ARGS__, NULL})

#define AS_LAW(name, law) ((__typeof__(law_##name) *)(law))

// Cases from `shared` stay the same while the learner works. Those from `own` change with every
// edit of the file, so no table of answers can cover them.
struct seeds {
    uint64_t shared, own;
};

// A controller is held to its limits only on one fixed course, so that one which just passes for
// the student passes for the teacher too. Cases from `own`, with this many times the room, then
// show that it is not a recording.
enum { COURSE_SEED = 1, COURSE_LEEWAY = 4 };

#define ROUNDED_PI "Is pi rounded? 3.14 is 0.0016 out: use M_PI."

struct learner;
struct findings;
struct answers;
struct open_challenge;
struct case_table;
struct embedded_file;

struct exercise {
    const char *name, *lesson;
    const char *given, *result; // how to print each, with a # for each value
    void (*show)(struct buf *text, const double *in, const double *out); // if those will not do
    // What each check tries, made with CHECKS. Each is an equal share of the mark.
    const char *const *checks;
    struct answer (*call)(any_law *law, const double *in);
    void (*check)(struct learner *learner, struct seeds seeds, struct findings *findings);
    const struct open_challenge *challenge; // if the check is challenge_check

    // The rest is for exercises whose check is formula_check.
    struct law_call (*pose)(struct rng *rng, int check);
    void (*solve)(const double *in, struct answers *answers);
    // Where more than one answer is right; or NULL.
    bool (*accept)(const double *in, const double *right, const double *out);
    const char *rounding; // advice for answers that are all nearly right; or NULL
    bool angles; // the results are angles: a whole turn does not tell one mistake from another

    // The rest is for a teacher's own exercise (classroom/own/own_exercise.h), or else NULL.
    const struct case_table *table; // takes the place of call, pose and solve
    const char *declaration;        // of its function, which laws.h does not have
    // Its starter.c, hints.md and check.c. Those of a built-in exercise are in embedded_files.
    const struct embedded_file *files;
    const char *solution; // never goes into a workspace
    bool hintless;
};

// The exercises that a command deals with, in the order of the course. It does not own them.
struct exercise_set {
    const struct exercise *const *items;
    int count;
};

// Generated from lessons/exercises.mk, or for a kit by kit.c; NULL ends it.
extern const struct exercise *const exercise_list[];
struct exercise_set exercise_set_built_in(void); // those

// Takes NAME or LESSON/NAME, in any case, with or without law_ and .c. The index, or -1.
int exercise_find(struct exercise_set exercises, const char *name, struct error *error);

// Marks in `chosen`, which has a flag for each of the set, each of a list of exercises and lessons,
// separated by commas or spaces.
bool exercise_choose(struct exercise_set exercises, bool *chosen, const char *names,
                     struct error *error);

int exercise_check_count(const struct exercise *exercise);

// Adds the result `out` as text; or, if that is NULL, the arguments `in`.
void exercise_show(struct buf *text, const struct exercise *exercise, const double *in,
                   const double *out);
void exercise_add_values(struct buf *out, const char *pattern, const double *values);

#endif
