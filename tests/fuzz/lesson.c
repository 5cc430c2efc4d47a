// Reads any bytes as a lesson, and lints it with its runs cut short.
#include "fuzz/fuzz.h"

#include "base/mem.h"
#include "base/text.h"
#include "lesson/parse.h"
#include "lint/lint.h"
#include "tutor/why.h"

#include <assert.h>
#include <stdlib.h>

enum { STEPS_LINTED = 3 };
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
    assert((node->kind == MARKDOWN_EQUATION) == (node->equation != NULL));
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *bytes = mem_substring((const char *)data, size);
    struct problems problems = {0};
    struct lesson *lesson = lesson_parse(bytes, size, "damper.md", &problems);
    assert(problems.errors > 0 || lesson->step_count > 0);
    for (struct step *step = lesson->steps; step && step < lesson->steps + lesson->step_count;
         step++) {
        if (problems.errors == 0)
            check_step(step);
        for (int i = 0; step->why && i < step->why->illustration_count; i++)
            step->why->illustrations[i].setup.duration = SHORT_RUN;
        if (problems.errors == 0 && step->why)
            check_why(step);
        step->setup.duration = SHORT_RUN;
        for (int i = 0; i < step->claim_count; i++)
            step->claims[i].duration = SHORT_RUN;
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
