// The rules of docs/architecture.md, checked on the source.
#include "base/mem.h"
#include "support/shell.h"
#include "support/suite.h"

#include "base/buf.h"

#include <string.h>

// Each folder may use those before it, or only what `uses` says.
static const struct {
    const char *name, *uses;
} folders[] = {
    {"base", "base/"},
    {"physics", "physics/"},
    {"laws", "laws/|physics/vec2.h"},
    {"expr", "expr/|base/"},
    {"render", "render/|base/|physics/vec2.h"},
    {"typeset", "typeset/|render/|expr/|base/"},
    {"sim", NULL},
    {"scenes", NULL},
    {"model", NULL},
    {"lesson", NULL},
    {"lint", NULL},
    {"progress", NULL},
    {"tutor", NULL},
    {"handout", NULL},
    {"classroom", NULL},
    {"terminal", "terminal/|render/(grid|palette).h|base/"},
    {"plain", NULL},
    {"tui", NULL},
    {"cli", NULL},
};

static const char *in_source(const char *command)
{
    return shell_run("cd \"$MECHTUTOR_DATA/src\" && %s", command).out;
}

START_TEST(folders_depend_one_way)
{
    struct buf allowed = {0};
    buf_add(&allowed, folders[_i].uses ? folders[_i].uses : "kit/");
    for (int i = 0; i <= _i && !folders[_i].uses; i++)
        buf_addf(&allowed, "|%s/", folders[i].name);
    struct shell_result result =
        shell_run("cd \"$MECHTUTOR_DATA/src/%s\" && ! grep -r '^#include \"' . | grep -Ev '\"(%s)'",
                  folders[_i].name, allowed.data);
    ck_assert_msg(result.status == 0, "%s%s", result.out, result.err);
    buf_free(&allowed);
}
END_TEST

START_TEST(every_folder_has_its_place_in_the_order)
{
    struct buf names = {0};
    for (int i = 0; i < COUNT(folders); i++)
        buf_addf(&names, " -e %s/", folders[i].name);
    ck_assert_str_eq(
        shell_run("cd \"$MECHTUTOR_DATA/src\" && ls -d */ | grep -vx %s", names.data).out, "");
    buf_free(&names);
}
END_TEST

START_TEST(only_the_terminal_folder_includes_curses)
{
    ck_assert_str_eq(in_source("grep -rlE 'include <(.*curses|term).h>' . | cut -d/ -f2 | uniq"),
                     "terminal\n");
}
END_TEST

START_TEST(a_types_name_is_unique)
{
    const char *tags = "grep -rhoE --include='*.[ch]' '\\b(struct|enum|union) \\w+ \\{' . | "
                       "cut -d' ' -f2 | sort";
    struct buf twice = {0};
    buf_addf(&twice, "%s | uniq -d", tags);
    ck_assert_ptr_nonnull(strstr(in_source(tags), "\nexpr_node\n"));
    ck_assert_str_eq(in_source(twice.data), "");
    buf_free(&twice);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, folders_depend_one_way, 0, COUNT(folders));
    tcase_add_test(cases, every_folder_has_its_place_in_the_order);
    tcase_add_test(cases, a_types_name_is_unique);
    tcase_add_test(cases, only_the_terminal_folder_includes_curses);
}
