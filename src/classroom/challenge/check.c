// Marking an open challenge: running its cases, and the report on them.
#include "base/mem.h"
#include "classroom/challenge/symptoms.h"
#include "classroom/checks/findings.h"
#include "classroom/marking/learner.h"

#include <stdlib.h>

struct challenge_runs {
    const struct exercise *exercise;
    const struct open_challenge *challenge;
    struct case_run *all; // the fixed cases, and then the random one
    int count;
    bool trivial; // the answers did no work

    const struct case_run *worst_for[CHALLENGE_GOALS], *worst;
};

// It follows from the file's text alone, so the mark is the same whatever the seed.
static struct challenge_case random_case(const struct open_challenge *challenge, struct seeds seeds)
{
    enum { PARTS = 1000 };
    struct rng rng = rng_make(seeds.own ^ seeds.shared, 0);
    struct challenge_case which = {{0}};
    for (int i = 0; i < challenge->varied_count; i++) {
        struct range range = challenge->varied[i].drawn;
        double value = range.low + (range.high - range.low) * rng_below(&rng, PARTS) / PARTS;
        bool whole = challenge->scene->params[challenge->varied[i].param].whole;
        which.values[i] = whole ? round(value) : value;
    }
    return which;
}

// Each case has a new process, so nothing that the controller keeps can reach the next. One that
// has failed stays, to be explained.
static bool restart(struct learner *learner, struct error *error)
{
    struct learner fresh;
    if (learner->process.broken)
        return true;
    if (!learner_start(&fresh, learner->exercise, error))
        return false;
    confine_end(&learner->process);
    confine_close(&learner->process);
    learner->process = fresh.process;
    return true;
}

static bool run_cases(struct challenge_runs *runs, struct learner *learner, struct seeds seeds,
                      struct error *error)
{
    const struct open_challenge *challenge = runs->challenge;
    struct closed_loop loop = {.learner = learner, .relay = challenge->relay};
    runs->all = mem_alloc((size_t)challenge->case_count + 1, sizeof *runs->all);
    for (int i = 0; i <= challenge->case_count; i++) {
        if (i > 0 && !restart(learner, error))
            return false;
        struct challenge_case which =
            i < challenge->case_count ? challenge->cases[i] : random_case(challenge, seeds);
        runs->all[runs->count++] = case_run_make(challenge, &loop, which);
    }
    runs->trivial = trivial_so_far(&loop.answers);
    return true;
}

static bool is_worse(const struct case_run *a, const struct case_run *b, int goal)
{
    int by = a->figures.of[goal] == b->figures.of[goal] ? GOAL_ACCURACY : goal;
    return a->figures.of[by] > b->figures.of[by];
}

// The random case is there to catch a recording, and counts only if it misses by far.
static const struct case_run *find_worst_for(const struct challenge_runs *runs, int goal)
{
    const struct case_run *worst = runs->all, *random = &runs->all[runs->count - 1];
    for (const struct case_run *run = runs->all; run < random; run++)
        worst = is_worse(run, worst, goal) ? run : worst;
    double limit = runs->challenge->goals.of[goal];
    bool caught =
        worst->figures.of[goal] <= limit && random->figures.of[goal] > COURSE_LEEWAY * limit;
    return caught ? random : worst;
}

static struct challenge_result find_worst(struct challenge_runs *runs)
{
    struct challenge_result result = {.ran = true};
    int highest = 0;
    for (int goal = 0; goal < CHALLENGE_GOALS; goal++) {
        runs->worst_for[goal] = find_worst_for(runs, goal);
        result.figures.of[goal] = runs->worst_for[goal]->figures.of[goal];
        if (challenge_ratio(runs->challenge, result.figures, goal) >
            challenge_ratio(runs->challenge, result.figures, highest))
            highest = goal;
    }
    runs->worst = runs->worst_for[highest];
    result.worst = runs->worst->which;
    return result;
}

// Doing nothing takes no effort, so that goal earns marks only for getting near.
static bool gets_near(const struct challenge_runs *runs)
{
    for (int i = 0; i < runs->count; i++)
        if (runs->all[i].figures.of[GOAL_ACCURACY] > COURSE_LEEWAY * runs->challenge->band)
            return false;
    return true;
}

static bool is_met(const struct challenge_runs *runs, int goal)
{
    return runs->worst_for[goal]->figures.of[goal] <= runs->challenge->goals.of[goal];
}

