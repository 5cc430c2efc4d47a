// answers.txt, as students type and save it.
#include "base/file.h"
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/assignment/answers.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static const struct answer_form bar = {"bar", "N m s", {0.95, 6.3}};

static struct verdict read_saved(const char *text, const struct answer_form *form, double *value)
{
    struct error error;
    struct verdict verdict;
    ck_assert(file_create(ANSWERS_FILE, text, strlen(text), &error));
    char *read = answers_read(ANSWERS_FILE, &verdict);
    ck_assert_msg(read, "%s", verdict.report);
    verdict = answers_find(read, form, value);
    free(read);
    return verdict;
}

static const char *const spellings[] = {
    "bar: 3.25",
    "bar:3,25\n",
    "\uFEFFBAR : 3.25\r\n",
    "drop: 1\rbar:\t3.25\r",
    "bar = 3.25",
    "bar 3.25",
    "bar:\u00A03.25",
    "bar:\2403,25 N\xB7m\xB7s",
    "bar: 3.25 N m s",
    "bar: 3.25Nms",
    "bar: 3.25 nms/rad",
    "bar: 3.25 [N*m*s].",
    "bar: 3250 mN m s",
    "bar: c = 3.25",
    "bar: damping=3.25",
    "bar: \u2248 3.25",
    "bar: about 3.25.",
    "bar: 3.25 \u00B1 0.1 N m s",
    "bar: 3.25 +/- 0,1",
    "bar: 325e-2",
    "bar: 13/4",
    "bar: 3,250",
    "- **bar:** `3.25`",
    "data/bar.csv: 3.25",
    "bar: 3.25 # was 4",
    "bar: 3.25 // was 4",
    "# bar: 4\nbar2: 5\nbar_x: 5\nbar-1: 5\nbar is hard\nbar: 3.25",
    "bar: \n\n3.25\n",
    "bar: \nbar: 3.25\nbar: 3.250",
};

START_TEST(every_spelling_gives_the_same_value)
{
    double value = 0;
    struct verdict verdict = read_saved(spellings[_i], &bar, &value);
    ck_assert_msg(verdict.standing == STANDING_PASSED, "%s: %s", spellings[_i], verdict.report);
    ck_assert_double_eq_tol(value, 3.25, 1e-12);
}
END_TEST

static const struct {
    const char *text;
    struct answer_form form;
    double value;
} in_units[] = {
    {"x: 30\xB0", {"x", "rad", {0, 1}}, M_PI / 6},
    {"x: \u22120.5 rad", {"x", "rad", {-1, 1}}, -0.5},
    {"x: \u20130.5", {"x", "rad", {-1, 1}}, -0.5},
    {"x: 32 cm", {"x", "m", {0, 1}}, 0.32},
    {"x: 9,81 m/s\u00B2", {"x", "m/s^2", {1, 20}}, 9.81},
    {"x: 9.81 m s^-2", {"x", "m/s^2", {1, 20}}, 9.81},
    {"x: 0.6/s", {"x", "1/s", {0, 1}}, 0.6},
    {"x: 0.6 1/s", {"x", "1/s", {0, 1}}, 0.6},
    {"x: 1,250", {"x", "", {500, 5000}}, 1250},
};

START_TEST(a_unit_is_converted)
{
    double value = 0;
    struct verdict verdict = read_saved(in_units[_i].text, &in_units[_i].form, &value);
    ck_assert_msg(verdict.standing == STANDING_PASSED, "%s", verdict.report);
    ck_assert_double_eq_tol(value, in_units[_i].value, 1e-12);
}
END_TEST

static const struct {
    const char *text, *said;
    enum mark_status standing;
} unclear[] = {
    {"bar: 3.2 or 3.3", "line 1, for bar: '3.2 or 3.3' is ambiguous", STANDING_BROKEN},
    {"bar: 3-4", "ambiguous", STANDING_BROKEN},
    {"bar: 3, 2", "ambiguous", STANDING_BROKEN},
    {"bar: 3.2 kg", "in N m s", STANDING_BROKEN},
    {"bar: c = 3.2, I = 1.6", "ambiguous", STANDING_BROKEN},
    {"bar: 3.2.1", "not a number", STANDING_BROKEN},
    {"bar: nan", "not a number", STANDING_BROKEN},
    {"bar: 1e999", "too large", STANDING_BROKEN},
    {"bar: 3\n\nbar: 4", "line 3, for bar: line 1 gives another", STANDING_BROKEN},
    {"bar: 32", "outside", STANDING_WRONG},
    {"bar: -3", "outside", STANDING_WRONG},
    {"bar:\ndrop:\n3", "no answer for bar", STANDING_UNTOUCHED},
    {"damping: 3", "starts with 'bar:'", STANDING_UNTOUCHED},
    {"", "no answer", STANDING_UNTOUCHED},
};

START_TEST(what_is_unclear_is_named_and_not_guessed)
{
    double value = 0;
    struct verdict verdict = read_saved(unclear[_i].text, &bar, &value);
    ck_assert_int_eq(verdict.standing, unclear[_i].standing);
    ASSERT_HAS(verdict.report, unclear[_i].said);
}
END_TEST

START_TEST(a_comma_is_ambiguous_if_the_range_allows_both_readings)
{
    double value = 0;
    ASSERT_HAS(read_saved("x: 1,250", &(struct answer_form){"x", "", {1, 5000}}, &value).report,
               "decimals or thousands");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, every_spelling_gives_the_same_value, 0, COUNT(spellings));
    tcase_add_loop_test(cases, a_unit_is_converted, 0, COUNT(in_units));
    tcase_add_loop_test(cases, what_is_unclear_is_named_and_not_guessed, 0, COUNT(unclear));
    tcase_add_test(cases, a_comma_is_ambiguous_if_the_range_allows_both_readings);
}
