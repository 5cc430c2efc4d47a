// The table of actions agrees with itself, with both front ends and with the guide.
#include "base/mem.h"
#include "support/shell.h"
#include "support/stage.h"
#include "support/suite.h"
#include "tui/bindings.h"

#include <stdlib.h>
#include <string.h>

#define PLAIN "| $MECHTUTOR open \"$MECHTUTOR_DATA/tests/tui/sample.md\" --plain --ascii"

START_TEST(each_key_and_name_leads_to_its_own_action)
{
    enum action_id id = (enum action_id)_i;
    struct request request;
    struct error error;
    ck_assert_msg(request_parse(action_table[id].name, &request, &error), "%s", error.text);
    ck_assert_int_eq(request.id, id);
    ck_assert_str_ne(action_key(id, 0).text, "");
    for (int k = 0; *action_key(id, k).text; k++) {
        struct key_name key = action_key(id, k);
        ck_assert_msg(bindings_request(bindings_key(key.text)).id == id,
                      "%s is bound twice, or is no key", key.text);
        ck_assert(request_parse(key.text, &request, &error));
        ck_assert_int_eq(request.id, id);
    }
}
END_TEST

START_TEST(each_action_is_handled_on_the_screen)
{
    enum action_id id = (enum action_id)_i;
    stage_open_sample(0);
    ck_assert_msg(app_act(&stage, request_of(id)), "%s is not handled", action_table[id].name);
    stage_screen();
    stage_close();
}
END_TEST

// With nothing to read, plain mode prints a prompt and a newline; an action adds to that.
START_TEST(each_action_answers_in_plain_mode)
{
    size_t bare = strlen(shell_run("echo n " PLAIN " 1").out);
    struct shell_result result =
        shell_run("rm -r mechtutor; printf 'n\\n%s\\n' " PLAIN " 1", action_table[_i].name);
    ck_assert_int_eq(result.status, 0);
    const char *reply = result.out + bare - strlen("> \n");
    if (_i == ACTION_QUIT)
        ck_assert_str_eq(reply, "> \n");
    else
        ck_assert_msg(strlen(reply) > strlen("> \n> \n") && !strstr(reply, "not a command"),
                      "%s: %s", action_table[_i].name, reply);
}
END_TEST

START_TEST(what_is_forbidden_is_refused_and_not_offered)
{
    enum action_id id = (enum action_id)_i;
    const char *why = action_table[id].restricted;
    struct options options = {.restricted = true};
    ck_assert(!action_forbidden(id, &(struct options){0}));
    ck_assert(action_forbidden(id, &options) == (why != NULL));
    if (!why)
        return;
    shell_run("cp \"$MECHTUTOR_DATA/tests/tui/sample.md\" own.md");
    stage_open("own.md", 0, options);
    stage_type(action_key(id, 0).text);
    ASSERT_SHOWS(why);
    stage_type("?");
    if (action_table[id].help)
        ASSERT_HIDES(action_table[id].help);
    stage_close();
    ck_assert(
        strstr(shell_run("echo '%s' " PLAIN " --restricted", action_table[id].name).out, why));
    ck_assert_str_eq(shell_run("find . -name '*.c' -o -name '*.csv'").out, "");
}
END_TEST

START_TEST(the_guide_lists_every_key)
{
    const char *guide = shell_run("sed -n '/^## Keys/,/^## /s/^| \\([^|]*\\)|.*/ \\1/p' "
                                  "\"$MECHTUTOR_DATA/docs/guide.md\" | "
                                  "sed 's/`1` to `9`/1 2 3 4 5 6 7 8 9/; s/[,;] / /g; s/`//g'")
                            .out;
    for (enum action_id id = 0; id < ACTION_COUNT; id++)
        for (int k = 0; *action_key(id, k).text; k++) {
            char *word = buf_format(" %s ", action_key(id, k).text);
            ck_assert_msg(strstr(guide, word), "no '%s' in\n%s", word, guide);
            free(word);
        }
}
END_TEST

