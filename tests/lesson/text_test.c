// Markdown as the learner sees it. The expected forms follow CommonMark 0.31 and its tables.
#include "base/mem.h"
#include "lesson/sample.h"
#include "support/suite.h"
#include "tutor/page.h"

#include <stdlib.h>

enum { WIDTH = 24 };

static struct buf shown;

// The first step's text in cells or as lines. It has no scene, so its equations have no numbers.
static const char *show(const char *text, bool linear, enum role only)
{
    char *file = buf_format("```lesson\nscene: none\n```\n## A\n%s", text);
    struct lesson *lesson = sample_lesson(file);
    struct live live = {.step = lesson->steps, .setup = &lesson->steps->setup};
    struct page page = {0};
    page_add_markdown(&page, &lesson->steps->text);
    int news;
    struct grid grid = page_typeset(&page, &live, (struct tex_style){false, WIDTH}, &news);
    for (int i = 0; only != ROLE_COUNT && i < grid.width * grid.height; i++)
        grid.cells[i].glyph = grid.cells[i].role == only ? grid.cells[i].glyph : ' ';
    buf_clear(&shown);
    if (linear)
        page_add_linear(&shown, &page, 0, &live, true);
    else
        grid_print(grid, &shown);
    grid_free(&grid);
    page_free(&page);
    lesson_free(lesson);
    free(file);
    return buf_text(&shown);
}

static const char *const spans[][2] = {
    {"`<!--` a\n\nb\n\nc `-->`", "<!-- a\n\nb\n\nc -->\n"},
    {"a <!-- $x\n\n```\n``` --> b", "a b\n"},
    {"`$\\tau$` $\\tau$ \\(\\tau\\)", "$\\tau$ τ τ\n"},
    {"2 ** 3 ** 2, 2*x*y", "2 ** 3 ** 2, 2*x*y\n"},
    {"*a* _b_ ***c*** k\\_p k_p", "a b c k_p k_p\n"},
    {"$5 or $12, $5/$12, $5 for $\\tau$", "$5 or $12, $5/$12, $5 for τ\n"},
    {"5$ or 12$", "5$ or 12$\n"},
    {"_$a_{1}$_ and $c_{2}$", "a₁ and c₂\n"},
    {"\\[1\\] and \\[sic\\]", "[1] and [sic]\n"},
    {"30&deg; &#x3C9; &lt;&amp;amp; &nosuch; &#27;", "30° ω <&amp; &nosuch; ?\n"},
    {"[a](http://b.example/$c$) <http://d.example>", "a (http://b.example/$c$) http://d.example\n"},
    {"[a][b]\n\n[b]: /c", "a (/c)\n"},
    {"![A *bar*](bar.png)", "[Image: A bar]\n"},
    {"<b>a</b> <script>", "<b>a</b> <script>\n"},
    {"a\\\nb<br>c\nd", "a\nb\nc d\n"},
    {"| a | $\\tau$ |\n|-|-|\n| **1** | 2 |\n| 3 | 4 |", "a: 1; τ: 2\na: 3; τ: 4\n"},
    {"> - a\n> - b", "> - a\n> - b\n"},
};

START_TEST(text_reads_as_lines)
{
    ck_assert_str_eq(show(spans[_i][0], true, ROLE_COUNT), spans[_i][1]);
}
END_TEST

static const char *const blocks[][2] = {
    {"- a\n  - b is long enough to be wrapped\n- c",
     "- a\n  - b is long enough to\n    be wrapped\n- c\n"},
    {"1. a\n1. b\n1. c", "1. a\n2. b\n3. c\n"},
    {"+ a\n+ b\n+\n", "- a\n- b\n-\n"},
    {"1. a\n   $$ x = y $$\n2. b", "1. a\n\n   x = y\n\n2. b\n"},
    {"1. a\n$$ x = y $$\n1. b", "1. a\n\n   x = y\n\n2. b\n"},
    {"> a\n>\n> $$\n> x = y\n> $$", "> a\n>\n> x = y\n"},
    {"a\n\n    b  $c$\n      d", "a\n\nb  $c$\n  d\n"},
    {"a\n\n    ## code", "a\n\n## code\n"},
    {"~~~\n$$ <!--\n~~~", "$$ <!--\n"},
    {"### a ###\nb", "a\n\nb\n"},
    {"a | b\n--|--:\n$|x|$ | **100**", "a      b\n---  ---\n|x|  100\n"},
    {"a | b\n-|-\nc | these words have to be wrapped",
     "a  b\n-  ---------------------\nc  these words have to\n   be wrapped\n"},
    {"a | b\n-|-\ncounterclockwise | acceleration", "a: counterclockwise\nb: acceleration\n"},
    {"$$\nx = y\n+ z\n\n- 1 % less\n$$", "x = y + z - 1\n"},
    {"a $$x = y$$ b", "a\n\nx = y\n\nb\n"},
    {"```math\nx = y\n```", "x = y\n"},
    {"\\[ x = y \\]", "x = y\n"},
    {"\\begin{equation*}\nx = y\n\\end{equation*}", "x = y\n"},
    // What the first format read, and CommonMark would not.
    {"• a\n– b", "- a\n- b\n"},
    {"a\n| b | c |\n| d | e |\nf", "a\n\n| b | c |\n| d | e |\n\nf\n"},
    {"a\n| b |\n|---|\n| c |\nd", "a\n\nb\n-\nc\n\nd\n"},
    {"- a\n$$ x = y $$\nb", "- a\n\nx = y\n\nb\n"},
    {"###a\n#3 is next", "a\n\n#3 is next\n"},
};

