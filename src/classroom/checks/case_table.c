#include "classroom/checks/case_table.h"

#include "classroom/marking/learner.h"

#include <string.h>

int case_table_width(const struct case_table *table)
{
    return table->inputs + table->outputs * (1 + table->mistake_count);
}

const double *case_table_row(const struct case_table *table, int check, int index)
{
    return table->rows[check].values + (size_t)index * (size_t)case_table_width(table);
}

bool case_table_close(const struct case_table *table, const double *right, const double *got)
{
    double size = table->typical;
    for (int i = 0; i < table->outputs; i++)
        size = fmax(size, fabs(right[i]));
    for (int i = 0; i < table->outputs; i++)
        if (!(fabs(got[i] - right[i]) <= table->tolerance * size))
            return false;
    return true;
}

// clang-format off
#define FIRST_1(EACH) EACH(0)
#define FIRST_2(EACH) FIRST_1(EACH), EACH(1)
#define FIRST_3(EACH) FIRST_2(EACH), EACH(2)
#define FIRST_4(EACH) FIRST_3(EACH), EACH(3)
#define FIRST_5(EACH) FIRST_4(EACH), EACH(4)
#define FIRST_6(EACH) FIRST_5(EACH), EACH(5)
#define FIRST_7(EACH) FIRST_6(EACH), EACH(6)
#define FIRST_8(EACH) FIRST_7(EACH), EACH(7)
#define FIRST_9(EACH) FIRST_8(EACH), EACH(8)
#define FIRST_10(EACH) FIRST_9(EACH), EACH(9)
#define TYPE(i) double
#define VALUE(i) in[i]
#define CALL(result, n) ((result (*)(FIRST_##n(TYPE)))law)(FIRST_##n(VALUE))
#define CALL_WITH(n) case n: return pair ? CALL(vec2, n) : (vec2){CALL(double, n), 0};

// C can call a function only through a pointer of its own type.
static vec2 call(any_law *law, int inputs, bool pair, const double *in)
{
    switch (inputs) {
    CALL_WITH(1) CALL_WITH(2) CALL_WITH(3) CALL_WITH(4) CALL_WITH(5)
    CALL_WITH(6) CALL_WITH(7) CALL_WITH(8) CALL_WITH(9) CALL_WITH(10)
    default: return (vec2){NAN, NAN};
    }
}
// clang-format on

struct answer case_table_call(const struct case_table *table, any_law *law, const double *in)
{
    vec2 result = call(law, table->inputs, table->outputs == 2, in);
    return ANSWER(result.x, result.y);
}

static struct law_call question_in(const struct case_table *table, const double *row)
{
    struct law_call question = {0};
    memcpy(question.in, row, (size_t)table->inputs * sizeof *row);
    return question;
}

static struct answer answer_in(const struct case_table *table, const double *row, int column)
{
    const double *values = &row[table->inputs + column * table->outputs];
    return ANSWER(values[0], table->outputs == 2 ? values[1] : 0);
}

void case_table_draw(const struct case_table *table, struct rng *rng, int check,
                     struct law_call *question, struct answers *answers)
{
    const double *row = case_table_row(table, check, rng_below(rng, table->rows[check].count));
    *question = question_in(table, row);
    answers->right = answer_in(table, row, 0);
    for (int i = 0; i < table->mistake_count; i++)
        formula_slip(answers, answer_in(table, row, 1 + i), table->mistakes[i].name,
                     table->mistakes[i].advice);
}

// To a tenth of the tolerance, which a line drawn between two rows seldom reaches.
static bool is_exact(struct learner *learner, struct case_table table, int index)
{
    const double *row = case_table_row(&table, 0, index);
    struct law_call question = question_in(&table, row);
    table.tolerance /= 10;
    return case_table_close(&table, row + table.inputs, learner_ask(learner, &question).out);
}

// Both tables come from the same ranges. So a function that was written without the handed-out
// rows, and misses a quarter of the others, fits all n of them with a chance of about 0.75^n.
static bool fits_only_handed_out(struct learner *learner, const struct case_table *table)
{
    int missed = 0;
    for (int i = 0; i < FORMULA_CASES; i++)
        missed += !is_exact(learner, *table, i);
    bool fits = 4 * missed >= FORMULA_CASES;
    for (int i = 0; fits && i < table->handed_out->rows->count; i++)
        fits = is_exact(learner, *table->handed_out, i);
    return fits;
}

void case_table_check(struct learner *learner, struct seeds seeds, struct findings *findings)
{
    const struct case_table *table = learner->exercise->table;
    findings->looked_up = table->handed_out && fits_only_handed_out(learner, table);
    formula_check(learner, seeds, findings);
    if (findings->looked_up)
        findings->mistake = (struct mistake){
            "right only for the practice cases",
            "A table of the workspace's answers earns no marks. Work the answer out."};
}
