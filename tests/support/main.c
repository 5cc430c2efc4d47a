#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

// Only a guard against hangs: no test asserts on speed through it.
enum { HANG_SECONDS = 600 };

int main(int argc, char **argv)
{
    (void)argc;
    const char *slash = strrchr(argv[0], '/');
    Suite *suite = suite_create(slash ? slash + 1 : argv[0]);
    TCase *cases = tcase_create("all");
    tcase_set_timeout(cases, HANG_SECONDS);
    tcase_add_checked_fixture(cases, shell_enter_scratch, NULL);
    test_add_cases(cases);
    suite_add_tcase(suite, cases);

    shell_make_scratch();
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    shell_remove_scratch();
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
