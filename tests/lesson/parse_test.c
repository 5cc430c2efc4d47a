#include "lesson/parse.h"

#include "base/mem.h"
#include "lesson/sample.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

static int index_of(const struct step *step, enum quantity_kind kind, const char *name)
{
    struct error error;
    return scene_index(step->setup.scene, kind, name, &error);
}

static double param(const struct step *step, const char *name)
{
    return step->setup.params[index_of(step, KIND_PARAM, name)];
}

START_TEST(markdown_becomes_blocks)
{
    struct lesson *lesson = sample_lesson("\n\n# The title\nA short\nsummary.\n"
                                          "## What's a damper?\n"
                                          "One <!-- not\n## this -->\n\nTwo\n  lines.\n"
                                          "- an item\n  goes on\n- another\n"
                                          "$$ a =\n b $$\n"
                                          "```c\n## kept <!-- too -->\n\n  x;\n```");
    ck_assert_str_eq(lesson->title, "The title");
    ck_assert_str_eq(lesson->summary.children->text, "A short summary.");
    ck_assert_int_eq(lesson->step_count, 1);
    ck_assert_str_eq(lesson->steps->name, "whats-a-damper");
    static const struct {
        enum markdown_kind kind;
        int line;
    } blocks[] = {{MARKDOWN_PARAGRAPH, 7},
                  {MARKDOWN_PARAGRAPH, 10},
                  {MARKDOWN_LIST, 12},
                  {MARKDOWN_EQUATION, 15},
                  {MARKDOWN_CODE_BLOCK, 17}};
    const struct markdown *text = &lesson->steps->text;
    ck_assert_int_eq(text->count, COUNT(blocks));
    for (int i = 0; i < COUNT(blocks); i++) {
        ck_assert_int_eq(text->children[i].kind, blocks[i].kind);
        ck_assert_int_eq(text->children[i].line, blocks[i].line);
    }
    ck_assert_str_eq(text->children[0].children->text, "One");
    ck_assert_str_eq(text->children[1].children->text, "Two lines.");
    ck_assert_str_eq(text->children[3].text, "a = b");
    ck_assert_str_eq(text->children[4].text, "## kept <!-- too -->\n\n  x;\n");
    lesson_free(lesson);
}
END_TEST

START_TEST(keys_come_in_any_order_and_lists_in_any_style)
{
    struct lesson *lesson = sample_lesson("## A\n" SIMULATION(
        "SET: step_rate = 120, damping=0,5,spin0=1/4\n\tangle0=30 deg\n"
        "Preset : recipe\nplot: energy, spin and base_spin against angle\nSubject: Plot\n"
        "measure: settling_time time_constant\ncode: damper_torque"));
    const struct step *step = lesson->steps;
    ck_assert_double_eq(param(step, "step_rate"), 120);
    ck_assert_double_eq(param(step, "inertia_scale"), 4);
    ck_assert_double_eq(param(step, "damping"), 0.5);
    ck_assert_double_eq(param(step, "spin0"), 0.25);
    ck_assert_double_eq_tol(param(step, "angle0"), M_PI / 6, 1e-15);
    ck_assert_int_eq(step->graph_count, 2);
    ck_assert_int_eq(step->graphs[0].against, AGAINST_TIME);
    ck_assert_int_eq(step->graphs[1].against, index_of(step, KIND_SIGNAL, "angle"));
    ck_assert(!step->graphs[0].paired && step->graphs[1].paired);
    ck_assert_int_eq(step->graphs[1].second, index_of(step, KIND_SIGNAL, "base_spin"));
    ck_assert_int_eq(step->subject, SUBJECT_PLOT);
    ck_assert_int_eq(step->mark_count, 2);
    ck_assert_int_eq(step->sweep, index_of(step, KIND_METRIC, "settling_time"));
    ck_assert_str_eq(step->law, "damper_torque");
    lesson_free(lesson);
}
END_TEST

START_TEST(only_the_scene_carries_on)
{
    struct lesson *lesson =
        sample_lesson("## A\n## B\n" SIMULATION("scene: arm\nset: l1=2\nvary: all") "## C\n");
    ck_assert_str_eq(lesson->steps[0].setup.scene->name, "damper");
    ck_assert_str_eq(lesson->steps[2].setup.scene->name, "arm");
    ck_assert_double_eq(param(&lesson->steps[2], "l1"), 1.5);
    ck_assert_int_eq(lesson->steps[1].vary_count, lesson->steps[1].setup.scene->param_count);
    ck_assert_int_eq(lesson->steps[2].vary_count, 1);
    lesson_free(lesson);
}
END_TEST

