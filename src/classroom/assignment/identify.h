// An identify task: each student gets a recording made with a hidden value, and works it out.
#ifndef CLASSROOM_ASSIGNMENT_IDENTIFY_H
#define CLASSROOM_ASSIGNMENT_IDENTIFY_H

#include "classroom/assignment/answers.h"
#include "classroom/assignment/siphash.h"
#include "sim/setup.h"

struct lesson;

struct identify_task {
    char *name;
    double points;
    struct setup setup;        // with all that the student is told
    struct lesson *model_file; // that owns the scene; NULL for one that ships
    int hidden;                // a parameter
    struct range range;        // of its values
    bool logarithmic;          // they are spread evenly in ratio, not in difference
    double within; // a share of the value if `relative`, or else in the parameter's unit
    bool relative;
    int signals[SCENE_MAX_VALUES], signal_count; // that are recorded
    int line;
};

const struct quantity *identify_quantity(const struct identify_task *task); // the hidden one
struct answer_form identify_form(const struct identify_task *task);
double identify_at(const struct identify_task *task, double fraction); // of the range, from 0 to 1
double identify_tolerance(const struct identify_task *task, double value); // either side of it
bool identify_fits(const struct identify_task *task, double answer, double value);
double identify_share_fitted(const struct identify_task *task, double answer); // of all students
char *identify_tolerance_text(const struct identify_task *task); // "5%"; the caller frees it

// It follows from the secret, the id as roster_id_key spells it, and the task's name and range
// alone. It must never change.
double identify_value(const struct identify_task *task, const struct siphash_key *secret,
                      const char *id);

// The comment in answers.txt that says which recording it came with. It tells nothing of the
// value. The caller frees it.
char *identify_label(const struct identify_task *task, const struct siphash_key *secret,
                     const char *id);

#endif
