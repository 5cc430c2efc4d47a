// The page that `show --format html` writes, in its three editions.
#include "base/mem.h"
#include "support/shell.h"
#include "support/shipped.h"
#include "support/suite.h"
#include "tutor/actions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ASSERT_HAS(text, part) ck_assert_msg(strstr(text, part), "no '%s'", part)
#define ASSERT_LACKS(text, part) \
    ck_assert_msg(!strstr(text, part), "has '%.100s'", strstr(text, part))

static struct course course;

static char *page_of(const char *arguments)
{
    struct shell_result result = shell_run("$MECHTUTOR show %s --format html", arguments);
    ck_assert_msg(result.status == 0, "%s", result.err);
    ASSERT_HAS(result.out, "</html>\n");
    return mem_string(result.out);
}

static char *page_of_text(const char *text, const char *options)
{
    FILE *file = fopen("a.md", "w");
    fputs(text, file);
    fclose(file);
    char *arguments = buf_format("a.md %s", options), *page = page_of(arguments);
    free(arguments);
    return page;
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part))
        count++;
    return count;
}

// A Why may quote one character of C, such as `=`, that is also a key.
static char *without_whys(const char *page)
{
    char *steps = mem_string(page);
    for (char *why = strstr(steps, "<aside>"); why; why = strstr(why, "<aside>"))
        memset(why, ' ', (size_t)(strstr(why, "</aside>") - why));
    return steps;
}

// The key has every word that the other editions have.
START_TEST(a_shipped_lesson_is_whole_and_names_no_key)
{
    char *arguments = buf_format("%s --answers", course.lessons[_i]->name),
         *page = page_of(arguments);
    ck_assert_int_eq(count_of(page, "<figure>"), course.lessons[_i]->step_count);
    char *steps = without_whys(page);
    for (enum action_id id = ACTION_NONE + 1; id < ACTION_COUNT; id++)
        for (int i = 0; *action_key(id, i).text; i++) {
            char code[32];
            snprintf(code, sizeof code, "<code>%s</code>", action_key(id, i).text);
            ASSERT_LACKS(action_key(id, i).text[1] ? page : steps, code);
        }
    static const char *const words[] = {"Press ", " press ", " key ",
                                        " key.",  " keys",   "<code>space"};
    for (int i = 0; i < COUNT(words); i++)
        ASSERT_LACKS(page, words[i]);
    free(arguments);
    free(steps);
    free(page);
}
END_TEST

static const char TASKS[] =
    "# T\n```lesson\nscene: damper\n```\n"
    "## Guess\n```simulation\nset: gravity=0 spin0=5 damping=2\nplot: spin\n"
    "measure: time_constant\n```\n"
    "```predict\nquestion: QUESTION\nchange: damping=7.25\nwatch: time_constant\n"
    "choice: LONGER\nwhen: now > before\nreply: REPLY\nchoice: SHORTER\nwhen: now < before\n"
    "explain: BECAUSE\n```\n### Why\nDEEPER\n"
    "## Match\n```simulation\nset: gravity=0 spin0=5 damping=2\nvary: damping\nplot: spin\n```\n"
    "```challenge\ntask: TASK\nmystery: damping=4.375\ngoal: abs(damping - mystery.damping) < 0.1\n"
    "label: GOAL\nhint: NUDGE\nexplain: MORAL\n```\n";

START_TEST(a_worksheet_gives_nothing_away)
{
    static const char *const secrets[] = {"DEEPER", "REPLY",  "BECAUSE", "NUDGE",   "MORAL",
                                          "Result", "Right:", "before",  "Solution"};
    char *page = page_of_text(TASKS, "--worksheet"), *body = strstr(page, "<body>");
    for (int i = 0; i < COUNT(secrets); i++)
        ASSERT_LACKS(body, secrets[i]);
    ASSERT_LACKS(body, "4.375");
    ASSERT_LACKS(body, "4.38");
    ASSERT_HAS(body, "QUESTION");
    ASSERT_HAS(body, "<li>SHORTER</li>");
    ASSERT_HAS(body, "<li>GOAL</li>");
    ASSERT_HAS(body, ">mystery<");
    ASSERT_HAS(body, "Why?");
    ASSERT_HAS(body, "Your working");
    free(page);
}
END_TEST

