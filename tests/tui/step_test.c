// The figures expected here are I / c with I = 1.6525 kg m^2, and what follows from it.
#include "base/mem.h"
#include "scenes/damper/model.h"
#include "support/shell.h"
#include "support/stage.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { TORQUE, GUESS, STOP, MATCH, LONG };

START_TEST(a_step_is_laid_out_exactly_so)
{
    static const char *const lines[] = {
        " mechtutor  Sample > Torque                                         step 1 of 5\n",
        "\n A damper pushes back.                 |",
        "\n tau = -c dw                           |",
        "\n     = -1*5.00 = -5.00 N m             |",
        "\n> damping 1 N m s         [--|-------] |-------------------------   now theory -\n",
        "\n  spin0   5 rad/s         [-------|--] | time constant             1.65   1.65 s\n",
    };
    stage_open_sample(TORQUE);
    for (int i = 0; i < COUNT(lines); i++)
        ASSERT_SHOWS(lines[i]);
    stage_close();
}
END_TEST

START_TEST(one_parameter_differs_at_a_time_unless_it_is_kept)
{
    stage_open_sample(TORQUE);
    stage_type("ll");
    ASSERT_SHOWS("damping 1>2 N m s");
    ASSERT_SHOWS("1.65 0.826  0.826 s");
    ck_assert_str_eq(stage_cells(ROLE_CHANGED), "c22");
    stage_type("jl");
    ASSERT_SHOWS("damping is back at 1");
    ASSERT_SHOWS("spin0   5>6");
    stage_type("\nkl");
    ASSERT_SHOWS("spin0   6 rad/s");
    ASSERT_SHOWS("damping 1>1.5");
    stage_type("u");
    ASSERT_HIDES("before");
    stage_type("U");
    ASSERT_SHOWS("spin0   5 rad/s");
    stage_close();
}
END_TEST

START_TEST(what_an_equation_works_out_from_the_change_is_highlighted_too)
{
    shell_run("printf '## A\\n$$ A = y_T / x_T $$\\n$$ B = 2 x_T $$\\n$$ C = A x $$\\n"
              "```simulation\\nscene: arm\\nvary: target_y\\n```' >arm.md");
    stage_open("arm.md", 0, (struct options){0});
    stage_type("ll");
    ck_assert_ptr_nonnull(strchr(stage_cells(ROLE_CHANGED), 'A'));
    ck_assert_ptr_null(strpbrk(stage_cells(ROLE_CHANGED), "BC"));
    stage_close();
}
END_TEST

START_TEST(what_follows_from_the_change_is_highlighted_with_it)
{
    shell_run("printf '## A\\n$$ I / c $$\\n```simulation\\nvary: inertia_scale\\n```' >damper.md");
    stage_open("damper.md", 0, (struct options){0});
    stage_type("=4\n");
    ck_assert_str_eq(stage_cells(ROLE_CHANGED), "I3.374"); // I, then 4 * 0.5725 + 1.08, then the 4
    stage_close();
}
END_TEST

START_TEST(a_typed_value_is_checked_and_can_be_mended)
{
    stage_open_sample(TORQUE);
    stage_type("=-1\n");
    ASSERT_SHOWS("damping must be from 0 to");
    stage_type("\177\177001,000\n");
    ASSERT_SHOWS("damping 1 N m s");
    stage_type("=1,000\n");
    ASSERT_SHOWS("ambiguous");
    stage_type("\033=0,25\n");
    ASSERT_SHOWS("6.61");
    stage_close();
}
END_TEST

START_TEST(the_numbers_follow_the_clock_at_any_frame_rate)
{
    stage_open_sample(TORQUE);
    for (int frame = 0; frame < _i; frame++)
        app_advance(&stage, 2.5 / _i);
    stage_type(" ");
    ck_assert_double_eq_tol(stage.player.time, 2.5, 1e-9);
    ASSERT_SHOWS("paused");
    ASSERT_SHOWS("= -1.1"); // 5 exp(-2.5 / 1.6525)
    stage_type("[[[[[[[[[[[.");
    ASSERT_SHOWS("t = 0.004 s");
    stage_type(" <<");
    app_advance(&stage, 1);
    ck_assert_double_eq_tol(stage.player.time, 0.25 + 1.0 / 240, 1e-9);
    stage_close();
}
END_TEST

