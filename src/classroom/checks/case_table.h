// An exercise whose right and mistaken answers were worked out beforehand, as a teacher's own are.
#ifndef CLASSROOM_CHECKS_CASE_TABLE_H
#define CLASSROOM_CHECKS_CASE_TABLE_H

#include "classroom/checks/formula.h"

enum { CASE_TABLE_INPUTS = 10 }; // at most

// A row is the inputs, then the right answer, then each mistake's answer.
struct case_rows {
    const double *values;
    int count;
};

struct case_table {
    int inputs, outputs; // the function takes doubles, and returns a double (1) or a vec2 (2)
    double tolerance;    // as a share of the answer's size
    double typical;      // an answer that is smaller than this is given the room of one this size
    const struct mistake *mistakes;
    int mistake_count;
    const struct case_rows *rows;        // for each check. The first has the inputs' whole ranges
    const struct case_table *handed_out; // the table that students have, if this is another
};

int case_table_width(const struct case_table *table); // of a row
const double *case_table_row(const struct case_table *table, int check, int index);
bool case_table_close(const struct case_table *table, const double *right, const double *got);

struct answer case_table_call(const struct case_table *table, any_law *law, const double *in);
void case_table_draw(const struct case_table *table, struct rng *rng, int check,
                     struct law_call *question, struct answers *answers);

// As formula_check, but an answer that was looked up in the handed-out table earns nothing.
void case_table_check(struct learner *learner, struct seeds seeds, struct findings *findings);

#endif
