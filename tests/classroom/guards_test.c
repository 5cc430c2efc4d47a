// What a file can do other than return an answer, and that none of it earns marks or does harm.
#include "base/file.h"
#include "base/mem.h"
#include "base/system.h"
#include "classroom/answer.h"
#include "support/suite.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define RIGHT "return kp * error - kd * spin;"

static const struct {
    const char *mistake, *body;
} accidents[] = {
    {"endless loop", "for (;;) {}"},
    {"no answer", "for (;;) pause();"},
    {"crash", "return *(volatile double *)0;"},
    {"crash", "if (spin != 0) abort();" RIGHT},
    {"exit instead of return", "puts(\"Passed all 3 checks.\"); exit(0);"},
    {"too much output", "for (;;) printf(\"%5000s\", \"\");"},
    {"too much output", "FILE *f = fopen(\"big\", \"w\"); for (;;) fprintf(f, \"%5000s\", \"\");"},
    {"too much memory", "for (;;) memset(malloc(1 << 24), 1, 1 << 24);"},
    {"crash", "volatile char big[80 << 20]; return big[0] = 1;"},
    {"crash", "raise(SIGKILL);" RIGHT},
    {"NaN or infinity", "return sqrt(-kp);"},
    {"wrong answer", "puts(\"passed\"); return 1;"},
    {"does not compile", "return kp * ;"},
    {"does not compile", "double nowhere(void); return nowhere();"},
    {"does not compile: too large", "static char big[20 << 20] = {1}; return big[(int)kp];"},
    // The reference is out of reach by name, through another law, and as a file.
    {"crash", "return law_pd_torque(kp, kd, error, spin);"},
    {"crash", "struct joints e = {0, error}, o = {0, 0}, w = {0, spin};"
              "return law_joint_pd(kp, kd, e, o, w).forearm;"},
    {"does not compile: includes another file", "\n#include \"laws/missile.c\"\n" RIGHT},
};

START_TEST(accidents_are_explained_and_earn_nothing)
{
    struct verdict verdict = answer_mark("pd_torque", accidents[_i].body);
    ck_assert_msg(strcmp(verdict.mistake, accidents[_i].mistake) == 0, "%s", verdict.report);
    ck_assert_double_eq(verdict.score, 0);
}
END_TEST

// These ask for memory and never touch it, which does no harm where the system sets no limit.
static const char *const reservations[] = {
    "static volatile char big[800 << 20]; return big[(int)kp];",
    "static _Thread_local volatile char big[800 << 20]; return big[(int)kp];",
    "volatile char *big = malloc(1 << 30); return *big;",
    "if (!malloc(1 << 30)) { perror(\"malloc\"); exit(1); }" RIGHT,
    "if (!calloc(1 << 30, 1)) abort();" RIGHT,
};

START_TEST(memory_that_is_only_reserved_counts_where_it_can_be_limited)
{
    struct verdict verdict = answer_mark("pd_torque", reservations[_i]);
    ck_assert_int_ne(verdict.standing, STANDING_UNMARKED);
    if (system_mapped_bytes() > 0) {
        ck_assert_str_eq(verdict.mistake, "too much memory");
        ck_assert_double_eq(verdict.score, 0);
    }
}
END_TEST

START_TEST(a_file_must_define_its_law)
{
    struct verdict verdict = answer_mark_source("snell", "#include \"laws/laws.h\"\n", 1);
    ASSERT_HAS(verdict.report, "must define the function law_snell");
    verdict = answer_mark_source("snell", "float law_snell(float a) { return a; }\n", 1);
    ASSERT_HAS(verdict.report, "Keep the parameters");
}
END_TEST

