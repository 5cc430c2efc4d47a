#include "base/mem.h"
#include "support/suite.h"
#include "typeset/prose.h"

static const struct {
    const char *text, *label;
    int width;
    bool unicode;
    const char *expected;
} cases_of_wrapping[] = {
    {"one two three", NULL, 7, true, "one two\nthree\n"},
    {"one two three", "- ", 8, true, "- one\n  two\n  three\n"},
    {"abcdefgh", NULL, 3, true, "abc\ndef\ngh\n"},
    {"wait 1.5 s", NULL, 9, true, "wait\n1.5 s\n"},
    {"日本語の文。次", NULL, 10, true, "日本語の\n文。次\n"},
    {"cafe\xCC\x81 noir", NULL, 9, true, "cafe\xCC\x81 noir\n"},
    {"**a** `n` $\\tau$ costs $5", NULL, 30, true, "a n τ costs $5\n"},
    {"&omega; θ₁", NULL, 30, false, "omega theta1\n"},
    {"Größe $\\tau$", NULL, 30, false, "Grosse tau\n"},
};

START_TEST(prose_wraps_by_display_width)
{
    struct prose prose = {.text = cases_of_wrapping[_i].text, .label = cases_of_wrapping[_i].label};
    struct grid grid =
        prose_typeset(prose, cases_of_wrapping[_i].width, cases_of_wrapping[_i].unicode);
    struct buf text = {0};
    grid_print(grid, &text);
    ck_assert_str_eq(text.data, cases_of_wrapping[_i].expected);
    buf_free(&text);
    grid_free(&grid);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, prose_wraps_by_display_width, 0, COUNT(cases_of_wrapping));
}
