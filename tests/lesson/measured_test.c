// Misfits against closed forms, and files as spreadsheets and loggers save them.
#include "base/file.h"
#include "base/mem.h"
#include "lesson/measured_file.h"
#include "scenes/catalog.h"
#include "sim/recording.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

static struct measured *load(const char *scene, const char *text, struct error *error)
{
    ck_assert(file_replace("rig.csv", text, strlen(text), error));
    return measured_load("rig.csv", scene_find(scene, error), error);
}

static double misfit_of(const struct measured *measured, const char *settings, double duration)
{
    struct error error;
    struct setup setup = setup_default(&measured->scene);
    ck_assert(setup_set_all(&setup, settings, &error));
    setup.duration = duration;
    return outcome_run(&setup).metrics[measured_metric(measured, 0)];
}

static struct measured *load_bar(const char *text)
{
    struct error error;
    struct measured *measured = load("damper", text, &error);
    ck_assert_msg(measured, "%s", error.text);
    return measured;
}

// With no damping and no gravity the angle is 2t, which the steps and the line between them give
// exactly. The gaps of 3, -4 and 0 have a mean square of 25/3.
#define COASTING "gravity=0 damping=0 spin0=2 step_rate=2400"

START_TEST(a_known_offset_gives_that_misfit)
{
    struct measured *measured = load_bar("t,angle\n0,0.25\n0.0123,0.2746\n0.7771,1.8042\n1,2.25\n");
    ck_assert_double_eq_tol(misfit_of(measured, COASTING, 1), 0.25, 1e-5);
    ck_assert_str_eq(measured->scene.metrics[measured_metric(measured, 0)].unit, "rad");
    measured_free(measured);
    measured = load_bar("t,angle\n-1,99\n0.1,3.2\n0.15,\n0.2,-3.6\n0.9,1.8\n2,99\n");
    ck_assert_double_eq_tol(misfit_of(measured, COASTING, 1), sqrt(25.0 / 3), 1e-5);
    ck_assert_double_eq_tol(misfit_of(measured, COASTING, 0.5), sqrt(25.0 / 2), 1e-5);
    ck_assert_double_eq(measured->scene.duration, 2);
    measured_free(measured);
}
END_TEST

// I w' = -c w gives an angle of w0 T (1 - exp(-t/T)), with T = I/c.
static double decay_angle(double inertia, double damping, double time)
{
    return 5 * inertia / damping * (1 - exp(-time * damping / inertia));
}

static double bar_inertia(void)
{
    struct error error;
    struct setup setup = setup_default(scene_find("damper", &error));
    return outcome_run(&setup)
        .constants[scene_index(setup.scene, KIND_CONSTANT, "inertia", &error)];
}

START_TEST(an_exact_solution_fits_at_its_own_value_alone)
{
    enum { ROWS = 40 };
    struct buf text = {0};
    double inertia = bar_inertia(), squares = 0;
    buf_add(&text, "Time (ms),angle [deg]\n");
    for (int i = 1; i <= ROWS; i++) {
        double time = 2 * pow((double)i / ROWS, 1.7), angle = decay_angle(inertia, 3.2, time);
        buf_addf(&text, "%.9f,%.9f\n", 1000 * time, angle * 180 / M_PI);
        squares += pow(decay_angle(inertia, 4, time) - angle, 2);
    }
    struct measured *measured = load_bar(text.data);
    // Each step is of the first order, so an angle is out by no more than w0 dt.
    double bound = 5.0 / 10000;
    ck_assert_double_lt(misfit_of(measured, "gravity=0 spin0=5 step_rate=10000 damping=3.2", 2),
                        bound);
    ck_assert_double_eq_tol(misfit_of(measured, "gravity=0 spin0=5 step_rate=10000 damping=4", 2),
                            sqrt(squares / ROWS), bound);
    ck_assert_double_gt(sqrt(squares / ROWS), 100 * bound);
    measured_free(measured);
    buf_free(&text);
}
END_TEST

START_TEST(a_run_that_blows_up_has_no_misfit)
{
    struct measured *measured = load_bar("t,angle\n0,0\n1,0\n");
    ck_assert_double_nan(misfit_of(measured, "spin0=5 damping=1e6", 1));
    measured_free(measured);
}
END_TEST

// The missile and the drop hit before the end, and only the clock goes on.
START_TEST(every_scene_fits_its_own_output)
{
    for (const struct scene *const *scene = scene_list; *scene; scene++) {
        struct error error;
        shell_run("$MECHTUTOR run %s --format csv >own.csv", (*scene)->name);
        struct measured *measured = measured_load("own.csv", *scene, &error);
        ck_assert_msg(measured, "%s", error.text);
        ck_assert_int_eq(measured->data.column_count, (*scene)->signal_count);
        struct setup setup = setup_default(&measured->scene);
        struct recording run;
        recording_start(&run, &setup);
        recording_finish(&run);
        for (int i = 0; i < measured->data.column_count; i++) {
            double misfit = run.outcome.metrics[measured_metric(measured, i)];
            bool absent = isnan(misfit) && isnan(run.outcome.final[i]);
            ck_assert_msg(misfit < 1e-7 || absent, "%s: %g", (*scene)->signals[i].name, misfit);
        }
        recording_free(&run);
        measured_free(measured);
    }
}
END_TEST