START_TEST(the_help_has_every_action_within_two_pages_at_80_by_24)
{
    stage_open_sample(0);
    stage_type("?");
    ASSERT_SHOWS(" Left Right  change (or h l, - +)");
    ASSERT_SHOWS(" 1-9         answer");
    ASSERT_SHOWS(action_table[ACTION_HELP].help);
    char *first = mem_string(stage_screen());
    stage_type("f");
    ASSERT_HIDES("f more");
    for (enum action_id id = 0; id < ACTION_COUNT; id++)
        if (action_table[id].help && !strstr(first, action_table[id].help))
            ASSERT_SHOWS(action_table[id].help);
    free(first);
    stage_close();
}
END_TEST

static const struct {
    const char *line;
    enum action_id id; // ACTION_NONE if it is refused
    const char *operand_or_error;
} lines[] = {
    {"x left", ACTION_PUSH_LEFT, ""},
    {"Push  Up", ACTION_PUSH_UP, ""},
    {"j back", ACTION_CHOOSE_BACK, ""},
    {". back", ACTION_TICK_BACK, ""},
    {"U lesson yes", ACTION_RESET_LESSON, "yes"},
    {"g relative spin", ACTION_GRAPH, "relative spin"},
    {"RIGHT spin0", ACTION_MORE, "spin0"},
    {"N", ACTION_NEXT, ""},
    {"next step", ACTION_NEXT, "step"},
    {"push", ACTION_NONE, "push up, push left"},
    {"x lfet", ACTION_NONE, "push up, push left"},
    {"reset all", ACTION_NONE, "reset, reset lesson"},
    {"12", ACTION_NONE, "'12' is not a command"},
};

START_TEST(a_line_is_read_as_its_action)
{
    struct request request;
    struct error error;
    ck_assert(request_parse(lines[_i].line, &request, &error) == (lines[_i].id != ACTION_NONE));
    if (lines[_i].id == ACTION_NONE) {
        ck_assert_msg(strstr(error.text, lines[_i].operand_or_error), "%s", error.text);
    } else {
        ck_assert_int_eq(request.id, lines[_i].id);
        ck_assert_str_eq(request.operand, lines[_i].operand_or_error);
    }
}
END_TEST

// The step's law and its exercise differ, so the two can be told apart.
START_TEST(in_an_exercise_both_front_ends_show_its_solution)
{
    shell_run("printf '## A\\n```simulation\\ncode: wrap_angle\\nexercise: damper_torque\\n```' "
              ">damper.md");
    stage_open("damper.md", 0, (struct options){0});
    stage_type("c");
    ASSERT_SHOWS("wrap_angle(");
    stage_type("\nEc");
    ASSERT_SHOWS("damper_torque(");
    stage_close();
    const char *out =
        shell_run("printf 'e\\nc' | $MECHTUTOR open damper.md --plain | sed '1,/^Edit /d'").out;
    ck_assert_msg(strstr(out, "damper_torque(") && !strstr(out, "wrap_angle"), "%s", out);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, each_key_and_name_leads_to_its_own_action, 1, ACTION_COUNT);
    tcase_add_loop_test(cases, each_action_is_handled_on_the_screen, 1, ACTION_COUNT);
    tcase_add_loop_test(cases, each_action_answers_in_plain_mode, 1, ACTION_COUNT);
    tcase_add_loop_test(cases, what_is_forbidden_is_refused_and_not_offered, 1, ACTION_COUNT);
    tcase_add_test(cases, the_guide_lists_every_key);
    tcase_add_test(cases, the_help_has_every_action_within_two_pages_at_80_by_24);
    tcase_add_loop_test(cases, a_line_is_read_as_its_action, 0, COUNT(lines));
    tcase_add_test(cases, in_an_exercise_both_front_ends_show_its_solution);
}
