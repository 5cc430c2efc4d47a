#include "classroom/checks/formula.h"

#include "base/mem.h"
#include "classroom/checks/case_table.h"
#include "classroom/checks/trivial.h"
#include "classroom/marking/learner.h"

#include <stdlib.h>
#include <string.h>

enum { CASES = FORMULA_CASES };
// As a share of the size of a typical answer. 3.14 for pi is nearly this far out after ten turns.
static const double NEARLY = 0.025;

struct formula_case {
    struct law_call question;
    struct answers answers;
    struct answer got;
    int check;
    bool failed;
};

void formula_slip(struct answers *answers, struct answer answer, const char *name,
                  const char *advice)
{
    *MEM_APPEND(answers->slips, answers->count) =
        (struct mistaken_answer){{name, advice}, answer, false};
}

void formula_minor_slip(struct answers *answers, struct answer answer, const char *name,
                        const char *advice)
{
    formula_slip(answers, answer, name, advice);
    answers->slips[answers->count - 1].minor = true;
}

void formula_gravity_slips(struct answers *answers, const double *in, int gravity,
                           struct answer (*right)(const double *in))
{
    static const double on_earth[] = {9.81, 9.8, 9.80665, 10};
    struct law_call fixed;
    memcpy(fixed.in, in, sizeof fixed.in);
    for (int i = 0; i < COUNT(on_earth); i++) {
        fixed.in[gravity] = on_earth[i];
        formula_minor_slip(answers, right(fixed.in), "gravity fixed at Earth's",
                           "Use the gravity that the function is given, not a number such as 9.8.");
    }
}

bool formula_close(double right, double got)
{
    return fabs(got - right) <= 1e-4 * fmax(1, fabs(right));
}

double formula_wrap(double angle)
{
    return remainder(angle, 2 * M_PI);
}

vec2 formula_tip(double l1, double l2, double upper, double forearm)
{
    return (vec2){l1 * cos(upper) + l2 * cos(forearm), l1 * sin(upper) + l2 * sin(forearm)};
}

bool formula_accept_angle(const double *in, const double *right, const double *out)
{
    (void)in;
    return formula_close(0, formula_wrap(out[0] - right[0])) &&
           formula_close(0, fmax(0, fabs(out[0]) - M_PI));
}

static struct answer scaled(struct answer answer, double factor)
{
    for (int i = 0; i < ANSWER_VALUES; i++)
        answer.out[i] *= factor;
    return answer;
}

static void add_common_slips(struct answers *answers)
{
    formula_slip(answers, scaled(answers->right, -1), "flipped sign",
                 "The size is right and the sign is not. Anticlockwise and up are positive.");
    formula_slip(answers, scaled(answers->right, 1 / DEGREE), "degrees for radians",
                 "The answer is 180/pi times too large. Everything here is in radians.");
    formula_slip(answers, scaled(answers->right, DEGREE), "degrees for radians",
                 "The answer is 180/pi times too small. The input is in radians already.");
    struct answer whole = answers->right;
    for (int i = 0; i < ANSWER_VALUES; i++)
        whole.out[i] = trunc(whole.out[i]);
    formula_slip(answers, whole, "fraction dropped",
                 "An int, or abs, keeps only the whole number. Use double, and fabs.");
}

static bool is_finite(const struct answer *answer)
{
    for (int i = 0; i < ANSWER_VALUES; i++)
        if (!isfinite(answer->out[i]))
            return false;
    return true;
}

static bool same(const struct exercise *exercise, const struct answer *model,
                 const struct answer *got, bool angles)
{
    if (!is_finite(model) || !is_finite(got))
        return is_finite(model) == is_finite(got);
    if (exercise->table)
        return case_table_close(exercise->table, model->out, got->out);
    for (int i = 0; i < ANSWER_VALUES; i++) {
        double gap = got->out[i] - model->out[i];
        if (!formula_close(model->out[i], model->out[i] + (angles ? formula_wrap(gap) : gap)))
            return false;
    }
    return true;
}

static void run_trial(struct formula_case *trial, struct learner *learner, struct rng *rng)
{
    const struct exercise *exercise = learner->exercise;
    const double *in = trial->question.in;
    if (exercise->table) {
        case_table_draw(exercise->table, rng, trial->check, &trial->question, &trial->answers);
    } else {
        trial->question = exercise->pose(rng, trial->check);
        exercise->solve(in, &trial->answers);
    }
    add_common_slips(&trial->answers);
    trial->got = learner_ask(learner, &trial->question);
    trial->failed =
        !is_finite(&trial->got) ||
        !(exercise->accept ? exercise->accept(in, trial->answers.right.out, trial->got.out)
                           : same(exercise, &trial->answers.right, &trial->got, false));
}

// How many of all the answers a mistake accounts for; 0 unless they include every wrong answer to
// the check in question.
static int support(const struct exercise *exercise, const struct formula_case *trials, int count,
                   int check, int slip)
{
    int matches = 0;
    for (const struct formula_case *trial = trials; trial < trials + count; trial++) {
        bool match =
            same(exercise, &trial->answers.slips[slip].answer, &trial->got, exercise->angles);
        if (!match && trial->failed && trial->check == check)
            return 0;
        matches += match;
    }
    return matches;
}

