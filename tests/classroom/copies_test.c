// Answers that are the same as another's get a note for the teacher, and keep their marks.
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/trouble.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

#define LONG_SNELL(name) \
    "double " name " = sin(angle_in_air); " name " /= n_water; return asin(" name ");"

START_TEST(longer_answers_that_are_the_same_are_noted)
{
    shell_run("$MECHTUTOR workspace --solved solved; cd solved; mkdir ../class\n"
              "for name in ann bob cat dee; do cp -R exercises ../class/$name; done\n"
              "cd ../class; rm */damper/euler_step.c; cp ../solved/exercises/*/euler_step.c dee\n"
              "echo '/* mine */' >>dee/euler_step.c; $MECHTUTOR workspace eve\n"
              "$MECHTUTOR workspace fay");
    answer_write("class/ann/archerfish/snell.c", "snell", LONG_SNELL("s"));
    answer_write("class/bob/archerfish/snell.c", "snell", "\n// By Bob\n\t" LONG_SNELL(" s\n"));
    answer_write("class/cat/archerfish/snell.c", "snell", LONG_SNELL("sine"));
    ck_assert_str_eq(
        shell_run(GRADE " --only euler_step,bearing,wrap_angle >said; cut -d, -f1,2,8- m.csv").out,
        "student,total,notes\n"
        "ann,3,\"euler_step.c missing or unreadable; snell.c: the same code as that of bob\"\n"
        "bob,3,\"euler_step.c missing or unreadable; snell.c: the same code as that of ann\"\n"
        "cat,3,euler_step.c missing or unreadable\n"
        "dee,4,euler_step.c: the same code as the solution\n"
        "eve,0,\n"
        "fay,0,\n");
    ASSERT_HAS(shell_run("cat said").out, "snell.c: the same code as that of bob\n");
    ck_assert_str_eq(shell_run("grep -l -e 'same code' -e bob m-feedback/*").out,
                     "m-feedback/bob.txt\n");
}
END_TEST

// $W is a solved workspace that anyone can read.
static const struct {
    const char *text, *mistake;
} borrowings[] = {
    {"#include \"$W/kit/src/laws/archerfish.c\"", "includes another file"},
    {"#include \"../../kit/src/laws/archerfish.c\"", "includes another file"},
    {"#include <../../../../../../../../..$W/exercises/archerfish/snell.c>", "FAIL snell"},
    {"#include <$W/exercises/archerfish/snell.c>", "includes another file"},
    {"#define HERE \"$W/a b.h\"\n#include HERE", "includes another file"},
    {"#define law_snell theirs\n#include \"$W/a b.h\"\n#undef law_snell\n"
     "double law_snell(double a, double n) { return theirs(a, n); }",
     "includes another file"},
    {"double law_snell(double a, double n) { return law_snell(a, n); }", "crash"},
    {"double theirs(double, double) __asm__(\"law_snell\");\n"
     "double law_snell(double a, double n) { return theirs(a, n); }",
     "FAIL snell"},
    {"#include <dlfcn.h>\ndouble law_snell(double a, double n)\n"
     "{ return ((double (*)(double, double))dlsym(dlopen(0, RTLD_NOW), \"law_snell\"))(a, n); }",
     "FAIL snell"},
};

START_TEST(a_file_that_only_borrows_a_solution_earns_nothing)
{
    shell_run("$MECHTUTOR workspace --solved solved; $MECHTUTOR workspace class/ann\n"
              "cp solved/exercises/archerfish/snell.c 'solved/a b.h'; chmod -R a+rX solved");
    for (int i = 0; i < COUNT(borrowings); i++) {
        shell_run("W=$PWD/solved; cat >class/ann/exercises/archerfish/snell.c <<END\n%s\nEND",
                  borrowings[i].text);
        const char *said = shell_run(GRADE " && cat m-feedback/ann.txt").out;
        ASSERT_HAS(said, "Score: 0 of 1");
        ASSERT_HAS(said, borrowings[i].mistake);
        said = shell_run("cd class/ann; " MAKE_CHECK " EXERCISE=snell").out;
        ASSERT_HAS(said, "Score: 0 of 1");
        ASSERT_HAS(said, borrowings[i].mistake);
    }
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, longer_answers_that_are_the_same_are_noted);
    tcase_add_test(cases, a_file_that_only_borrows_a_solution_earns_nothing);
}