START_TEST(blocks_are_set_in_cells)
{
    ck_assert_str_eq(show(blocks[_i][0], false, ROLE_COUNT), blocks[_i][1]);
}
END_TEST

START_TEST(marks_become_looks)
{
    const char *text = "a *b* **c** `d`";
    ck_assert_str_eq(show(text, false, ROLE_EMPHASIS), "  b\n");
    ck_assert_str_eq(show(text, false, ROLE_STRONG), "    c\n");
    ck_assert_str_eq(show(text, false, ROLE_KEY), "      d\n");
    ck_assert_str_eq(show("a | b\n-|-\nc | **d**", false, ROLE_STRONG), "a  b\n\n   d\n");
}
END_TEST

START_TEST(every_kind_of_heading_starts_a_step)
{
    struct lesson *lesson = sample_lesson("---\ntitle: x\n---\nThe *title*\n===\n\nOne\n---\n"
                                          "## Two ##\n##Three\n## The $\\tau$ of **it**\n");
    ck_assert_str_eq(lesson->title, "The title");
    static const char *const steps[][2] = {
        {"One", "one"}, {"Two", "two"}, {"Three", "three"}, {"The τ of it", "the-tau-of-it"}};
    ck_assert_int_eq(lesson->step_count, COUNT(steps));
    for (int i = 0; i < COUNT(steps); i++) {
        ck_assert_str_eq(lesson->steps[i].title, steps[i][0]);
        ck_assert_str_eq(lesson->steps[i].name, steps[i][1]);
    }
    lesson_free(lesson);
}
END_TEST

static const char *const placed[] = {
    "    ```simulation\n    time: 3\n    ```",
    "a\n    ```simulation\ntime: 3\n      ```\nb",
    "- a\n  ```simulation\n  time: 3\n  ```",
    "```simulation <!-- a -->\n<!-- time: 1\n-->\ntime: 3 <!-- s -->\n```",
    "<!--\n```simulation\ntime: 1\n```\n-->\n~~~simulation\ntime: 3\n~~~",
};

START_TEST(a_block_of_keys_runs_wherever_it_stands)
{
    char *file = buf_format("## A\n%s", placed[_i]);
    struct lesson *lesson = sample_lesson(file);
    ck_assert_double_eq(lesson->steps->setup.duration, 3);
    lesson_free(lesson);
    free(file);
}
END_TEST

static const char *const mistakes[][2] = {
    {"## A\n<!--\n\n-->\n$$\na\n$$\n- b\n  > c\n  > $x^$", "10: in $x^$"},
    {"## A\n\n> ```math\n> x^\n> ```", "3: "},
    {"## A\n\n```\n```\n\n```c\n\na", "6: this block has no closing"},
    {"## A\n\n\\[\na\n## B", "3: this equation has no closing \\]"},
    {"## A\nb\n\n##\n", "4: this heading has no words"},
    {"## A\n\n    ## B", "indented by four spaces"},
    {"## A\n- b\n  ## C", "starts no step"},
    {"## A\n>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>> a", "limit of 36 levels"},
    {"## A\n" SIMULATION("scene: none\nvary: damping"), "1: this step has no scene"},
    {"## A\n" SIMULATION("scene: none") PREDICT("question: Q"), "1: this step has no scene"},
};

START_TEST(mistakes_are_reported_at_their_line)
{
    sample_assert_has(sample_lint(mistakes[_i][0], false), mistakes[_i][1]);
}
END_TEST

START_TEST(a_step_of_text_does_not_end_the_scene)
{
    const char *text = "## A\nWords.\n" SIMULATION("scene: none");
    ck_assert_str_eq(sample_lint(text, true), "");
    struct lesson *lesson = sample_lesson("## A\n" SIMULATION("scene: none") "## B\n");
    ck_assert(!step_has_scene(&lesson->steps[0]));
    ck_assert_str_eq(lesson->steps[1].setup.scene->name, "damper");
    lesson_free(lesson);
}
END_TEST

// The program's own messages, and the values of keys.
static const char *const lines[] = {"1. a", "- a", "# a", "> 5", "    a ", "---", "", "a <!-- b"};

START_TEST(a_line_of_spans_starts_no_block)
{
    buf_clear(&shown);
    prose_add_linear(&shown, (struct prose){.text = lines[_i]}, true);
    ck_assert_str_eq(buf_text(&shown), lines[_i]);
}
END_TEST

START_TEST(an_escaped_bar_in_code_is_a_bar_only_in_a_table)
{
    sample_assert_has(show("| h |\n|---|\n| `a\\|b` |\n", true, ROLE_COUNT), "a|b");
    sample_assert_has(show("`a\\|b`", true, ROLE_COUNT), "a\\|b");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, an_escaped_bar_in_code_is_a_bar_only_in_a_table);
    tcase_add_loop_test(cases, text_reads_as_lines, 0, COUNT(spans));
    tcase_add_loop_test(cases, blocks_are_set_in_cells, 0, COUNT(blocks));
    tcase_add_test(cases, marks_become_looks);
    tcase_add_test(cases, every_kind_of_heading_starts_a_step);
    tcase_add_loop_test(cases, a_block_of_keys_runs_wherever_it_stands, 0, COUNT(placed));
    tcase_add_loop_test(cases, mistakes_are_reported_at_their_line, 0, COUNT(mistakes));
    tcase_add_test(cases, a_step_of_text_does_not_end_the_scene);
    tcase_add_loop_test(cases, a_line_of_spans_starts_no_block, 0, COUNT(lines));
}