START_TEST(a_handout_shows_the_run_before_and_after)
{
    char *page = page_of_text(TASKS, "");
    ASSERT_HAS(page, "<th>damping</th><td>2</td><td>7.25</td>");
    ASSERT_HAS(page, "time constant fell from");
    ASSERT_HAS(page, "BECAUSE");
    ASSERT_HAS(page, "DEEPER");
    ASSERT_LACKS(page, "NUDGE");
    ASSERT_LACKS(page, "REPLY");
    free(page);
}
END_TEST

START_TEST(the_key_has_the_right_choice_the_replies_and_the_hints)
{
    char *page = page_of_text(TASKS, "--answers");
    ASSERT_HAS(page, "Right:</strong> SHORTER");
    ASSERT_HAS(page, "<li>LONGER<p>REPLY");
    ASSERT_HAS(page, "NUDGE");
    ASSERT_HAS(page, "damping = 4.375");
    ASSERT_HAS(page, "<li class=\"right\">GOAL");
    free(page);
}
END_TEST

START_TEST(a_lessons_text_stays_text)
{
    char *page =
        page_of_text("# </title><b>T\n\nA <i>summary</i>.\n\n## <b>S</b> & co\n\n"
                     "<script>x()</script>\n\n[go](javascript:x()) <https://example.org/a> "
                     "![a \"cat\"](https://example.org/cat.png) <img src=x> `<b>` $\\text{<b>}$\n\n"
                     "```c\n</pre><b>\n```\n\n| <b> |\n|--:|\n| *1* |\n\n3. > q\n\n"
                     "```simulation\nscene: damper\ntime: 0.1\n```\n",
                     "");
    static const char *const tags[] = {"<script", "<b>", "<i>", "<img", "<a ", "href", "cat.png"};
    for (int i = 0; i < COUNT(tags); i++)
        ASSERT_LACKS(page, tags[i]);
    ASSERT_HAS(page, "&lt;script&gt;x()&lt;/script&gt;");
    ASSERT_HAS(page, "go (javascript:x()) https://example.org/a [image: a &quot;cat&quot;]");
    ASSERT_HAS(page, "<pre>&lt;/pre&gt;&lt;b&gt;\n</pre>");
    ASSERT_HAS(page, "<td style=\"text-align: right\"><em>1</em></td>");
    ASSERT_HAS(page, "<ol start=\"3\"><li><blockquote><p>q</p>");
    free(page);
}
END_TEST

START_TEST(a_lesson_needs_no_scene)
{
    char *page = page_of_text("# T\n\n## Words\n\nPress `Right`. So:\n\n$$ E = m c^2 $$\n", "");
    ASSERT_HAS(page, "<p>So:</p>");
    ASSERT_HAS(page, "<math display=\"block\">");
    ASSERT_LACKS(page, "<svg");
    free(page);
}
END_TEST

START_TEST(one_step_can_be_written_in_seven_bits)
{
    char *page = page_of("damper 2 --ascii");
    ck_assert_int_eq(count_of(page, "<section>"), 1);
    ASSERT_HAS(page, "&#969;");
    for (const char *at = page; *at; at++)
        if (*at & 0x80)
            ck_abort_msg("%.20s", at);
    free(page);
}
END_TEST

static const char *const misuses[][2] = {
    {"--worksheet", "--worksheet needs --format html"},
    {"--format html --worksheet --answers", "not both"},
    {"--format pdf", "pdf"},
};

START_TEST(a_misuse_is_named)
{
    struct shell_result result = shell_run("$MECHTUTOR show damper %s", misuses[_i][0]);
    ck_assert_int_eq(result.status, 2);
    ASSERT_HAS(result.err, misuses[_i][1]);
}
END_TEST

void test_add_cases(TCase *cases)
{
    shipped_load(&course);
    tcase_add_loop_test(cases, a_shipped_lesson_is_whole_and_names_no_key, 0, course.count);
    tcase_add_test(cases, a_worksheet_gives_nothing_away);
    tcase_add_test(cases, a_handout_shows_the_run_before_and_after);
    tcase_add_test(cases, the_key_has_the_right_choice_the_replies_and_the_hints);
    tcase_add_test(cases, a_lessons_text_stays_text);
    tcase_add_test(cases, a_lesson_needs_no_scene);
    tcase_add_test(cases, one_step_can_be_written_in_seven_bits);
    tcase_add_loop_test(cases, a_misuse_is_named, 0, COUNT(misuses));
}
