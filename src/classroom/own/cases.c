#include "classroom/own/cases.h"

#include "base/mem.h"
#include "classroom/marking/mark.h"
#include "classroom/marking/source_text.h"
#include "classroom/own/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HANDED_OUT_ROWS = 120, FRESH_ROWS = 240, EDGE_ROWS = 100 }; // for each check
// How many digits of a range's width a value has. With more, fresh values are seldom handed out.
enum { HANDED_OUT_DIGITS = 3, FRESH_DIGITS = 5, SHOWN_DIGITS = 6 };

// The rows of the handed-out table, then those of the fresh one, then the edges of the ranges.
struct own_questions {
    struct law_call *list;
    int *checks; // of each
    int count, tabled;
};

static double draw(struct rng *rng, struct own_range range, int digits)
{
    double width = range.high - range.low;
    double value = range.low + width * rng_below(rng, INT32_MAX) / INT32_MAX;
    if (width == 0)
        return value;
    double step = pow(10, floor(log10(width)) + 1 - digits);
    char text[32]; // so that a report shows the very value that was given
    snprintf(text, sizeof text, "%.*g", SHOWN_DIGITS, round(value / step) * step + 0.0);
    double rounded = strtod(text, NULL);
    return rounded >= range.low && rounded <= range.high ? rounded : value;
}

// One end, the other, or zero: where a formula most often has no value.
static double draw_edge(struct rng *rng, struct own_range range)
{
    int edge = rng_below(rng, range.low < 0 && range.high > 0 ? 3 : 2);
    return edge == 0 ? range.low : edge == 1 ? range.high : 0;
}

static bool varies(const struct own_check *check)
{
    for (int i = 0; i < CASE_TABLE_INPUTS; i++)
        if (check->ranges[i].low < check->ranges[i].high)
            return true;
    return false;
}

// Adds as many for each check, and counts them in `rows` if there are any. With no digits, edges.
static void add_questions(struct own_questions *questions, const struct own_folder *own,
                          uint64_t seed, int each, int digits, struct case_rows *rows)
{
    for (int check = 0; check < own->check_count; check++) {
        const struct own_range *ranges = own->checks[check].ranges;
        int count = check == 0 || varies(&own->checks[check]) ? each : 1;
        for (int row = 0; row < count; row++, questions->count++) {
            struct rng rng = rng_make(seed, questions->count);
            questions->checks[questions->count] = check;
            for (int i = 0; i < own->fresh.inputs; i++)
                questions->list[questions->count].in[i] =
                    digits ? draw(&rng, ranges[i], digits) : draw_edge(&rng, ranges[i]);
        }
        if (rows)
            rows[check].count = count;
    }
}

// The fresh cases follow from the solution's code, which students do not have.
static struct own_questions draw_questions(struct own_folder *own)
{
    size_t most = (size_t)own->check_count * (HANDED_OUT_ROWS + FRESH_ROWS + EDGE_ROWS);
    struct own_questions questions = {.list = mem_alloc(most, sizeof(struct law_call)),
                                      .checks = mem_alloc(most, sizeof(int))};
    char *code = source_text_code(own->exercise.solution);
    add_questions(&questions, own, 1, HANDED_OUT_ROWS, HANDED_OUT_DIGITS, own->handed_out_rows);
    add_questions(&questions, own, mark_fingerprint(code), FRESH_ROWS, FRESH_DIGITS,
                  own->fresh_rows);
    questions.tabled = questions.count;
    add_questions(&questions, own, 1, EDGE_ROWS, 0, NULL);
    free(code);
    return questions;
}

static const char *shown(struct own_folder *own, const double *in, const double *out)
{
    struct buf text = {0};
    exercise_show(&text, &own->exercise, in, out);
    return own_folder_keep(own, buf_take(&text));
}

static bool is_finite_throughout(struct own_folder *own, const struct own_questions *questions,
                                 const struct answer *answers)
{
    for (int i = questions->count - 1; i >= 0; i--) { // an edge makes the clearest example
        const double *in = questions->list[i].in, *out = answers[i].out;
        if (!isfinite(out[0]) || !isfinite(out[1]))
            return problems_add(&own->settings.problems, own->checks[questions->checks[i]].line,
                                "the solution gives %s for %s; narrow the ranges, or mend it",
                                shown(own, in, out), shown(own, in, NULL));
    }
    return true;
}

// The second half of the answers are to the same questions, backwards.
static bool is_repeatable(struct own_folder *own, const struct own_questions *questions,
                          const struct answer *answers)
{
    for (int i = 0; i < questions->count; i++) {
        const double *in = questions->list[i].in, *first = answers[i].out;
        const double *again = answers[2 * questions->count - 1 - i].out;
        if (first[0] != again[0] || first[1] != again[1])
            return problems_add(&own->solution.problems, own->solution.line,
                                "the solution is not repeatable: for %s it gave %s, then %s. Look "
                                "for rand, a static variable, or one that is never set",
                                shown(own, in, NULL), shown(own, in, first), shown(own, in, again));
    }
    return true;
}