static const char *const alike[] = {
    "t,angle\n0.5,1.25\n2,-3",
    "\xEF\xBB\xBFTime (s);Angle (rad)\r\n0,5;1,250\r\n2;-3\r\n;\r\n",
    "Rig 4, second try\n\nt\tangle\n0,5\t1,25\n2\t−3\n",
    "\"t\",\"angle\"\n\"0,5\",\"1,25\"\n\"2\",\"-3\"\n",
    "sep=;\nangle;time_ms\n1.25;500\n-3;2e3\n",
    "Time,14:02\n# t / ms,angle [mrad],note\n500,1250,start\n700,NaN,\n2000,-3000\n",
    ",time,angle\n,(ms),(mrad)\n0,500,1250\n1,2000,-3000\n",
    "Dauer [s];2\nZeit [ms];angle;Bemerkung\n500;1,25\n2000;-3\n",
    "t;angle\n0.500;1.250\n2.000;-3.000\n",
    "time in ms,angle_mrad,angle_error\n500,1250,7\n2000,-3000,7\n",
};

static void check_alike(struct measured *measured)
{
    static const double expected[] = {0.5, 1.25, 2, -3};
    ck_assert_int_eq(measured->data.column_count, 1);
    ck_assert_int_eq(measured->data.row_count, 2);
    for (int i = 0; i < COUNT(expected); i++)
        ck_assert_double_eq_tol(measured->data.values[i], expected[i], 1e-12);
    measured_free(measured);
}

START_TEST(a_table_reads_the_same_however_it_was_saved)
{
    check_alike(load_bar(alike[_i]));
    struct error error;
    shell_run("sed 's/\xEF\xBB\xBF//' rig.csv | iconv -f UTF-8 -t UTF-16 >wide.csv");
    struct measured *measured = measured_load("wide.csv", scene_find("damper", &error), &error);
    ck_assert_msg(measured, "%s", error.text);
    check_alike(measured);
}
END_TEST

static const char *const refused[][2] = {
    {"", "rig.csv:1: there is no header"},
    {"0,1\n1,2\n", "rig.csv:1: there is no header"},
    {"t,angle\n", "rig.csv:1: no row below"},
    {"Title\nt,angel\n1,2\n",
     "rig.csv:2: no column is a signal of the damper scene: 'angel' (the nearest is 'angle')"},
    {"t,angle (mm)\n1,2\n", "rig.csv:1: angle is in rad, and 'mm' cannot"},
    {"t (frames),angle\n1,2\n", "rig.csv:1: time is in s, and 'frames' cannot"},
    {"t,angle (rad) x100\n1,2\n", "rig.csv:1: angle is in rad"},
    {"t,angle,Angle (deg)\n1,2,3\n", "rig.csv:1: two columns are 'Angle'"},
    {"t,time,angle\n1,2,3\n", "rig.csv:1: two columns are 'time'"},
    {"t,angle\n0,5,1,25\n", "rig.csv:2: this row has 4 cells"},
    {"t;angle\n1;1,250\n", "rig.csv:2: under 'angle', '1,250' is ambiguous"},
    {"t;angle\n0,5;1\n1.000;2\n", "rig.csv:3: under 't', '1.000' is ambiguous: line 2"},
    {"t (ms);angle\n0;0\n1.000;2\n", "rig.csv:3: under 't (ms)', '1.000' is ambiguous"},
    {"Versuch 1\nZeit [s];Winkel\n1;2\n",
     "rig.csv:2: no column is a signal of the damper scene: 'Winkel'"},
    {"t,Auslenkung\n1,2\n", "'Auslenkung'; head one with any of: angle"},
    {"t,angle (deg)\n1,30deg\n", "rig.csv:2: under 'angle (deg)', '30deg' is not a plain"},
    {"t,angle\n1,2\nmean,2\n", "rig.csv:3: under 't', 'mean' is not a number"},
    {"t,angle\n1,2\n,2\n", "rig.csv:3: this row has no time"},
    {"t,angle\n1,2\n0,2\n", "rig.csv:3: the time goes back"},
    {"t,angle\n1700000000,2\n", "rig.csv:2: the time is 1.7e+09 s"},
    {"t,angle\n1,\"2\n", "rig.csv:2: "},
    {"PK\x03\x04", "save the sheet as CSV"},
};

START_TEST(what_is_unclear_is_refused_with_its_line)
{
    struct error error;
    ck_assert_ptr_null(load("damper", refused[_i][0], &error));
    ck_assert_msg(strstr(error.text, refused[_i][1]), "%s", error.text);
}
END_TEST

START_TEST(the_run_reaches_a_last_row_between_two_steps)
{
    struct measured *measured = load_bar("t,angle\n0,0\n1.001,0\n");
    struct setup setup = setup_default(&measured->scene);
    ck_assert_int_eq(measured_rows_within(&setup), 2);
    measured_free(measured);
}
END_TEST

START_TEST(a_gap_is_left_empty)
{
    struct measured *measured = load_bar("t,angle\n0,0\n0.1,1\n0.2,2\n0.3,3\n5,4\n");
    ck_assert_double_eq_tol(measured_at(&measured->data, 0, 0.25), 2.5, 1e-12);
    ck_assert_double_nan(measured_at(&measured->data, 0, 1));
    ck_assert_double_eq(measured_at(&measured->data, 0, 5), 4);
    ck_assert_double_nan(measured_at(&measured->data, 0, 6));
    measured_free(measured);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, a_known_offset_gives_that_misfit);
    tcase_add_test(cases, an_exact_solution_fits_at_its_own_value_alone);
    tcase_add_test(cases, a_run_that_blows_up_has_no_misfit);
    tcase_add_test(cases, every_scene_fits_its_own_output);
    tcase_add_loop_test(cases, a_table_reads_the_same_however_it_was_saved, 0, COUNT(alike));
    tcase_add_loop_test(cases, what_is_unclear_is_refused_with_its_line, 0, COUNT(refused));
    tcase_add_test(cases, the_run_reaches_a_last_row_between_two_steps);
    tcase_add_test(cases, a_gap_is_left_empty);
}