static int case_number(const struct challenge_runs *runs, const struct case_run *run)
{
    return (int)(run - runs->all) + 1;
}

static void add_goal(struct buf *out, const struct challenge_runs *runs, int goal)
{
    const struct open_challenge *challenge = runs->challenge;
    double figure = runs->worst_for[goal]->figures.of[goal], limit = challenge->goals.of[goal];
    buf_addf(out, "%s %s ", is_met(runs, goal) ? "ok  " : "FAIL", runs->exercise->checks[goal]);
    challenge_add_figure(out, challenge, goal, figure);
    buf_add(out, ", goal ");
    if (isfinite(figure)) // it has given the unit, and the screen is narrow
        buf_addf(out, "%g", limit);
    else
        challenge_add_figure(out, challenge, goal, limit);
    if (!is_met(runs, goal)) {
        buf_add(out, "\n     ");
        if (isfinite(figure)) {
            challenge_add_figure(out, challenge, goal, figure - limit);
            buf_add(out, " over, ");
        } else if (goal == GOAL_TIME) {
            buf_addf(out, "ends over %g %s off, ", challenge->band, challenge->unit);
        }
        buf_addf(out, "case %d", case_number(runs, runs->worst_for[goal]));
    }
    buf_add(out, "\n");
}

static void add_case(struct buf *out, const struct challenge_runs *runs, const struct case_run *run)
{
    buf_addf(out, "Case %d%s%s: ", case_number(runs, run), run == runs->worst ? ", the worst" : "",
             case_number(runs, run) == runs->count ? ", drawn at random" : "");
    challenge_add_case(out, runs->challenge, run->which);
    buf_add(out, ".\n");
}

// The worst, and any other in which a goal was missed most.
static void add_cases(struct buf *out, const struct challenge_runs *runs)
{
    add_case(out, runs, runs->worst);
    for (const struct case_run *run = runs->all; run < runs->all + runs->count; run++) {
        bool named = false;
        for (int goal = 0; goal < CHALLENGE_GOALS; goal++)
            named |= runs->worst_for[goal] == run && !is_met(runs, goal);
        if (named && run != runs->worst)
            add_case(out, runs, run);
    }
}

static const char *find_cause(const struct challenge_runs *runs, struct buf *advice)
{
    if (!runs->trivial || runs->worst->not_finite)
        return symptom_find(runs->challenge, runs->worst, advice);
    buf_add(advice, "The torque has to depend on how far the angle is from its goal.");
    return "no feedback";
}

static struct verdict report(struct challenge_runs *runs)
{
    struct challenge_result result = find_worst(runs);
    struct buf goals = {0}, advice = {0}, cases = {0};
    int met = 0;
    for (int goal = 0; goal < CHALLENGE_GOALS; goal++) {
        met += is_met(runs, goal);
        add_goal(&goals, runs, goal);
    }
    add_cases(&cases, runs);
    bool passed = met == CHALLENGE_GOALS, earns = passed || gets_near(runs);
    const char *cause = passed ? NULL : find_cause(runs, &advice);
    struct verdict verdict =
        passed ? verdict_make(STANDING_PASSED, "", "Passed all %d goals.\n", met)
               : verdict_make(STANDING_WRONG, cause ? cause : "goal missed",
                              "Not yet: %d of %d goals met.\n", met, CHALLENGE_GOALS);
    verdict_say(&verdict, "%s", goals.data);
    if (cause)
        verdict_say(&verdict, "Likely cause: %s. %s\n", cause, advice.data);
    verdict_say(&verdict, "%s", cases.data);
    if (!earns && met > 0)
        verdict_say(&verdict, "No marks yet: it has to end within %g %s in every case.\n",
                    COURSE_LEEWAY * runs->challenge->band, runs->challenge->unit);
    verdict.score = earns ? (double)met / CHALLENGE_GOALS : 0;
    verdict.challenge = result;
    buf_free(&goals);
    buf_free(&advice);
    buf_free(&cases);
    return verdict;
}

void challenge_check(struct learner *learner, struct seeds seeds, struct findings *findings)
{
    struct challenge_runs runs = {.exercise = learner->exercise,
                                  .challenge = learner->exercise->challenge};
    struct error error;
    findings->verdict = mem_alloc(1, sizeof *findings->verdict);
    *findings->verdict =
        run_cases(&runs, learner, seeds, &error) ? report(&runs) : verdict_unmarked(&error);
    for (int i = 0; i < runs.count; i++)
        free(runs.all[i].steps);
    free(runs.all);
}