static bool off_by_factor(const struct exercise *exercise, const struct formula_case *trials,
                          int count, const struct formula_case *shown)
{
    double factor = shown->got.out[0] / shown->answers.right.out[0];
    for (const struct formula_case *trial = trials; trial < trials + count; trial++) {
        // Compared at the right answer's size, since any two tiny numbers count as the same.
        struct answer restored = scaled(trial->got, 1 / factor);
        if (!same(exercise, &trial->answers.right, &restored, false))
            return false;
    }
    return isfinite(factor) && factor != 0;
}

// The root mean square of one value of the right answers to a check.
static double typical_size(const struct formula_case *cases, int value)
{
    double sum = 0;
    for (int i = 0; i < CASES; i++)
        sum += pow(cases[i].answers.right.out[value], 2);
    return sqrt(sum / CASES);
}

static bool is_near(const struct exercise *exercise, double right, double got, double size)
{
    double room = NEARLY * fmax(size, fabs(right));
    // A small error in an angle near pi may put it at the other end of its range.
    bool wraps =
        exercise->angles || (exercise->accept == formula_accept_angle && fabs(got) <= M_PI + room);
    return fabs(wraps ? formula_wrap(got - right) : got - right) <= room;
}

// Whether each wrong answer to one check is only a little out.
static bool all_near(const struct exercise *exercise, const struct formula_case *cases)
{
    for (int value = 0; value < ANSWER_VALUES; value++) {
        double size = typical_size(cases, value);
        for (const struct formula_case *each = cases; each < cases + CASES; each++)
            if (each->failed &&
                !is_near(exercise, each->answers.right.out[value], each->got.out[value], size))
                return false;
    }
    return true;
}

static bool has_minor_slip(const struct exercise *exercise, const struct formula_case *cases)
{
    for (int slip = 0; slip < cases->answers.count; slip++)
        if (cases->answers.slips[slip].minor &&
            support(exercise, cases, CASES, cases->check, slip) > 0)
            return true;
    return false;
}

// Some checks ask only that an argument comes back. They count once another check earns marks.
static void weigh(const struct exercise *exercise, const struct formula_case *trials, int count,
                  struct findings *findings)
{
    findings->idle = true;
    for (const struct formula_case *cases = trials; cases < trials + count; cases += CASES) {
        struct failed_check *failed = findings_failed(findings, cases->check);
        if (failed)
            failed->nearly = all_near(exercise, cases) || has_minor_slip(exercise, cases);
        struct trivial got = {0};
        for (int i = 0; i < CASES; i++)
            trivial_add(&got, &cases[i].question, &cases[i].got);
        if ((!failed || failed->nearly) && !trivial_so_far(&got))
            findings->idle = false;
    }
}

static struct mistake diagnose(const struct exercise *exercise, const struct formula_case *trials,
                               int count, const struct formula_case *shown)
{
    struct mistake best = {0};
    for (int slip = 0, most = 0; slip < shown->answers.count; slip++) {
        int matches = support(exercise, trials, count, shown->check, slip);
        if (matches > most) {
            most = matches;
            best = shown->answers.slips[slip].mistake;
        }
    }
    if (best.name)
        return best;
    if (!is_finite(&shown->got))
        return (struct mistake){"NaN or infinity",
                                "Look for a division by zero, the square root of a negative "
                                "number, or asin or acos of a number beyond 1."};
    if (all_near(exercise, trials + (size_t)shown->check * CASES))
        return (struct mistake){
            "nearly right",
            exercise->rounding
                ? exercise->rounding
                : "The answers are close, but not close enough. Look for a rounded number."};
    if (off_by_factor(exercise, trials, count, shown))
        return (struct mistake){"constant factor",
                                "Every answer is the same multiple of the right one. Check the "
                                "units: they are metres, kilograms, seconds and radians."};
    return best;
}

static void describe(const struct formula_case *trial, struct learner *learner,
                     struct findings *findings)
{
    const struct exercise *exercise = learner->exercise;
    const double *in = trial->question.in;
    exercise_show(&findings->given, exercise, in, NULL);
    exercise_show(&findings->expected, exercise, in, trial->answers.right.out);
    exercise_show(&findings->got, exercise, in, trial->got.out);
    // Asked again, so that the report can show what the learner prints for this very case.
    findings->printed_before = confine_printed(&learner->process);
    learner_ask(learner, &trial->question);
}

void formula_check(struct learner *learner, struct seeds seeds, struct findings *findings)
{
    int count = CASES * exercise_check_count(learner->exercise);
    struct formula_case *trials = mem_alloc((size_t)count, sizeof *trials), *shown = NULL;
    for (int i = 0; i < count; i++) {
        struct rng rng = rng_make(i % CASES < CASES / 2 ? seeds.shared : seeds.own, i);
        trials[i].check = i / CASES;
        run_trial(&trials[i], learner, &rng);
        if (trials[i].failed && findings_fail(findings, trials[i].check))
            shown = &trials[i];
    }
    if (shown) {
        weigh(learner->exercise, trials, count, findings);
        findings->mistake = diagnose(learner->exercise, trials, count, shown);
        describe(shown, learner, findings);
    }
    for (int i = 0; i < count; i++)
        free(trials[i].answers.slips);
    free(trials);
}
