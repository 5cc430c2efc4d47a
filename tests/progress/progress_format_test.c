#include "base/file.h"
#include "base/mem.h"
#include "progress/format.h"
#include "support/random.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define HEADER "mechtutor-progress 1\n"

static struct facts parsed(const char *text)
{
    struct facts facts = {0};
    struct error error;
    ck_assert_msg(progress_parse(text, strlen(text), &facts, &error) == PROGRESS_SOUND, "%s",
                  error.text);
    facts_sort(&facts);
    return facts;
}

static void assert_fact(const struct facts *facts, const char *lesson, const char *step,
                        const char *name, const char *value)
{
    ck_assert_str_eq(facts_get(facts, (struct fact_key){lesson, step, name}), value);
}

// Every later release must pass this with the file unchanged.
START_TEST(a_version_1_file_opens)
{
    char *path = buf_format("%s/tests/progress/progress-v1.txt", getenv("MECHTUTOR_DATA"));
    struct buf text = {0};
    struct error error;
    ck_assert_msg(file_read(path, PROGRESS_MAX_BYTES, &text, &error), "%s", error.text);
    struct facts facts = parsed(text.data);
    ck_assert_int_eq(facts.count, 7);
    assert_fact(&facts, "", "", "lesson", "damper");
    assert_fact(&facts, "damper", "", "place", "clamp");
    assert_fact(&facts, "damper", "clamp", "answer", "It rises by 50%, to π");
    assert_fact(&facts, "damper", "clamp", "kept", "damping=2 gravity=0");
    assert_fact(&facts, "my lesson", "-", "note", " two\nlines ");
    facts_free(&facts);
    buf_free(&text);
    free(path);
}
END_TEST

START_TEST(what_an_editor_does_is_not_damage)
{
    struct facts facts = parsed("\xEF\xBB\xBF\r\nmechtutor-progress 1 \r\n\r\n"
                                "arm ik hints 1\r\narm\tik  hints 2 \r\n arm ik seen yes");
    ck_assert_int_eq(facts.count, 2);
    assert_fact(&facts, "arm", "ik", "hints", "2");
    assert_fact(&facts, "arm", "ik", "seen", "yes");
    facts_free(&facts);
}
END_TEST

static const struct {
    const char *text;
    enum progress_verdict verdict;
    const char *cause;
} unsound[] = {
    {"", PROGRESS_DAMAGED, "empty"},
    {"arm ik seen yes\n", PROGRESS_DAMAGED, "line 1"},
    {"mechtutor-progress 0\n", PROGRESS_DAMAGED, "line 1"},
    {HEADER "arm ik seen yes\narm ik hin", PROGRESS_DAMAGED, "line 3"},
    {HEADER "arm ik seen 5%\n", PROGRESS_DAMAGED, "line 2: a %"},
    {HEADER "arm ik seen %00\n", PROGRESS_DAMAGED, "line 2: a %"},
    {HEADER "arm ik seen \x1b\n", PROGRESS_DAMAGED, "control character"},
    {"mechtutor-progress 2 packed\n\x01\x02", PROGRESS_NEWER, "version 2"},
};

START_TEST(an_unsound_file_gives_no_facts_and_a_cause)
{
    struct facts facts = {0};
    struct error error;
    const char *text = unsound[_i].text;
    ck_assert_int_eq(progress_parse(text, strlen(text), &facts, &error), unsound[_i].verdict);
    ck_assert_int_eq(facts.count, 0);
    ck_assert_msg(strstr(error.text, unsound[_i].cause), "%s", error.text);
}
END_TEST

START_TEST(any_text_comes_back_as_it_went_in)
{
    static const char bytes[] = "a -%2\t\r\n\x1b\x7f\xc3\xa9\xff";
    uint64_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        char fields[4][6] = {0};
        for (int field = 0; field < 4; field++)
            for (int j = (field == 3) + random_below(&seed, 5); j-- > 0;)
                fields[field][j] = bytes[random_below(&seed, COUNT(bytes) - 1)];
        struct facts written = {0};
        struct buf text = {0};
        facts_put(&written, (struct fact_key){fields[0], fields[1], fields[2]}, fields[3]);
        progress_print(&written, &text);
        struct facts read = parsed(text.data);
        assert_fact(&read, fields[0], fields[1], fields[2], fields[3]);
        facts_free(&written);
        facts_free(&read);
        buf_free(&text);
    }
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, a_version_1_file_opens);
    tcase_add_test(cases, what_an_editor_does_is_not_damage);
    tcase_add_loop_test(cases, an_unsound_file_gives_no_facts_and_a_cause, 0, COUNT(unsound));
    tcase_add_test(cases, any_text_comes_back_as_it_went_in);
}
