// Sentences about keys, reworded for paper.
#include "base/mem.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

// Code is written in backticks on both sides. The arrows change `damping`.
static const char *const sentences[][2] = {
    {"Press `Right` twice for more.", "Raise `damping` for more."},
    {"Hold `Left` until it swings.", "Lower `damping` until it swings."},
    {"Press `Right` to raise `spin0`, and `Left` to lower it.", "Raise `spin0`, and lower it."},
    {"Press `=`, type `1.65` and `Enter`, to slow it.", "Set `damping` to `1.65`, to slow it."},
    {"Take `spin0` to 0 and press `Enter`.", "Take `spin0` to 0 and keep that."},
    {"Raise `spin0` and press `n`.", "Raise `spin0`."},
    {"Press `v` to **sweep** it.", "<strong>Sweep</strong> it."},
    {"Move it with `w` `a` `s` `d`, and watch.", "Move it, and watch."},
    {"Change it with the arrow keys.", "Change it."},
    {"`Space` pauses: is it at 0.37?", "Is it at 0.37?"},
    {"It is small; key `=` types a value.", "It is small."},
    {"Look. `Enter` keeps it, as the **baseline**. Think!", "Look. <strong></strong>Think!"},
    {"Look **here, and press `n`** now.", "Look <strong>here</strong>."},
    {"Guess, then press `1` or `2`.", "Guess."},
    {"Key `c` shows the C, and `e` lets you write it.", ""},
    {"Compute with `x` in Python, then press `n`.", "Compute with `x` in Python."},
    // These name no key.
    {"The matrix `A` shows the coupling.", "The matrix `A` shows the coupling."},
    {"`c` shows the drag.", "`c` shows the drag."},
    {"Type `x = 3` into the cell.", "Type `x = 3` into the cell."},
    {"Hold `x` fixed.", "Hold `x` fixed."},
    {"The `Left` column is time.", "The `Left` column is time."},
    {"`x` is the place, and grows with `k`.", "`x` is the place, and grows with `k`."},
    {"The key idea: press on `2` sides.", "The key idea: press on `2` sides."},
    {"Each `>` is a step, e.g. at 1.5 s.", "Each `&gt;` is a step, e.g. at 1.5 s."},
};

START_TEST(a_key_becomes_words_or_is_left_out)
{
    FILE *file = fopen("a.md", "w");
    fprintf(file, "## A\n%s\n```simulation\nscene: damper\nvary: damping spin0\ntime: 0.1\n```\n",
            sentences[_i][0]);
    fclose(file);
    const char *got =
        shell_run("$MECHTUTOR show a.md --format html | sed -n '/<section/,$p' | "
                  "sed -n 's,</\\?code>,`,g; s,^<p>\\(.*\\)</p>$,\\1,p' | tr -d '\\n'; "
                  "$MECHTUTOR show a.md >/dev/null || echo failed")
            .out;
    ck_assert_str_eq(got, sentences[_i][1]);
}
END_TEST

START_TEST(what_was_changed_is_counted_and_listed)
{
    FILE *file = fopen("a.md", "w");
    fputs("## A\nLook. Press `n` to go **on**.\n## B\nThe matrix `A` shows it.\n", file);
    fclose(file);
    struct shell_result result = shell_run("$MECHTUTOR show a.md --format html");
    ck_assert_int_eq(result.status, 0);
    ck_assert_ptr_nonnull(strstr(result.err, "note: 1 sentence about keys"));
    result = shell_run("$MECHTUTOR show a.md --format html --list-reworded");
    ck_assert_ptr_nonnull(strstr(result.err, "step 1: Press `n` to go on\n"));
    ck_assert_str_eq(shell_run("$MECHTUTOR show a.md 2 --format html").err, "");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, what_was_changed_is_counted_and_listed);
    tcase_add_loop_test(cases, a_key_becomes_words_or_is_left_out, 0, COUNT(sentences));
}