START_TEST(a_prediction_brings_its_parameter_metric_and_choices)
{
    struct lesson *lesson = sample_lesson(
        "## A\n" PREDICT("question: Will\n  it: rise?\nchange: gravity=2\nwatch: time_constant"));
    const struct step *step = lesson->steps;
    ck_assert_str_eq(step->prediction->question, "Will it: rise?");
    ck_assert_int_eq(step->prediction->choice_count, 3);
    ck_assert_int_eq(step->vary_count, 1);
    ck_assert_int_eq(step->vary[0], index_of(step, KIND_PARAM, "gravity"));
    ck_assert_int_eq(step->measure[0], index_of(step, KIND_METRIC, "time_constant"));
    lesson_free(lesson);
}
END_TEST

START_TEST(goals_get_readable_labels)
{
    struct lesson *lesson = sample_lesson("## A\n" CHALLENGE(
        "task: T\ngoal: settling_time<1\ngoal: clamp = exact\ngoal: angle > 5deg\n"
        "goal: 1 < time_constant < 2\ngoal: spin > 0\n  label: Forwards\n"
        "goal: spin >= -2\nsolution: damping=2"));
    static const char *const labels[] = {
        "settling time under 1 s", "clamp is exact", "angle over 5deg",
        "1 < time constant < 2",   "Forwards",       "spin at least -2 rad/s"};
    for (int i = 0; i < COUNT(labels); i++)
        ck_assert_str_eq(lesson->steps->challenge->goals[i].label, labels[i]);
    lesson_free(lesson);
}
END_TEST

START_TEST(steps_are_found_by_name_or_number)
{
    struct lesson *lesson = sample_lesson("## Spin\n## 1984\n## Spin\n## Übung 日本\n");
    struct error error;
    ck_assert_int_eq(lesson_find_step(lesson, "SPIN", &error), 0);
    ck_assert_int_eq(lesson_find_step(lesson, "step-2", &error), 1);
    ck_assert_int_eq(lesson_find_step(lesson, "spin-3", &error), 2);
    ck_assert_int_eq(lesson_find_step(lesson, "Übung-日本", &error), 3);
    ck_assert_int_eq(lesson_find_step(lesson, "4", &error), 3);
    ck_assert_int_eq(lesson_find_step(lesson, "5", &error), -1);
    sample_assert_has(error.text, "from 1 to 4");
    ck_assert_int_eq(lesson_find_step(lesson, "spun", &error), -1);
    sample_assert_has(error.text, "nearest is 'spin'");
    lesson_free(lesson);
}
END_TEST

START_TEST(a_notebook_gets_an_introduction_and_its_parts_are_steps)
{
    struct lesson *lesson = sample_lesson("# T\nOne.\n\nTwo.\n\n$$ a = 1 $$\n\n- aim\n\n"
                                          "## Introduction\n# Part two\nText.\n## B\n");
    ck_assert_int_eq(lesson->summary.count, 1);
    ck_assert_str_eq(lesson->summary.children->text, "One.");
    static const char *const names[] = {"introduction-1", "introduction", "part-two", "b"};
    ck_assert_int_eq(lesson->step_count, COUNT(names));
    for (int i = 0; i < COUNT(names); i++)
        ck_assert_str_eq(lesson->steps[i].name, names[i]);
    ck_assert_str_eq(lesson->steps->title, "Introduction");
    ck_assert_int_eq(lesson->steps->text.count, 3);
    ck_assert_int_eq(lesson->steps->equation_count, 1);
    ck_assert_str_eq(lesson->steps[0].setup.scene->name, "none");
    ck_assert_str_eq(lesson->steps[1].setup.scene->name, "damper");
    lesson_free(lesson);
}
END_TEST

START_TEST(an_opening_of_prose_adds_no_step)
{
    struct lesson *lesson = sample_lesson("# T\nOne.\n\n> Two.\n\n## A\n");
    ck_assert_int_eq(lesson->step_count, 1);
    ck_assert_str_eq(lesson->summary.children[2].text, "Two.");
    lesson_free(lesson);
}
END_TEST

#define ASKING "## A\n```predict\nquestion: Q\nchange: damping=2\nwatch: spin\n"
#define SETTING "## A\n```challenge\ntask: T\n"

