// A step's Why, in each place that shows it.
#include "base/mem.h"
#include "lesson/sample.h"
#include "lesson/why.h"
#include "support/shell.h"
#include "support/stage.h"
#include "support/suite.h"
#include "tutor/why.h"

#include <stdlib.h>
#include <string.h>

#define DIAGRAM(lines) "```diagram\n" lines "\n```\n"
#define COUNT_WHYS "$MECHTUTOR show damper.md --format html %s | grep -c Because"
#define WHY "### Why\nBecause of $\\tau$.\n$$ T = I / c % given $$\n"
#define SPIN SIMULATION("set: gravity=0 spin0=5\nshow: torque\nvary: damping")
#define ARROW DIAGRAM("caption: One $q$.\nscene: none\ndraw: arrow from (0, 0) by (3, 0) label q")

static const char lesson[] =
    "## Told\nShort.\n" WHY ARROW SPIN "## Bare\nShort.\n"
    "## Asked\n" SPIN WHY
        PREDICT("question: So?\nchange: damping=2\nwatch: time_constant") "## Set\n" SPIN CHALLENGE(
            "task: Go.\ngoal: damping > 2\nsolution: damping=3") WHY;

enum { TOLD, BARE, ASKED, SET };

static void open_at(int step)
{
    sample_write("damper.md", lesson);
    stage_open("damper.md", step, (struct options){0});
}

START_TEST(its_key_opens_it_and_closes_it)
{
    open_at(TOLD);
    ASSERT_SHOWS("W why");
    ASSERT_HIDES("Because");
    stage_type("W");
    ASSERT_SHOWS("Because of tau.");
    ASSERT_SHOWS("T = I/c");
    ASSERT_HIDES("1.65"); // not live
    ASSERT_HIDES("given");
    stage_type("lW");
    ASSERT_SHOWS("damping 1 N m s");
    stage_type("W");
    app_key(&stage, 27);
    ASSERT_SHOWS("Short.");
    stage_type("n");
    ASSERT_HIDES("W why");
    stage_type("W");
    ASSERT_SHOWS("no longer explanation");
    stage_close();
}
END_TEST

START_TEST(symbols_have_the_colours_of_the_pictures)
{
    open_at(TOLD);
    stage_type("W");
    const char *forces = stage_cells(ROLE_FORCE), *label = strchr(forces, 'q');
    sample_assert_has(forces, "tau");
    sample_assert_has(forces, "----->");
    ck_assert(label && strchr(label + 1, 'q')); // in the caption too
    stage_close();
}
END_TEST

START_TEST(a_large_screen_shows_it_once_it_gives_nothing_away)
{
    open_at(TOLD);
    stage_resize(160, 50);
    ASSERT_SHOWS("Because");
    stage_type("nn");
    ASSERT_HIDES("Because");
    stage_type("W");
    ASSERT_SHOWS("Because");
    stage_type("W1");
    ASSERT_SHOWS("Because");
    stage_type("n");
    ASSERT_HIDES("Because");
    stage_type("=3\n");
    ASSERT_SHOWS("Because");
    stage_close();
}
END_TEST

START_TEST(all_of_a_long_one_can_be_reached)
{
    shell_run("{ echo '## A\n### Why'; for i in $(seq 40); do echo \"\nLine $i.\"; done; "
              "echo '### Why\n```diagram\n o--o\n```'; } >damper.md");
    stage_open("damper.md", 0, (struct options){0});
    stage_resize(60, 20);
    stage_type("W");
    ASSERT_HIDES("o--o");
    stage_type("      ");
    ASSERT_SHOWS("Line 40.");
    ASSERT_SHOWS("o--o");
    stage_close();
}
END_TEST

START_TEST(plain_mode_reads_the_caption_and_show_draws_the_figure)
{
    sample_write("damper.md", lesson);
    const char *out = shell_run("echo why | $MECHTUTOR open damper.md 1 --plain --ascii").out;
    sample_assert_has(out, "why for the reasons");
    sample_assert_has(out, "Because of tau.\n\n  T = I/c\n\nFigure. One q.\n");
    ck_assert_ptr_null(strstr(out, "--->"));
    out = shell_run("$MECHTUTOR show damper.md 1 --ascii").out;
    sample_assert_has(out, "### Why\n\nBecause of tau.");
    sample_assert_has(out, "--->");
}
END_TEST

