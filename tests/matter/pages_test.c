#include "matter/node.h"

START_TEST(the_pages_work_in_chromium)
{
    node_check("pages.js");
}
END_TEST

void test_add_cases(TCase *cases)
{
    node_need();
    need("command -v chromium >/dev/null", "Chromium");
    tcase_set_timeout(cases, 600);
    tcase_add_test(cases, the_pages_work_in_chromium);
}
