#include "classroom/checks/formula.h"

#include "base/mem.h"
#include "classroom/marking/learner.h"

#include <assert.h>
#include <stdlib.h>

enum { CASES = 40 };               // for each check
static const double NEARLY = 0.04; // 3.14 for pi is this far out after ten turns

struct formula_case {
    struct question question;
    struct answers answers;
    struct answer got;
    int check;
    bool failed;
};

void formula_slip(struct answers *answers, struct answer answer, const char *name,
                  const char *advice)
{
    assert(answers->count < FORMULA_MAX_SLIPS);
    answers->slips[answers->count++] = (struct slip){{name, advice}, answer};
}

bool formula_close(double right, double got)
{
    return fabs(got - right) <= 1e-4 * fmax(1, fabs(right));
}

double formula_wrap(double angle)
{
    return remainder(angle, 2 * M_PI);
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
}

static bool is_finite(const struct answer *answer)
{
    for (int i = 0; i < ANSWER_VALUES; i++)
        if (!isfinite(answer->out[i]))
            return false;
    return true;
}

static bool same(const struct answer *model, const struct answer *got, bool angles)
{
    if (!is_finite(model) || !is_finite(got))
        return is_finite(model) == is_finite(got);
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
    trial->question = exercise->pose(rng, trial->check);
    const double *in = trial->question.in;
    exercise->solve(in, &trial->answers);
    add_common_slips(&trial->answers);
    trial->got = learner_ask(learner, &trial->question);
    trial->failed =
        !is_finite(&trial->got) ||
        !(exercise->accept ? exercise->accept(in, trial->answers.right.out, trial->got.out)
                           : same(&trial->answers.right, &trial->got, false));
}

// How many of all the answers a mistake accounts for; 0 unless they include every wrong answer to
// the check in question.
static int support(const struct formula_case *trials, int count, int check, int slip, bool angles)
{
    int matches = 0;
    for (const struct formula_case *trial = trials; trial < trials + count; trial++) {
        bool match = same(&trial->answers.slips[slip].answer, &trial->got, angles);
        if (!match && trial->failed && trial->check == check)
            return 0;
        matches += match;
    }
    return matches;
}

static bool off_by_factor(const struct formula_case *trials, int count,
                          const struct formula_case *shown)
{
    double factor = shown->got.out[0] / shown->answers.right.out[0];
    for (const struct formula_case *trial = trials; trial < trials + count; trial++) {
        // Compared at the right answer's size, since any two tiny numbers count as the same.
        struct answer restored = scaled(trial->got, 1 / factor);
        if (!same(&trial->answers.right, &restored, false))
            return false;
    }
    return isfinite(factor) && factor != 0;
}

static bool all_nearly_right(const struct formula_case *trials, int count, bool angles)
{
    for (const struct formula_case *trial = trials; trial < trials + count; trial++)
        for (int i = 0; trial->failed && i < ANSWER_VALUES; i++) {
            double right = trial->answers.right.out[i], gap = trial->got.out[i] - right;
            if (!(fabs(angles ? formula_wrap(gap) : gap) <= NEARLY * fmax(1, fabs(right))))
                return false;
        }
    return true;
}

static struct mistake diagnose(const struct formula_case *trials, int count,
                               const struct formula_case *shown, bool angles)
{
    struct mistake best = {0};
    for (int slip = 0, most = 0; slip < shown->answers.count; slip++) {
        int matches = support(trials, count, shown->check, slip, angles);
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
    if (all_nearly_right(trials, count, angles))
        return (struct mistake){"nearly right", "Every answer is close, but not close enough. Look "
                                                "for a rounded number, such as 3.14 for M_PI."};
    if (off_by_factor(trials, count, shown))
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

void formula_judge(struct learner *learner, struct seeds seeds, struct findings *findings)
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
        findings->mistake = diagnose(trials, count, shown, learner->exercise->angles);
        describe(shown, learner, findings);
    }
    free(trials);
}
