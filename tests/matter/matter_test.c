// Runs claims.js, with matter-js from $NODE_PATH or from peers/ in the source tree.
#include "support/need.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdio.h>

#define NODE "NODE_PATH=\"$MECHTUTOR_DATA/peers/node_modules:$NODE_PATH\" node "

START_TEST(what_is_said_of_matter_js_holds_in_matter_js)
{
    struct shell_result result = shell_run(NODE "\"$MECHTUTOR_DATA/tests/matter/claims.js\"");
    printf("%s%s", result.out, result.err);
    fflush(stdout);
    ck_assert_msg(result.status == 0, "a claim does not hold: see 'not ok' above");
}
END_TEST

void test_add_cases(TCase *cases)
{
    need(NODE "-e 'require(\"node:test\")' 2>/dev/null", "Node.js 18 or later");
    need(NODE "-e 'process.exit(+(require(\"matter-js\").version != \"0.20.0\"))' 2>/dev/null",
         "Matter.js: npm install --prefix peers matter-js@0.20.0");
    tcase_add_test(cases, what_is_said_of_matter_js_holds_in_matter_js);
}
