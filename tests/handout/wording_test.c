// Sentences about keys, reworded for paper.
#include "base/mem.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdio.h>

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
    {"It is small; `=` types a value.", "It is small."},
    {"Look. `Enter` keeps it, as the **baseline**. Think!", "Look. <strong></strong>Think!"},
    {"Look **here, and press `n`** now.", "Look <strong>here</strong>."},
    {"Guess, then press `1` or `2`.", "Guess."},
    {"`c` shows the C, and `e` lets you write it.", ""},
    // These name no key.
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

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_key_becomes_words_or_is_left_out, 0, COUNT(sentences));
}
