#include "matter/node.h"

START_TEST(what_is_said_of_matter_js_holds_in_matter_js)
{
    node_check("claims.js");
}
END_TEST

void test_add_cases(TCase *cases)
{
    node_need();
    tcase_add_test(cases, what_is_said_of_matter_js_holds_in_matter_js);
}