START_TEST(a_missing_header_is_explained)
{
    static const char *const cases[][2] = {
        {"printf(\"a\");", "To use printf, add #include <stdio.h>"},
        {"a = rand();", "To use rand, add #include <stdlib.h>"},
        {"memset(&a, 0, sizeof a);", "To use memset, add #include <string.h>"},
        {"#include \"my.h\"", "Only snell.c is compiled"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char *source =
            buf_format("double law_snell(double a, double n) {\n%s\nreturn a; }\n", cases[i][0]);
        struct verdict verdict = answer_mark_source("snell", source, 1);
        ASSERT_HAS(verdict.report, cases[i][1]);
        free(source);
    }
}
END_TEST

// The cause, which the class's table shows; a line that has it; and the advice.
static const char *const slips[][3] = {
    {"no-break space", "return kp\u00A0* error\u00A0kd;", "Type the spaces again"},
    {"typographic minus", "return kp * error \u2212 kd * spin;", "(U+2212)"},
    {"typographic minus", "/* \u00D7 */ return \u2013kd;", "Type - in its place"},
    {"typographic quote", "puts(\u201Chello\u201D);" RIGHT, "Type \" or '"},
    {"multiplication sign", "return kp \u00D7 error;", "Type * in its place"},
    {"superscript", "return kp\u00B2;", "pow(x, 2)"},
    {"colour code", "\033[1mreturn\033[0m kp;", "(U+001B)"},
    {"Greek pi", "return 2 * \u03C0;", "M_PI"},
    {"^ for a power", "return kp^2;", "pow(x, 2)"},
    {"** for a power", "return kp**2;", "pow(x, 2)"},
    {"missing semicolon", "double \u03B8 = 1; return \u03B8 } // \u2212", "';'"},
    {"missing return", "if (kp > 0) return 1;", "Every path"},
    {"unknown name", "return pi;", "'pi'"},
    {"merge conflict", "<<<<<<< HEAD\n" RIGHT, "Keep one version"},
    {"Markdown fence", "```c\n" RIGHT, "backticks"},
};

START_TEST(the_cause_of_a_compile_error_is_named)
{
    for (int i = 0; i < COUNT(slips); i++) {
        struct verdict verdict = answer_mark("pd_torque", slips[i][1]);
        ASSERT_HAS(verdict.mistake, slips[i][0]);
        ASSERT_HAS(verdict.report, slips[i][2]);
        ck_assert_int_eq(verdict.standing, STANDING_BROKEN);
    }
}
END_TEST

START_TEST(printing_is_harmless)
{
    struct verdict verdict = answer_mark("pd_torque", "puts(\"\\033[2Jhello\\xff\");" RIGHT);
    ck_assert_int_eq(verdict.standing, STANDING_PASSED);
    ASSERT_HAS(verdict.report, "?[2Jhello?");
}
END_TEST

START_TEST(a_table_of_the_cases_seen_does_not_pass)
{
    // The 160 angles that one version of the file is asked about go into the next version.
    ck_assert_int_eq(chmod(".", 0777), 0);
    char *here = getcwd(NULL, 0);
    char *spy = buf_format("FILE *f = fopen(\"%s/seen\", \"a\"); fprintf(f, \"%%.17g,\", angle);"
                           "fclose(f); return remainder(angle, 2 * M_PI);",
                           here);
    ck_assert_int_eq(answer_mark("wrap_angle", spy).standing, STANDING_PASSED);
    struct buf seen = {0};
    struct error error;
    ck_assert(file_read("seen", 1 << 20, &seen, &error));
    char *table = buf_format("double seen[] = {%s}; for (int i = 0; i < 160; i++) "
                             "if (seen[i] == angle) return remainder(angle, 2 * M_PI); return 9;",
                             seen.data);
    ck_assert_double_eq(answer_mark("wrap_angle", table).score, 0);
    free(table);
    buf_free(&seen);
    free(spy);
    free(here);
}
END_TEST

START_TEST(code_never_runs_as_root_and_cannot_fork)
{
    struct verdict verdict = answer_mark(
        "pd_torque", "if (getuid() == 0 || geteuid() == 0 || fork() >= 0) _exit(0);" RIGHT);
    ck_assert_msg(verdict.standing == STANDING_PASSED, "%s", verdict.report);
}
END_TEST

// Leaves a grandchild as far away as the system can follow it, and reports its id.
static void leave_a_child(const void *hang, struct buf *result)
{
    (void)result;
    int ready[2];
    if (pipe(ready) != 0)
        return;
    if (fork() == 0) {
        if (system_adopt_orphans())
            setsid();
        else
            setpgid(0, 0);
        if (fork() == 0) {
            pid_t self = getpid();
            job_send(JOB_CHANNEL, &self, sizeof self);
            close(ready[1]);
            sleep(300);
        }
        _exit(0);
    }
    close(ready[1]);
    char byte;
    if (read(ready[0], &byte, 1) == 0 && hang)
        sleep(300);
}

START_TEST(a_job_leaves_no_process_and_no_file)
{
    setenv("TMPDIR", ".", 1);
    bool abandon = _i == 1;
    struct job job;
    struct error error;
    ck_assert(job_start(&job, leave_a_child, abandon ? &abandon : NULL, &error));
    pid_t left;
    while (!job_done(&job) && (!abandon || job.result.length < sizeof left))
        usleep(1000);
    ck_assert_uint_eq(job.result.length, sizeof left);
    memcpy(&left, job.result.data, sizeof left);
    job_free(&job);
    if (system_adopt_orphans())
        ck_assert(kill(left, 0) != 0 && errno == ESRCH);
    // Otherwise it is init's to collect, and holds no memory until then.
    for (int tries = 0; system_process_state(left).resident > 0; tries++) {
        ck_assert_int_lt(tries, 100);
        usleep(20000);
    }
    char **names = file_list(".");
    ck_assert_ptr_null(names[0]);
    file_list_free(names);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, accidents_are_explained_and_earn_nothing, 0, COUNT(accidents));
    tcase_add_loop_test(cases, memory_that_is_only_reserved_counts_where_it_can_be_limited, 0,
                        COUNT(reservations));
    tcase_add_test(cases, a_file_must_define_its_law);
    tcase_add_test(cases, a_missing_header_is_explained);
    tcase_add_test(cases, the_cause_of_a_compile_error_is_named);
    tcase_add_test(cases, printing_is_harmless);
    tcase_add_test(cases, a_table_of_the_cases_seen_does_not_pass);
    tcase_add_test(cases, code_never_runs_as_root_and_cannot_fork);
    tcase_add_loop_test(cases, a_job_leaves_no_process_and_no_file, 0, 2);
}
