#include "base/mem.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/quote.h"
#include "base/text.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *text;
    double value;
} numbers[] = {
    {"0,5", 0.5},           {".5", 0.5},      {"1e-3", 0.001},
    {"1/60", 1.0 / 60},     {"0,125", 0.125}, {"30deg", M_PI / 6},
    {"90°", M_PI / 2},      {"−2", -2},       {" 1,25 ", 1.25},
    {"1000,125", 1000.125},
};

START_TEST(numbers_read_as_people_type_them)
{
    double value = NAN;
    struct error error;
    ck_assert(number_parse(numbers[_i].text, true, &value, &error));
    ck_assert_double_eq_tol(value, numbers[_i].value, 1e-15);
}
END_TEST

static const char *const refusals[][2] = {
    {"1,000", "ambiguous"},   {"", "not a number"},   {"nan", "not a number"},   {"1/0", "zero"},
    {"0x10", "not a number"}, {"1e999", "too large"}, {"30deg", "not an angle"},
};

START_TEST(a_refused_number_says_why)
{
    double value;
    struct error error;
    ck_assert(!number_parse(refusals[_i][0], false, &value, &error));
    ck_assert_ptr_nonnull(strstr(error.text, refusals[_i][1]));
}
END_TEST

START_TEST(numbers_print_short_or_exact)
{
    struct number_text printed[] = {number_short(14167), number_short(-0.0), number_short(1.234e-7),
                                    number_short(NAN), number_exact(1.0 / 60)};
    ck_assert_str_eq(printed[0].text, "14167");
    ck_assert_str_eq(printed[1].text, "0");
    ck_assert_str_eq(printed[2].text, "1.23e-7");
    ck_assert_str_eq(printed[3].text, "-");
    ck_assert(strtod(printed[4].text, NULL) == 1.0 / 60);
}
END_TEST

START_TEST(width_is_counted_in_cells)
{
    ck_assert_int_eq(text_width("τ=é"), 3);
    ck_assert_int_eq(text_width("日本"), 4);
    ck_assert_int_eq(text_width("e\xCC\x81"), 1);
}
END_TEST

START_TEST(controls_and_bad_bytes_are_made_harmless)
{
    struct buf safe = {0};
    text_add_safe(&safe, "a\033[2J\xC2\x9B\xFF\né");
    ck_assert_str_eq(safe.data, "a?[2J???é");
    buf_free(&safe);
}
END_TEST

START_TEST(text_stays_text_in_csv_and_json)
{
    char *written = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&written, &length);
    quote_csv_text(out, "=A(\"1\",2)");
    quote_json_text(out, "\"\033\n");
    quote_json_number(out, NAN);
    fclose(out);
    ck_assert_str_eq(written, "\"'=A(\"\"1\"\",2)\"\"\\\"\\u001b\\n\"null");
    free(written);
}
END_TEST

START_TEST(a_mistyped_name_gets_the_nearest)
{
    const char *const names[] = {"kp", "damping", "air_drag", NULL};
    struct error error;
    ck_assert_int_eq(nearest_find(names, "Damping", "parameter", &error), 1);
    ck_assert_int_eq(nearest_find(names, "drag", "parameter", &error), -1);
    ck_assert_str_eq(error.text, "unknown parameter 'drag'; the nearest is 'air_drag'");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, numbers_read_as_people_type_them, 0, COUNT(numbers));
    tcase_add_loop_test(cases, a_refused_number_says_why, 0, COUNT(refusals));
    tcase_add_test(cases, numbers_print_short_or_exact);
    tcase_add_test(cases, width_is_counted_in_cells);
    tcase_add_test(cases, controls_and_bad_bytes_are_made_harmless);
    tcase_add_test(cases, text_stays_text_in_csv_and_json);
    tcase_add_test(cases, a_mistyped_name_gets_the_nearest);
}
