#include "base/file.h"
#include "base/paths.h"
#include "sim/sim.h"
#include "support/runs.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COLUMNS = 8, MOST_ROWS = 200 };

struct table {
    struct buf text;
    char *cells[MOST_ROWS][MOST_COLUMNS];
    int rows;
};

static struct table cases_csv, missile_csv, droplet_csv;

static void load(struct table *table, const char *name)
{
    char *path = paths_data(name);
    struct error error;
    if (!file_read(path, 1 << 20, &table->text, &error))
        abort();
    free(path);
    char *rest = NULL;
    for (char *line = strtok_r(table->text.data, "\r\n", &rest); line;
         line = strtok_r(NULL, "\r\n", &rest), table->rows++)
        for (int column = 0; line && column < MOST_COLUMNS; column++)
            table->cells[table->rows][column] = strsep(&line, ",");
}

START_TEST(every_reference_case_holds)
{
    enum { SCENE, SETTINGS, TIME, QUANTITY, EXPECTED, TOLERANCE };
    char **row = cases_csv.cells[_i];
    struct run run = runs_do(row[SCENE], row[SETTINGS], strtod(row[TIME], NULL));
    bool is_status = strcmp(row[QUANTITY], "status") == 0;
    ck_assert_str_eq(run.outcome.diverged ? "diverged" : "ok", is_status ? row[EXPECTED] : "ok");
    if (is_status)
        return;
    double got = runs_value(run, row[QUANTITY]);
    ck_assert_msg(fabs(got - strtod(row[EXPECTED], NULL)) <= strtod(row[TOLERANCE], NULL),
                  "%s %s: %s is %.9g, not %s", row[SCENE], row[SETTINGS], row[QUANTITY], got,
                  row[EXPECTED]);
}
END_TEST

START_TEST(the_recipes_match_matter_js_step_by_step)
{
    const struct table *trace = _i ? &droplet_csv : &missile_csv;
    struct setup setup = runs_setup(_i ? "archerfish" : "missile", "recipe", 10);
    struct sim *sim = sim_new(&setup);
    ck_assert_int_gt(trace->rows, 40);
    for (int row = 1; row < trace->rows; row++, sim_step(sim)) {
        double signals[SCENE_MAX_VALUES];
        sim_read(sim, signals);
        ck_assert_double_eq_tol(sim->time, strtod(trace->cells[row][0], NULL), 1e-6);
        for (int column = 1; trace->cells[0][column]; column++) {
            struct error error;
            int signal = scene_index(setup.scene, KIND_SIGNAL, trace->cells[0][column], &error);
            ck_assert_int_ge(signal, 0);
            ck_assert_double_eq_tol(signals[signal], strtod(trace->cells[row][column], NULL), 1e-6);
        }
    }
    sim_free(sim);
}
END_TEST

// The nearest point lies between two rows, a little nearer than the 1.507 m of the nearest row.
START_TEST(the_missile_recipe_misses_by_as_much_as_in_matter_js)
{
    double closest = INFINITY;
    vec2 last = {-4, 2};
    for (int row = 2; row < missile_csv.rows; row++) {
        vec2 next = {strtod(missile_csv.cells[row][1], NULL) - 4,
                     strtod(missile_csv.cells[row][2], NULL) + 2};
        for (int i = 0; i <= 1000; i++)
            closest = fmin(closest, hypot(last.x + (next.x - last.x) * i / 1000,
                                          last.y + (next.y - last.y) * i / 1000));
        last = next;
    }
    ck_assert_double_eq_tol(runs_value(runs_do("missile", "recipe", 20), "closest"), closest, 1e-6);
}
END_TEST

void test_add_cases(TCase *cases)
{
    load(&cases_csv, "data/reference/cases.csv");
    load(&missile_csv, "data/reference/matter-missile.csv");
    load(&droplet_csv, "data/reference/matter-droplet.csv");
    tcase_add_loop_test(cases, every_reference_case_holds, 1, cases_csv.rows);
    tcase_add_loop_test(cases, the_recipes_match_matter_js_step_by_step, 0, 2);
    tcase_add_test(cases, the_missile_recipe_misses_by_as_much_as_in_matter_js);
}