// The recording keeps one of these 2400 steps in three. Each multiplies the spin by 1 - c dt / I.
START_TEST(a_long_run_is_stepped_one_step_at_a_time)
{
    stage_open_sample(TORQUE);
    stage_type("l");
    app_advance(&stage, 1000.5 / 240);
    stage_type(" ");
    int step = 1000;
    for (const char *key = "....,,,,,,,,."; *key; key++) {
        stage_type(*key == '.' ? "." : ",");
        step += *key == '.' ? 1 : -1;
        const struct frames *films[] = {&stage.tutor.before.frames, &stage.tutor.now.frames};
        for (int i = 0; i < COUNT(films); i++) {
            int frame = frames_index_at(films[i], stage.player.time);
            ck_assert_int_lt(films[i]->count, 1000);
            ck_assert_double_eq_tol(frames_time(films[i], frame), step / 240.0, 1e-12);
            ck_assert_double_eq_tol(frames_signals(films[i], frame)[DAMPER_SPIN],
                                    5 * pow(1 - (1 + 0.5 * i) / 240 / 1.6525, step), 1e-4);
        }
    }
    ASSERT_SHOWS("t = 4.154 s");
    stage_close();
}
END_TEST

START_TEST(a_blow_up_freezes_and_shows_its_limit)
{
    stage_open_sample(TORQUE);
    stage_type("=1000\n");
    for (int i = 0; i < 100; i++)
        app_advance(&stage, 0.1);
    ck_assert(!app_moving(&stage));
    ASSERT_SHOWS("blew up");
    ASSERT_SHOWS("2.52, not < 2");
    stage_close();
}
END_TEST

START_TEST(the_reply_speaks_to_the_answer_given)
{
    stage_open_sample(GUESS);
    ASSERT_HIDES("0.826");
    ASSERT_SHOWS("1-2 predict");
    stage_type(_i ? "1" : "2");
    ASSERT_SHOWS(_i ? "Right: halves" : "In fact: halves");
    ASSERT_SHOWS(_i ? "Just so." : "More torque");
    ASSERT_SHOWS("1.65 s to");
    stage_type("12");
    ck_assert_int_eq(progress_tally(stage.progress, stage.tutor.lesson).predicted_right, _i);
    stage_close();
}
END_TEST

START_TEST(an_overlay_that_gives_the_answer_away_waits_for_it)
{
    shell_run("printf '## A\\n```predict\\nquestion: Q\\nchange: sight=naive\\nwatch: miss\\n"
              "reveal: image\\n```' >archerfish.md");
    stage_open("archerfish.md", 0, (struct options){0});
    ASSERT_HIDES("image");
    stage_type("1");
    ASSERT_SHOWS("image");
    stage_close();
}
END_TEST

START_TEST(a_challenge_is_met_by_the_run)
{
    stage_open_sample(STOP);
    ASSERT_SHOWS("[ ] settling time");
    stage_type(_i ? "ii" : "i");
    ASSERT_SHOWS("Turn it up.");
    ck_assert((strstr(stage_screen(), "damping = 5") != NULL) == _i);
    stage_type("llll");
    ASSERT_HIDES("Challenge met");
    stage_type("l");
    ASSERT_SHOWS("[x] settling time");
    ASSERT_SHOWS("Four time constants.");
    ck_assert_int_eq(progress_tally(stage.progress, stage.tutor.lesson).met, !_i);
    stage_close();
}
END_TEST

START_TEST(a_mystery_is_a_ghost_whose_value_is_never_shown)
{
    stage_open_sample(MATCH);
    ASSERT_SHOWS("mystery");
    stage_type("lll");
    ASSERT_SHOWS("Challenge met");
    ASSERT_HIDES("3.21");
    stage_close();
}
END_TEST

