// Running this folder's scripts, with matter-js from $NODE_PATH or from peers/ in the source tree.
#ifndef TESTS_MATTER_NODE_H
#define TESTS_MATTER_NODE_H

#include "support/need.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdio.h>

#define NODE "NODE_PATH=\"$MECHTUTOR_DATA/peers/node_modules:$NODE_PATH\" node "

static inline void node_need(void)
{
    need(NODE "-e 'require(\"node:test\")' 2>/dev/null", "Node.js 18 or later");
    need(NODE "-e 'process.exit(+(require(\"matter-js\").version != \"0.20.0\"))' 2>/dev/null",
         "Matter.js: npm install --prefix peers matter-js@0.20.0");
}

static inline void node_check(const char *script_and_arguments)
{
    struct shell_result result =
        shell_run(NODE "\"$MECHTUTOR_DATA\"/tests/matter/%s", script_and_arguments);
    printf("%s%s", result.out, result.err);
    fflush(stdout);
    ck_assert_msg(result.status == 0, "see 'not ok' above");
}

#endif