static int compare(const void *a, const void *b)
{
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

// The median size of the handed-out answers that are not zero.
static double typical_size(const struct answer *answers)
{
    double sizes[HANDED_OUT_ROWS] = {0};
    size_t count = 0;
    for (int i = 0; i < HANDED_OUT_ROWS; i++)
        if (answers[i].out[0] != 0 || answers[i].out[1] != 0)
            sizes[count++] = fmax(fabs(answers[i].out[0]), fabs(answers[i].out[1]));
    qsort(sizes, count, sizeof *sizes, compare);
    return sizes[count / 2];
}

// Whether the middle of its values would do for the whole of a column, to within the tolerance.
static bool is_constant(const struct case_table *table, const struct answer *answers, int column)
{
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < HANDED_OUT_ROWS; i++) {
        low = fmin(low, answers[i].out[column]);
        high = fmax(high, answers[i].out[column]);
    }
    return high - low <= 2 * table->tolerance * table->typical;
}

static bool is_copy(const struct case_table *table, const struct own_questions *questions,
                    const struct answer *answers, int column, int input)
{
    for (int i = 0; i < HANDED_OUT_ROWS; i++) {
        struct answer copy = answers[i];
        copy.out[column] = questions->list[i].in[input];
        if (!case_table_close(table, answers[i].out, copy.out))
            return false;
    }
    return true;
}

static bool does_work(struct own_folder *own, const struct own_questions *questions,
                      const struct answer *answers)
{
    for (int column = 0; column < own->fresh.outputs; column++) {
        bool trivial = is_constant(&own->fresh, answers, column);
        for (int input = 0; input < own->fresh.inputs; input++)
            trivial |= is_copy(&own->fresh, questions, answers, column, input);
        if (!trivial)
            return true;
    }
    return problems_add(&own->settings.problems, own->settings.line,
                        "over these ranges a constant, or one of the arguments, is within the "
                        "tolerance of the solution; widen them, or lower the tolerance");
}

static bool run_solution(struct own_folder *own, const struct own_questions *questions,
                         struct answer *answers)
{
    int count = 2 * questions->count;
    struct law_call *twice = mem_alloc((size_t)count, sizeof *twice);
    for (int i = 0; i < questions->count; i++)
        twice[i] = twice[count - 1 - i] = questions->list[i];
    bool ok = own_run(own, &own->solution, twice, count, answers) &&
              is_finite_throughout(own, questions, answers) &&
              is_repeatable(own, questions, answers);
    free(twice);
    own->fresh.typical = ok ? typical_size(answers) : 0;
    return ok && does_work(own, questions, answers);
}

// Gives both tables their rows, in one block, and fills in the inputs.
static double *lay_out(struct own_folder *own, const struct own_questions *questions)
{
    size_t width = (size_t)case_table_width(&own->fresh), used = 0;
    double *values = mem_alloc((size_t)questions->tabled * width, sizeof *values);
    for (int i = 0; i < 2 * own->check_count; i++) {
        struct case_rows *rows = i < own->check_count ? own->handed_out_rows : own->fresh_rows;
        rows[i % own->check_count].values = values + used;
        used += (size_t)rows[i % own->check_count].count * width;
    }
    for (size_t i = 0; i < (size_t)questions->tabled; i++)
        memcpy(values + i * width, questions->list[i].in,
               (size_t)own->fresh.inputs * sizeof *values);
    return own_folder_keep(own, values);
}

static void fill_column(const struct case_table *table, double *values, int column,
                        const struct answer *answers, int count)
{
    for (int i = 0; i < count; i++)
        memcpy(&values[i * case_table_width(table) + table->inputs + column * table->outputs],
               answers[i].out, (size_t)table->outputs * sizeof *values);
}

bool own_cases_work_out(struct own_folder *own)
{
    struct own_questions questions = draw_questions(own);
    struct answer *answers = mem_alloc(2 * (size_t)questions.count, sizeof *answers);
    double *values = lay_out(own, &questions);
    bool solved = run_solution(own, &questions, answers);
    for (int column = 0; solved && column <= own->fresh.mistake_count; column++)
        if (column == 0 || own_run(own, &own->mistake_files[column - 1], questions.list,
                                   questions.tabled, answers))
            fill_column(&own->fresh, values, column, answers, questions.tabled);
    own->handed_out = own->fresh;
    own->handed_out.rows = own->handed_out_rows;
    own->fresh.handed_out = &own->handed_out;
    free(answers);
    free(questions.list);
    free(questions.checks);
    return own_folder_is_sound(own);
}
