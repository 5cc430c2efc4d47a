// A released workspace's own `make check`. Each case compiles the marker, which takes seconds.
#include "release/released.h"

static const char *const visits[] = {
    "true",
    "$MECHTUTOR workspace .",
    "printf 'e\\nq\\n' | $MECHTUTOR open " RELEASED "/every-key.md --plain",
    "$MECHTUTOR exercise thrust --reset",
};

START_TEST(it_marks_the_work_whatever_has_been_there)
{
    SUCCEEDS("tar -xzf " RELEASED "/workspace.tar.gz; cd ann; %s", visits[_i]);
    ck_assert_int_ne(shell_run("make -C ann check EXERCISE=bearing").status, 0);
    SUCCEEDS("make -C ann check LESSON=damper SEED=7");
    SUCCEEDS("make -C ann check EXERCISE=\"$(head -1 " RELEASED "/marks.csv | cut -d, -f4-24 |"
             " tr , ' ' | sed 's/ bearing//; s/ thrust//')\"");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, it_marks_the_work_whatever_has_been_there, 0, LENGTH(visits));
}