static const char *const mistakes[][2] = {
    {"", "1: there are no steps"},
    {"# T\n" SIMULATION("time: 1") "## A", "2: this belongs in a step"},
    {"## A\n$$ a\n## B", "2: this equation has no closing $$"},
    {"## A\n<!-- a", "2: this comment has no closing"},
    {"## A\n$$ \\alpah $$", "\\alpha"},
    {"## A\n```simulation\nvary: damping\n## B", "2: this block has no closing"},
    {"## A\n```simulaton\n```", "2: unknown block 'simulaton'; the nearest is 'simulation'"},
    {"## A\n" SIMULATION("vray: damping"), "3: unknown key 'vray'; the nearest is 'vary'"},
    {"## A\n" SIMULATION("vary damping"), "3: expected 'key: value'"},
    {"## A\n" SIMULATION("time: 1\ntime: 2"), "4: 'time' was already given on line 3"},
    {"## A\n" SIMULATION("scene: snaek"), "nearest is 'snake'"},
    {"## A\n" SIMULATION("set: damping=1,000"), "ambiguous"},
    {"## A\n" SIMULATION("plot: spin against angel"), "nearest is 'angle'"},
    {"## A\n" SIMULATION("plot: spin and angle"), "their units differ"},
    {"## A\n" SIMULATION("plot: spin and base_spin and relative_spin and spin"),
     "three signals at most"},
    {"## A\n" SIMULATION("subject: plot"), "no `plot` line"},
    {"## A\n" SIMULATION("subject: plat"), "'plot'"},
    {"## A\n" SIMULATION("mark: damping_ratio"), "cannot be marked"},
    {"## A\n" SIMULATION("mark: periode"), "nearest is 'period'"},
    {"## A\n" SIMULATION("code: snel"), "nearest is 'snell'"},
    {"## A\n" SIMULATION("show: nothing"), "3: unknown overlay"},
    {"## A\n" SIMULATION("speed: 0"), "3: speed must be"},
    {"## A\n" SIMULATION("exercise: ../x"), "3: an exercise is NAME or LESSON/NAME"},
    {"## A\n" SIMULATION("where: a + b = spin"), "3: expected one TeX symbol"},
    {"## A\n" SIMULATION("name: 12"), "3: '12' cannot be a name"},
    {"## A\n## B\n" SIMULATION("name: a"), "4: the step on line 1 is already named 'a'"},
    {"## A\n" PREDICT("question: Q"), "2: this block needs a 'watch:'"},
    {"## A\n" PREDICT("change: damping=1 gravity=2"), "3: a prediction changes one"},
    {ASKING "choice: a\nchoice: b\nwhen: 1\n```", "6: this choice needs a 'when:'"},
    {ASKING "choice: a\nwhen: 1\n```", "2: a prediction has 2 to 9 choices"},
    {ASKING "reply: a\n```", "6: 'reply' must follow"},
    {ASKING "```\n" CHALLENGE(""), "7: a step has a prediction or a challenge"},
    {SETTING "goal: 1\n```", "2: this block needs a 'solution:'"},
    {SETTING "goal: 1\nsolution: gravity=1\n```\n" SIMULATION("vary: damping"),
     "5: the learner cannot set 'gravity'"},
    {SETTING "mystery: damping=3\ngoal: damping = mystery.damping\n```",
     "5: a goal about a mystery"},
    {"## A\n" FIGURES("hold: 1"), "3: unknown key 'hold'; the nearest is 'holds'"},
    {"## A\n" FIGURES("1.5 s: spin"), "3: '1.5 s' is not a figure"},
    {"## A\n" FIGURES("1.5: spin with dampin=2"), "nearest is 'damping'"},
};

START_TEST(mistakes_are_reported_at_their_line)
{
    sample_assert_has(sample_lint(mistakes[_i][0], false), mistakes[_i][1]);
}
END_TEST

static const struct {
    const char *start, *repeated;
    int times;
    const char *refusal;
} excesses[] = {
    {"", "## A\n", LESSON_MAX_STEPS + 1, "limit of 1000 steps"},
    {"## A\na|b|c|d|e|f|g|h\n-|-|-|-|-|-|-|-\n", "a\n", 20000, "limit of 8 MB"},
    {"## A\n", "$$ a $$\n", STEP_MAX_EQUATIONS + 1, "limit of 30 equations"},
    {"## A\n```simulation\n", "vary: damping\n", FIELDS_MAX + 1, "limit of 200 keys"},
    {"## A\n```simulation\nvary:", " damping", FIELDS_MAX_WORDS + 1, "limit of 200 items"},
    {"## A\n```figures\nholds: 1", " + 1", EXPR_MAX_LENGTH, "limit of 1000 characters"},
    {"", "## A\n" SIMULATION("set: step_rate=10000\ntime: 500"), 5, "limit of 20000000 simulated"},
};

START_TEST(limits_are_named)
{
    struct buf text = {0};
    buf_add(&text, excesses[_i].start);
    for (int i = 0; i < excesses[_i].times; i++)
        buf_add(&text, excesses[_i].repeated);
    sample_assert_has(sample_lint(text.data, false), excesses[_i].refusal);
    buf_free(&text);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, markdown_becomes_blocks);
    tcase_add_test(cases, keys_come_in_any_order_and_lists_in_any_style);
    tcase_add_test(cases, only_the_scene_carries_on);
    tcase_add_test(cases, a_prediction_brings_its_parameter_metric_and_choices);
    tcase_add_test(cases, goals_get_readable_labels);
    tcase_add_test(cases, steps_are_found_by_name_or_number);
    tcase_add_test(cases, a_notebook_gets_an_introduction_and_its_parts_are_steps);
    tcase_add_test(cases, an_opening_of_prose_adds_no_step);
    tcase_add_loop_test(cases, mistakes_are_reported_at_their_line, 0, COUNT(mistakes));
    tcase_add_loop_test(cases, limits_are_named, 0, COUNT(excesses));
}