START_TEST(a_step_of_text_alone_can_have_one)
{
    sample_write("notes.md", "## A\nShort.\n" WHY ARROW);
    sample_assert_has(shell_run("$MECHTUTOR show notes.md --ascii").out, "--->");
    stage_open("notes.md", 0, (struct options){0});
    stage_type("W");
    ASSERT_SHOWS("--->");
    stage_close();
}
END_TEST

START_TEST(a_handout_has_it_and_a_worksheet_gives_nothing_away)
{
    sample_write("damper.md", lesson);
    const char *out = shell_run("$MECHTUTOR show damper.md 1 --format html").out;
    const char *why = strstr(out, "<h3>Why");
    ck_assert_ptr_nonnull(why);
    sample_assert_has(why, "<svg");
    sample_assert_has(why, "<figcaption>One ");
    ck_assert(!strstr(why, "1.65") && !strstr(why, "given") && !strstr(why, "draw:"));
    ck_assert_str_eq(shell_run(COUNT_WHYS, "--worksheet").out, "0\n");
    ck_assert_str_eq(shell_run(COUNT_WHYS, "--answers").out, "3\n");
}
END_TEST

// With no damping the bar has turned by 5 t at time t.
START_TEST(shapes_are_placed_by_the_run_at_the_moment)
{
    struct lesson *read = sample_lesson(
        "## A\n" SPIN "### Why\n" DIAGRAM("caption: C\nwith: damping=0 air_drag=0\nmoment: 0.2\n"
                                          "draw: line from (min(1, 2), 0) by (spin * time, 3)"));
    struct still still;
    still_make(&still, read->steps->why->illustrations);
    struct drawing drawing = still_drawing(&still, NULL, WHY_WIDTH, false);
    double found = 0;
    for (int i = 1; i < drawing.point_count; i++)
        found += drawing.points[i].y == 3 && drawing.points[i - 1].x == 1 ? drawing.points[i].x : 0;
    ck_assert_double_eq_tol(found, 2, 1e-3);  // one step earlier or later is 0.02 out
    ck_assert_int_gt(drawing.shape_count, 3); // the scene's own too
    drawing_free(&drawing);
    still_free(&still);
    lesson_free(read);
}
END_TEST

static const struct {
    const char *text, *problem;
} faults[] = {
    {DIAGRAM("show: torque"), "caption"},
    {DIAGRAM("caption: C\nshow: torq"), "5: unknown overlay"},
    {DIAGRAM("caption: C\nmoment: 99"), "5: moment must be"},
    {DIAGRAM("caption: C\nscene: none"), "needs a 'draw:' line"},
    {DIAGRAM("caption: C\ndraw: lines from (0, 0) to (1, 1)"), "5: unknown shape"},
    {DIAGRAM("caption: C\ndraw: line from (0,0) to (1, 1)"), "with a space after its comma"},
    {DIAGRAM("caption: C\ndraw: arc at (0, 0) radius 1"), "'from' is missing"},
    {DIAGRAM("caption: C\ndraw: disc at (0, 0) radius sqrt(-1)"), "5: a number of this shape"},
    {DIAGRAM("caption: C\ndraw: label at (0, 0) $\\frac{$"), "5: in $"},
    {DIAGRAM("caption: It is 12.5 long."), "3: nothing proves 12.5"},
    {"It takes 12.5 s.\n", "3: nothing proves 12.5"},
    {"$$ x = \\text{aaaaaaaaaabbbbbbbbbbccccccccccddddddddddeeeeeeeeeeffffffffffgggggggggghhh} $$",
     "a Why has room for 72"},
};

START_TEST(lint_names_a_fault)
{
    char *text = buf_format("## A\n### Why\n%s", faults[_i].text);
    sample_assert_has(sample_lint(text, true), faults[_i].problem);
    free(text);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, its_key_opens_it_and_closes_it);
    tcase_add_test(cases, symbols_have_the_colours_of_the_pictures);
    tcase_add_test(cases, a_large_screen_shows_it_once_it_gives_nothing_away);
    tcase_add_test(cases, all_of_a_long_one_can_be_reached);
    tcase_add_test(cases, plain_mode_reads_the_caption_and_show_draws_the_figure);
    tcase_add_test(cases, a_handout_has_it_and_a_worksheet_gives_nothing_away);
    tcase_add_test(cases, a_step_of_text_alone_can_have_one);
    tcase_add_test(cases, shapes_are_placed_by_the_run_at_the_moment);
    tcase_add_loop_test(cases, lint_names_a_fault, 0, COUNT(faults));
}
