// Reads any bytes as a lesson, and lints it with its runs cut short.
#include "fuzz/fuzz.h"

#include "base/mem.h"
#include "base/text.h"
#include "lesson/parse.h"
#include "lint/lint.h"
#include "model/model.h"
#include "tutor/plots.h"
#include "tutor/why.h"

#include <assert.h>
#include <stdlib.h>

enum { STEPS_LINTED = 3, MODEL_STEPS = 20 };
static const double SHORT_RUN = 0.005; // s

static void check_text(const char *text, bool newlines)
{
    while (*text) {
        uint32_t code = text_next(&text);
        assert((newlines && code == '\n') || (!text_is_control(code) && code != TEXT_INVALID));
    }
}

// What markdown.h promises.
static void check_tree(const struct markdown *node, int depth)
{
    assert(depth <= MARKDOWN_MAX_DEPTH);
    assert((node->kind == MARKDOWN_EQUATION) == (markdown_equation(node) != NULL));
    if (node->text)
        check_text(node->text, node->kind == MARKDOWN_CODE_BLOCK);
    for (int i = 0; i < node->count; i++)
        check_tree(&node->children[i], depth + 1);
}

static void check_page(const struct step *step)
{
    if (step->equation_count > 0)
        return; // they need a run, and lint typesets them
    struct page page = {0};
    struct buf lines = {0};
    int news;
    page_add_markdown(&page, &step->text);
    struct grid grid =
        page_typeset(&page, NULL, (struct tex_style){true, LESSON_TEXT_WIDTH}, &news);
    page_add_linear(&lines, &page, 0, NULL, false);
    check_text(buf_text(&lines), true);
    grid_free(&grid);
    buf_free(&lines);
    page_free(&page);
}

static void check_why(const struct step *step)
{
    struct tutor tutor = {.step = step};
    struct page page = {0};
    struct buf lines = {0};
    int news;
    check_tree(&step->why->text, 1);
    page_add_why(&page, &tutor, true);
    struct grid grid = page_typeset(&page, NULL, (struct tex_style){true, WHY_WIDTH}, &news);
    page_add_linear(&lines, &page, 0, NULL, false);
    check_text(buf_text(&lines), true);
    grid_free(&grid);
    buf_free(&lines);
    page_free(&page);
    why_forget_stills(&tutor);
}

// What lesson.h promises of a lesson that loads.
static void check_step(const struct step *step)
{
    assert(*step->name && step->setup.scene && !step->broken);
    assert((step->vary_count > 0) == step_has_scene(step));
    assert(step->sweep >= 0 || (step->sweep == -1 && step->measure_count == 0));
    assert(step->sweep < step->setup.scene->metric_count);
    assert(!step->prediction || (!step->challenge && step->prediction->choice_count >= 2));
    check_text(step->name, false);
    check_text(step->title, false);
    check_tree(&step->text, 1);
    check_page(step);
    for (int i = 0; step->challenge && i < step->challenge->goal_count; i++)
        check_text(step->challenge->goals[i].label, false);
}

// A model sets its own step rate, so its runs are cut to a count of steps.
static double short_run(const struct setup *setup)
{
    return fmin(SHORT_RUN, MODEL_STEPS / setup->params[STEP_RATE]);
}

static void show_runs(const struct recording *now, const struct recording *before)
{
    const struct scene *scene = now->frames.setup.scene;
    struct step step = {.setup = now->frames.setup, .mark_count = scene->metric_count};
    for (int i = 0; i < step.mark_count; i++)
        step.marks[i] = i;
    struct plot plot = plots_of_runs((struct comparison){&step, now, before, "before", false},
                                     scene->curves->choices->graph, 0, true);
    plot_free(&plot);
    struct grid grid = grid_new(38, 10);
    for (int braille = 0; braille < 2; braille++)
        picture_draw(grid, &(struct picture){.now = &now->frames,
                                             .before = braille ? NULL : &before->frames,
                                             .time = now->outcome.time,
                                             .overlays = ~0U,
                                             .braille = braille});
    grid_free(&grid);
    struct buf words = {0};
    scene->narration->tell(&words, now);
    check_text(buf_text(&words), false);
    buf_free(&words);
}

// With each integrator, and with every push that it has.
static void check_model(const struct model *model)
{
    struct recording runs[INTEGRATOR_SEMI_IMPLICIT + 1];
    struct setup setup = setup_default(&model->scene);
    struct error ignored;
    setup.duration = MODEL_STEPS / setup.params[STEP_RATE];
    for (enum push push = PUSH_LEFT; push <= PUSH_SHOVE; push++)
        setup_push(&setup, (struct timed_push){push / setup.params[STEP_RATE], push}, &ignored);
    for (int i = 0; i < COUNT(runs); i++) {
        setup.params[MODEL_INTEGRATOR] = i;
        recording_start(&runs[i], &setup);
        recording_finish(&runs[i]);
        assert(!runs[i].outcome.diverged || runs[i].outcome.cause);
    }
    show_runs(&runs[INTEGRATOR_RK4], &runs[INTEGRATOR_EULER]);
    for (int i = 0; i < COUNT(runs); i++)
        recording_free(&runs[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *bytes = mem_substring((const char *)data, size);
    struct problems problems = {0};
    struct lesson *lesson = lesson_parse(bytes, size, "damper.md", LESSON_WHOLE, &problems);
    assert(problems.errors > 0 || lesson->step_count > 0);
    for (int i = 0; i < lesson->model_count; i++)
        if (!lesson->models[i]->broken)
            check_model(lesson->models[i]);
    for (struct step *step = lesson->steps; step && step < lesson->steps + lesson->step_count;
         step++) {
        if (problems.errors == 0)
            check_step(step);
        for (int i = 0; step->why && i < step->why->illustration_count; i++)
            step->why->illustrations[i].setup.duration =
                short_run(&step->why->illustrations[i].setup);
        if (problems.errors == 0 && step->why)
            check_why(step);
        step->setup.duration = short_run(&step->setup);
        for (int i = 0; i < step->claim_count; i++)
            step->claims[i].duration = step->setup.duration;
    }
    if (lesson->step_count <= STEPS_LINTED) {
        struct algebra algebra = lint_lesson(lesson, true, &problems);
        algebra_free(&algebra);
    }
    lesson_free(lesson);
    problems_free(&problems);
    free(bytes);
    return 0;
}
