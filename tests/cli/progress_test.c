#include "base/file.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define PROGRESS "MECHTUTOR_DATA=$PWD $MECHTUTOR progress"
#define HEADER "mechtutor-progress 1\n"
#define FIRST_ANSWER "- spin/guess answer =1,%1B\n- spin/guess predicted wrong\n"

static void write_file(const char *folder, const char *name, const char *text)
{
    struct error error;
    char *path = buf_format("%s/%s", folder, name);
    ck_assert(file_make_folders(folder, &error) && file_create(path, text, strlen(text), &error));
    free(path);
}

static void write_lesson(void)
{
    write_file("lessons/01-spin", "lesson.md",
               "# Spin\n\n```lesson\nscene: damper\n```\n\n"
               "## Look\n\nIt turns.\n\n```simulation\nvary: damping\n```\n\n"
               "## Guess\n\nIt slows.\n\n```simulation\nvary: damping\n```\n\n"
               "```predict\nquestion: And now?\nchange: damping=2\nwatch: time_constant\n"
               "choice: up\nwhen: now > before\nchoice: down\nwhen: now < before\n```\n");
}

static void write_progress(void)
{
    write_lesson();
    write_file("mechtutor", "progress",
               HEADER "gone a seen yes\nspin - place guess\nspin guess answer =1,%1B\n"
                      "spin guess predicted wrong\nspin guess seen yes\n");
}

START_TEST(text_has_a_row_a_lesson)
{
    write_progress();
    struct shell_result result = shell_run(PROGRESS);
    ck_assert_str_eq(result.out,
                     "lesson  steps seen  predictions  right  challenges  exercises  at step\n"
                     "spin           1/2          1/1    0/1           -          -        2\n");
    ck_assert_ptr_nonnull(strstr(result.err, "'gone' has progress too"));
    ck_assert_int_eq(result.status, 0);
}
END_TEST

START_TEST(csv_has_a_row_a_step_and_keeps_text_as_text)
{
    write_progress();
    ck_assert_str_eq(shell_run(PROGRESS " --format csv | sed \"s/^$(id -un),/ME,/\"").out,
                     "login,lesson,number,step,seen,prediction,answer,challenge,hints,exercise,"
                     "first_prediction,first_answer,after_seeing\n"
                     "ME,spin,1,look,no,,,,,,,,\n"
                     "ME,spin,2,guess,yes,wrong,\"'=1,?\",,,,wrong,\"'=1,?\",no\n");
}
END_TEST

START_TEST(printing_creates_and_moves_nothing)
{
    write_lesson();
    ck_assert_int_eq(shell_run(PROGRESS).status, 0);
    ck_assert(!file_exists("mechtutor"));
    write_file("mechtutor", "progress", "rubbish");
    struct shell_result result = shell_run(PROGRESS);
    ck_assert_int_eq(result.status, 1);
    ck_assert_ptr_nonnull(strstr(result.err, "is damaged (line 1"));
    ck_assert_str_eq(shell_run("ls mechtutor").out, "progress\n");
}
END_TEST

START_TEST(reset_forgets_one_lesson)
{
    write_progress();
    struct shell_result result = shell_run(PROGRESS " --reset spinn");
    ck_assert_int_eq(result.status, 2);
    ck_assert_ptr_nonnull(strstr(result.err, "'spin'"));
    ck_assert_int_eq(shell_run(PROGRESS " --reset lessons/01-spin").status, 0);
    ck_assert_str_eq(shell_run("cat mechtutor/progress").out,
                     HEADER FIRST_ANSWER "gone a seen yes\n");
    ck_assert_int_eq(shell_run(PROGRESS " --reset gone").status, 0);
    ck_assert_str_eq(shell_run("cat mechtutor/progress").out, HEADER FIRST_ANSWER);
}
END_TEST

START_TEST(a_reset_that_cannot_be_saved_fails)
{
    write_lesson();
    write_file("mechtutor", "progress", "mechtutor-progress 2\n");
    struct shell_result result = shell_run(PROGRESS " --reset spin");
    ck_assert_int_eq(result.status, 1);
    ck_assert_ptr_nonnull(strstr(result.err, "newer"));
    ck_assert_str_eq(result.out, "");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, text_has_a_row_a_lesson);
    tcase_add_test(cases, csv_has_a_row_a_step_and_keeps_text_as_text);
    tcase_add_test(cases, printing_creates_and_moves_nothing);
    tcase_add_test(cases, reset_forgets_one_lesson);
    tcase_add_test(cases, a_reset_that_cannot_be_saved_fails);
}
