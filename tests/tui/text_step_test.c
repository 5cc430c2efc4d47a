// A lesson with no scene, in every front end.
#include "base/mem.h"
#include "lesson/sample.h"
#include "support/shell.h"
#include "support/stage.h"
#include "support/suite.h"

#include <string.h>

#define SENTENCE "This sentence is much too long for the pane beside a picture."

static void write_lesson(void)
{
    sample_write("notes.md", "# Notes\n## One\n" SENTENCE "\n$$ y = 2 t $$\n## Two\nThe end.\n");
}

START_TEST(the_text_has_the_room_and_every_key_is_safe)
{
    write_lesson();
    for (char key[2] = " "; *key <= '~'; ++*key) {
        stage_open("notes.md", 0, (struct options){0});
        ASSERT_SHOWS(SENTENCE);
        ASSERT_HIDES("step_rate");
        stage_type(key);
        ASSERT_HIDES("step_rate");
        stage_close();
    }
    stage_open("notes.md", 0, (struct options){0});
    ASSERT_HIDES("sweep");
    ck_assert(!app_moving(&stage));
    stage_type("v");
    ASSERT_SHOWS("text alone");
    stage_type("n");
    ASSERT_SHOWS("The end.");
    stage_close();
}
END_TEST

static const char *const commands[][2] = {
    {"$MECHTUTOR lint --strict notes.md", "ok, 2 steps"},
    {"$MECHTUTOR show notes.md --ascii", "y = 2 t\n"},
    {"MECHTUTOR_PATH=. $MECHTUTOR list", "Notes"},
    {"printf 'x=1\\n+\\ng\\nv\\no\\nr 1\\n.\\n\\n' | $MECHTUTOR open notes.md --plain", "The end."},
};

START_TEST(commands_speak_of_no_run)
{
    write_lesson();
    struct shell_result result = shell_run("%s", commands[_i][0]);
    ck_assert_int_eq(result.status, 0);
    sample_assert_has(result.out, commands[_i][1]);
    ck_assert_msg(!strstr(result.out, "step_rate") && !strstr(result.out, "t = "), "%s",
                  result.out);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, the_text_has_the_room_and_every_key_is_safe);
    tcase_add_loop_test(cases, commands_speak_of_no_run, 0, COUNT(commands));
}
