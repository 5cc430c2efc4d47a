#include "base/file.h"
#include "base/mem.h"
#include "base/paths.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>

static const struct {
    const char *path, *folder, *name;
} parts[] = {
    {"a/b/c.md", "a/b/", "c.md"},
    {"c.md", "", "c.md"},
    {"/c", "/", "c"},
    {"a/", "a/", ""},
    {"", "", ""},
};

START_TEST(a_path_is_its_folder_then_its_name)
{
    char *folder = paths_folder(parts[_i].path);
    ck_assert_str_eq(folder, parts[_i].folder);
    ck_assert_str_eq(paths_name(parts[_i].path), parts[_i].name);
    free(folder);
}
END_TEST

START_TEST(inside_is_decided_after_links_are_followed)
{
    ck_assert_int_eq(shell_run("mkdir -p a/b ab && ln -s ../ab a/out && ln -s a/b in").status, 0);
    ck_assert(file_is_inside("a/b", "a/"));
    ck_assert(file_is_inside("a", "a"));
    ck_assert(file_is_inside("in", "a"));
    ck_assert(file_is_inside("a", ""));
    ck_assert(file_is_inside("a", "/"));
    ck_assert(!file_is_inside("ab", "a"));
    ck_assert(!file_is_inside("a/out", "a"));
    ck_assert(!file_is_inside("", "a"));
    ck_assert(!file_is_inside("a/missing", "a"));
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_path_is_its_folder_then_its_name, 0, COUNT(parts));
    tcase_add_test(cases, inside_is_decided_after_links_are_followed);
}
