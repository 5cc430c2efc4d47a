#include "lint/lint.h"

#include "base/mem.h"
#include "lesson/question.h"
#include "lesson/why.h"
#include "lint/step.h"
#include "model/model.h"
#include "sim/warnings.h"

#include <stdlib.h>

struct trial lint_trial(struct lint *lint, const struct setup *setup)
{
    if (setup_equal(setup, &lint->step->setup))
        return (struct trial){&lint->step->setup, &lint->recording.outcome};
    struct run *run = lint->runs;
    while (run && !setup_equal(setup, &run->setup))
        run = run->next;
    if (!run) {
        run = mem_alloc(1, sizeof *run);
        *run = (struct run){*setup, outcome_run(setup), lint->runs};
        lint->runs = run;
    }
    return (struct trial){&run->setup, &run->outcome};
}

struct setup lint_solution(const struct step *step)
{
    struct setup setup = step->setup;
    change_apply(&step->challenge->solution, &setup);
    return setup;
}

struct setup lint_claimed(const struct step *step, const struct claim *claim)
{
    struct setup setup = step->setup;
    for (int i = 0; claim->params && i < SCENE_MAX_VALUES; i++)
        setup.params[i] = claim->params[i];
    setup.duration = claim->params ? claim->duration : setup.duration;
    return setup;
}

static double steps_of(struct setup setup)
{
    return (double)setup_steps(&setup);
}

// At most: runs that turn out to be the same are made only once.
static double work_of(const struct step *step)
{
    if (step->broken & PART_SETUP)
        return 0;
    double work = steps_of(step->setup);
    if (step->prediction && !(step->broken & PART_QUESTION))
        work += steps_of(prediction_setup(step));
    if (step->challenge && !(step->broken & PART_QUESTION))
        work += steps_of(lint_solution(step));
    for (int i = 0; i < step->question_count && !(step->broken & PART_QUESTION); i++)
        work += steps_of(step->questions[i].setup);
    for (int i = 0; i < step->claim_count; i++)
        work += step->claims[i].params ? steps_of(lint_claimed(step, &step->claims[i])) : 0;
    for (int i = 0; step->why && i < step->why->illustration_count; i++)
        work +=
            step->why->illustrations[i].broken ? 0 : steps_of(step->why->illustrations[i].setup);
    return work;
}

static bool affordable(const struct lesson *lesson, struct problems *problems)
{
    double work = 0;
    for (int i = 0; i < lesson->step_count; i++)
        if ((work += work_of(&lesson->steps[i])) > LINT_MAX_STEPS)
            return problems_add(problems, lesson->steps[i].line,
                                "by this step the lesson's runs pass the limit of %d simulated "
                                "steps, so none was made; lower 'time' or step_rate",
                                LINT_MAX_STEPS);
    return true;
}

static bool has_prose(const struct markdown *block)
{
    bool found = block->kind == MARKDOWN_PARAGRAPH || block->kind == MARKDOWN_HEADING;
    for (int i = 0; i < block->count && !found; i++)
        found = has_prose(&block->children[i]);
    return found;
}

static void check_whole(const struct step *step, struct problems *problems)
{
    if (!has_prose(&step->text))
        problems_add(problems, step->line, "this step has no prose");
    if (!step_has_scene(step))
        return;
    if (step->equation_count == 0)
        problems_add(problems, step->line, "this step has no equation between $$ marks");
    if (!step->vary_named && !step->broken)
        problems_add(problems, step->line, "this step names no parameter: add a 'vary:' line");
    if (step->prediction && step->prediction->expected < 0 && !step->broken)
        problems_add(problems, step->prediction->line,
                     "add an 'expect:' line with the choice that this prediction was written for");
}

// An author who leaves a model's time step alone does not mean its figures to be rough. A blow-up
// may be the point of a step, but not of free play.
static void check_model_run(const struct lint *lint)
{
    const struct step *step = lint->step;
    const struct scene *scene = step->setup.scene;
    const struct outcome *outcome = &lint->recording.outcome;
    if (scene->narration != &model_narration || (outcome->diverged && !step->generated) ||
        step->setup.params[STEP_RATE] != scene->params[STEP_RATE].initial ||
        step->setup.params[MODEL_INTEGRATOR] != INTEGRATOR_RK4)
        return;
    struct warnings warnings = warnings_of(&step->setup, outcome);
    const struct model *model = scene->context;
    if (warnings.count > 0 && outcome->time > 0)
        problems_warn(lint->problems, step->generated ? model->line : step->line, "%s",
                      warnings.text[0]);
}

static void run_step(struct lint *lint, bool strict)
{
    const struct step *step = lint->step;
    recording_start(&lint->recording, &step->setup);
    recording_finish(&lint->recording);
    check_model_run(lint);
    if (!(step->broken & PART_SYMBOLS))
        lint_equations(lint);
    if (step->prediction && !(step->broken & PART_QUESTION))
        lint_prediction(lint);
    if (step->challenge && !(step->broken & PART_QUESTION))
        lint_challenge(lint);
    for (int i = 0; i < step->question_count && !(step->broken & PART_QUESTION); i++)
        lint_question(lint, &step->questions[i], strict);
    if (step->why)
        lint_why(lint);
    lint_claims(lint);
    if (strict && !(step->broken & (PART_QUESTION | PART_CLAIMS)))
        lint_unproved(lint);
    recording_free(&lint->recording);
    for (struct run *run; (run = lint->runs); free(run))
        lint->runs = run->next;
}

// A lesson may mean a run to blow up, but not before it has moved.
static void check_first_step(const struct model *model, struct problems *problems)
{
    struct setup setup = setup_default(&model->scene);
    setup.duration = 1 / setup.params[STEP_RATE];
    struct outcome outcome = outcome_run(&setup);
    if (outcome.diverged)
        problems_add(problems, model->line, "this model cannot take its first step: %s",
                     outcome_fault(&outcome));
}

struct algebra lint_lesson(const struct lesson *lesson, bool strict, struct problems *problems)
{
    struct algebra algebra = {0};
    bool run = affordable(lesson, problems);
    for (int i = 0; i < lesson->model_count; i++)
        if (!lesson->models[i]->broken)
            check_first_step(lesson->models[i], problems);
    for (int i = 0; i < lesson->step_count; i++) {
        struct lint lint = {.step = &lesson->steps[i], .problems = problems};
        lint_text(&lint);
        algebra_check(lint.step, &algebra, problems);
        if (strict && !lint.step->generated)
            check_whole(lint.step, problems);
        if (run && !(lint.step->broken & PART_SETUP))
            run_step(&lint, strict && !lint.step->generated);
        for (int j = 0; j < lint.excerpt_count; j++)
            free(lint.excerpts[j].text);
        free(lint.excerpts);
    }
    lint_meanings(lesson, problems);
    return algebra;
}
