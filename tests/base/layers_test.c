// The rules of docs/architecture.md, checked on the source.
#include "base/mem.h"
#include "support/shell.h"
#include "support/suite.h"

static const char *const allowed[][2] = {
    {"base", "base/"},
    {"physics", "physics/"},
    {"laws", "laws/|physics/vec2.h"},
    {"render", "render/|base/|physics/vec2.h"},
    {"scenes", "scenes/|render/|laws/|physics/|base/"},
    {"experiment", "experiment/|scenes/|base/"},
    {"lesson", "lesson/|experiment/|scenes/|render/|laws/|base/"},
    {"classroom", "classroom/|lesson/|experiment/|scenes/|laws/|physics/|base/|kit/"},
    {"tui", "tui/|classroom/|lesson/|experiment/|scenes/|render/|base/"},
};

START_TEST(folders_depend_one_way)
{
    struct shell_result result =
        shell_run("cd \"$MECHTUTOR_DATA/src/%s\" && ! grep -r '^#include \"' . | grep -Ev '\"(%s)'",
                  allowed[_i][0], allowed[_i][1]);
    ck_assert_msg(result.status == 0, "%s%s", result.out, result.err);
}
END_TEST

START_TEST(only_the_terminal_module_includes_curses)
{
    ck_assert_str_eq(
        shell_run("cd \"$MECHTUTOR_DATA/src\" && grep -rlE 'include <(.*curses|term).h>' . | "
                  "sed 's/terminal.*/terminal/' | uniq")
            .out,
        "./tui/terminal\n");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, folders_depend_one_way, 0, COUNT(allowed));
    tcase_add_test(cases, only_the_terminal_module_includes_curses);
}
