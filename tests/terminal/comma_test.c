// A locale with a decimal comma, compiled for the test since few machines have one installed.
#include "base/mem.h"
#include "support/need.h"
#include "support/shell.h"
#include "support/suite.h"
#include "support/swing.h"

#include <stdlib.h>

#define GERMAN "LOCPATH=\"$PWD\" LC_ALL=de_DE"

START_TEST(a_decimal_comma_changes_no_file_or_output)
{
    ck_assert_int_eq(shell_run("localedef -i de_DE -f ISO-8859-1 ./de_DE").status, 0);
    ck_assert_str_eq(shell_run(GERMAN " locale decimal_point").out, ",\n");

    const char *run = "\"$MECHTUTOR\" run damper --set damping=0.5 --time 0.1 --format csv";
    char *usual = mem_string(shell_run("LC_ALL=C %s", run).out);
    ck_assert_str_ne(usual, "");
    ck_assert_str_eq(shell_run(GERMAN " %s", run).out, usual);
    free(usual);

    // The C library leaks its copy of LOCPATH.
    struct pty *pty =
        swing_start((struct pty_options){0}, "ASAN_OPTIONS=detect_leaks=0 " GERMAN, "");
    pty_type(pty, "=0,25\r");
    pty_wait_for(pty, "0.25");
    pty_quit(pty);
    ck_assert_int_eq(shell_run("grep 'damping=0\\.25' mechtutor/progress").status, 0);
}
END_TEST

void test_add_cases(TCase *cases)
{
    need("test -f /usr/share/i18n/locales/de_DE", "the sources of the locales (package locales)");
    tcase_add_test(cases, a_decimal_comma_changes_no_file_or_output);
}