START_TEST(a_sweep_fills_in_without_holding_up_a_key)
{
    stage_open_sample(TORQUE);
    app_key(&stage, 'v');
    ck_assert_int_eq(stage.sweeps.now.done, 0);
    app_work(&stage, 0);
    ck_assert_int_lt(stage.sweeps.now.done, SWEEP_POINTS);
    stage_type("l");
    ASSERT_SHOWS("time constant (s) vs damping");
    ASSERT_SHOWS("theory");
    for (int i = 0; i < SWEEP_POINTS; i++)
        ck_assert_double_eq_tol(stage.sweeps.now.points[i].outcome.metrics[stage.metric] *
                                    stage.sweeps.now.points[i].value,
                                1.6525, 1e-4);
    stage_type("j");
    ASSERT_SHOWS("vs spin0");
    stage_type("z");
    ASSERT_SHOWS("vs spin0");
    stage_close();
}
END_TEST

START_TEST(a_sweep_with_no_metric_named_plots_one_that_changes)
{
    shell_run("printf '## A\\n```simulation\\nset: thrust=0\\nvary: kp\\n```' >missile.md");
    stage_open("missile.md", 0, (struct options){0});
    stage_type("v");
    ASSERT_SHOWS("natural frequency (rad/s) vs kp");
    stage_type("g");
    ASSERT_SHOWS("damping ratio vs kp");
    stage_close();
}
END_TEST

START_TEST(a_saved_run_with_pushes_is_repeated_by_its_command)
{
    stage_open_sample(TORQUE);
    stage_type("l");
    app_advance(&stage, 1.234);
    stage_type("do");
    ck_assert_double_eq_tol(stage.player.time, 1.234, 0.002);
    ASSERT_SHOWS("Saved damper-1.csv");
    stage_type("o");
    ASSERT_SHOWS("Saved damper-2.csv");
    stage_close();
    struct shell_result result =
        shell_run("grep -q 'damping=1.5.*--push 1.23.*:right' damper-1.sh && "
                  "PATH=${MECHTUTOR%%/*}:$PATH sh damper-1.sh | cmp - damper-1.csv");
    ck_assert_msg(result.status == 0, "%s%s", result.out, result.err);
}
END_TEST

START_TEST(a_moved_insect_is_put_back_and_a_kept_change_is_not)
{
    shell_run("printf '## A\\n```simulation\\nvary: target_x target_y sight\\n```' >archerfish.md");
    stage_open("archerfish.md", 0, (struct options){0});
    stage_type("ddw");
    ASSERT_HIDES("0.6 m ");
    stage_type("=0.9\n\nu");
    ASSERT_SHOWS("target_x 0.9 m");
    ASSERT_SHOWS("target_y 0.6 m");
    stage_type("k");
    ASSERT_SHOWS("sight (corrected/naive/recipe): ");
    stage_type("w");
    stage_close();
    stage_open("archerfish.md", 0, (struct options){0});
    ASSERT_SHOWS("target_x 0.9 m");
    ASSERT_SHOWS("target_y 0.6 m");
    stage_close();
}
END_TEST

START_TEST(text_scrolls_and_each_pane_zooms)
{
    stage_open_sample(LONG);
    ASSERT_SHOWS("f more");
    ASSERT_HIDES("Eleven.");
    stage_type("f");
    ASSERT_SHOWS("Eleven.");
    stage_type("ppppz");
    ASSERT_HIDES("A damper");
    ASSERT_SHOWS("t = 0.00 s");
    stage_type("z");
    ASSERT_HIDES("t = 0.00 s");
    ASSERT_SHOWS("spin (rad/s)");
    stage_type("z");
    ASSERT_SHOWS("A damper");
    stage_type("z");
    ASSERT_SHOWS("time constant");
    stage_type("zc");
    ASSERT_SHOWS("return -damping * (spin - base_spin);");
    stage_close();
}
END_TEST

