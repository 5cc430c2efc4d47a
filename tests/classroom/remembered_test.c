// `make check` marks again only what has changed, and never shows a stale verdict.
#include "classroom/answer.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

#define SNELL "w/exercises/archerfish/snell.c"

// A compiler that logs the exercises that it is given, and fails while the file `full` exists.
static void make_compiler(void)
{
    shell_run("chmod 755 . ..; : >log; chmod 666 log; cat >cc <<END\n#!/bin/sh\n"
              "for word; do case \\$word in -DLAW=*)\n"
              "    echo \\${word#-DLAW=law_} >>'$PWD/log'; [ ! -e '$PWD/full' ] || exit 1\n"
              "esac; done\nexec cc \"\\$@\"\nEND\nchmod 755 cc");
}

// After `change`, expects those exercises to be compiled, and that in the report.
static void expect(const char *change, const char *options, const char *compiled, const char *said)
{
    struct shell_result result =
        shell_run(": >log; %s; env -u MAKEFLAGS -u MAKELEVEL -u MECHTUTOR_DATA make -s -C w check "
                  "CC=\"$PWD/cc\" %s 2>&1",
                  change, options);
    ck_assert_msg(strstr(result.out, said), "%s: %s", change, result.out);
    const char *log = shell_run("uniq log | xargs").out;
    ck_assert_msg(strcmp(log, compiled) == 0, "%s: compiled %s", change, log);
}

START_TEST(the_text_the_seed_the_kit_and_the_compiler_decide)
{
    const char *both = "thrust snell\n", *pass = "Score: 2 of 2";
    make_compiler();
    expect("$MECHTUTOR workspace w --solved --only snell,thrust", "", both, pass);
    expect("touch w/exercises/*/*", "", "\n", pass);
    expect("cp -p " SNELL " right.c; sed s/asin/acos/ right.c >" SNELL "; touch -r right.c " SNELL,
           "", "snell\n", "FAIL snell");
    expect(":", "", "\n", "FAIL snell");
    expect("cp right.c " SNELL "; touch full", "", "snell\n", "No score");
    expect("rm full", "", "snell\n", pass);
    expect("echo oops >>w/.build/remembered/snell; : >w/.build/remembered/others.o", "", "snell\n",
           pass);
    expect("rm " SNELL, "", "\n", "FAIL snell");

    expect("echo '#define INVERSE asin' >apart.h; chmod 644 apart.h; "
           "(echo \"#include \\\"$PWD/apart.h\\\"\"; sed s/asin/INVERSE/ right.c) >" SNELL,
           "", "snell\n", pass);
    expect("echo '#define INVERSE acos' >apart.h", "", "snell\n", "FAIL snell");

    expect("cp right.c " SNELL, "SEED=7", both, pass);
    expect("echo >>cc", "SEED=7", both, pass);
    expect("echo >>w/kit/learner.h", "SEED=7", both, pass);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, the_text_the_seed_the_kit_and_the_compiler_decide);
}