START_TEST(a_visit_resumes_where_the_last_one_ended_until_it_is_reset)
{
    stage_open_sample(GUESS);
    stage_type("2nll\nl");
    stage_close();
    stage_open_sample(NONE);
    ASSERT_SHOWS("step 3 of 5");
    ASSERT_SHOWS("damping 2>3");
    stage_type("pRn");
    ASSERT_SHOWS("You said: doubles");
    stage_type("Ry");
    ASSERT_SHOWS("step 1 of 5");
    stage_type("n");
    ASSERT_HIDES("You said");
    stage_close();
}
END_TEST

START_TEST(a_saved_lesson_reloads_and_a_broken_one_is_reported)
{
    shell_run("cp \"$MECHTUTOR_DATA/tests/tui/sample.md\" own.md && chmod u+w own.md");
    stage_open("own.md", STOP, (struct options){0});
    ck_assert(!app_watch_files(&stage));
    shell_run("sed -i 's/^## Guess/## New\\n\\nHello.\\n\\n&/; s/Settle it/Calm it/' own.md");
    ck_assert(app_watch_files(&stage));
    ASSERT_SHOWS("step 4 of 6");
    ASSERT_SHOWS("Calm it");
    shell_run("sed -i 's/^vary: damping$/vary: dampign/' own.md");
    ck_assert(app_watch_files(&stage));
    ASSERT_SHOWS("own.md:");
    ASSERT_SHOWS("Calm it");
    stage_type("ln");
    ASSERT_SHOWS("own.md:");
    shell_run("sed -i 's/dampign/damping/' own.md");
    ck_assert(app_watch_files(&stage));
    stage_type("l");
    ASSERT_HIDES("own.md:");
    stage_close();
}
END_TEST

START_TEST(a_restricted_visit_starts_nothing_and_writes_nothing)
{
    shell_run("cp \"$MECHTUTOR_DATA/tests/tui/sample.md\" own.md");
    stage_open("own.md", TORQUE, (struct options){.restricted = true});
    stage_type("e");
    ASSERT_SHOWS("turned off");
    stage_type("Eo");
    ck_assert_ptr_null(stage.command);
    stage_close();
    ck_assert_str_eq(shell_run("find . -name '*.c' -o -name '*.csv'").out, "");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, a_step_is_laid_out_exactly_so);
    tcase_add_test(cases, one_parameter_differs_at_a_time_unless_it_is_kept);
    tcase_add_test(cases, what_an_equation_works_out_from_the_change_is_highlighted_too);
    tcase_add_test(cases, what_follows_from_the_change_is_highlighted_with_it);
    tcase_add_test(cases, a_typed_value_is_checked_and_can_be_mended);
    tcase_add_loop_test(cases, the_numbers_follow_the_clock_at_any_frame_rate, 1, 4);
    tcase_add_test(cases, a_long_run_is_stepped_one_step_at_a_time);
    tcase_add_test(cases, a_blow_up_freezes_and_shows_its_limit);
    tcase_add_loop_test(cases, the_reply_speaks_to_the_answer_given, 0, 2);
    tcase_add_test(cases, an_overlay_that_gives_the_answer_away_waits_for_it);
    tcase_add_loop_test(cases, a_challenge_is_met_by_the_run, 0, 2);
    tcase_add_test(cases, a_mystery_is_a_ghost_whose_value_is_never_shown);
    tcase_add_test(cases, a_sweep_fills_in_without_holding_up_a_key);
    tcase_add_test(cases, a_sweep_with_no_metric_named_plots_one_that_changes);
    tcase_add_test(cases, a_saved_run_with_pushes_is_repeated_by_its_command);
    tcase_add_test(cases, a_moved_insect_is_put_back_and_a_kept_change_is_not);
    tcase_add_test(cases, text_scrolls_and_each_pane_zooms);
    tcase_add_test(cases, a_visit_resumes_where_the_last_one_ended_until_it_is_reset);
    tcase_add_test(cases, a_saved_lesson_reloads_and_a_broken_one_is_reported);
    tcase_add_test(cases, a_restricted_visit_starts_nothing_and_writes_nothing);
}
