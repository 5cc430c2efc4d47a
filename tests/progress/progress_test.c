#include "base/file.h"
#include "base/mem.h"
#include "progress/progress.h"
#include "support/shell.h"
#include "support/suite.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATH "mechtutor/progress"
#define HEADER "mechtutor-progress 1\n"

static void write_file(const char *text)
{
    struct error error;
    ck_assert(file_make_folders("mechtutor", &error) &&
              file_replace(PATH, text, strlen(text), &error));
}

static void assert_file(const char *path, const char *text)
{
    ck_assert_str_eq(shell_run("cat %s", path).out, text);
}

static void assert_one_notice(struct progress *progress, const char *part)
{
    const char *notice = progress_notice(progress);
    ck_assert_msg(notice && strstr(notice, part), "%s", notice ? notice : "no notice");
    ck_assert_ptr_null(progress_notice(progress));
}

static void see(struct progress *progress, const char *lesson, const char *step)
{
    progress_set(progress, lesson, step, FACT_SEEN, "yes");
    progress_save(progress);
}

START_TEST(facts_are_set_and_unset_and_unknown_ones_kept)
{
    write_file(HEADER "arm ik hints 2\narm gone seen yes\nlater one stars 5\n");
    struct progress *progress = progress_open();
    ck_assert_str_eq(progress_get(progress, "arm", "ik", FACT_HINTS), "2");
    progress_set(progress, "arm", "ik", FACT_HINTS, "");
    ck_assert_str_eq(progress_get(progress, "arm", "ik", FACT_HINTS), "");
    progress_set(progress, "", "", FACT_LESSON, "arm");
    ck_assert_ptr_null(progress_notice(progress));
    progress_close(progress);
    assert_file(PATH, HEADER "- - lesson arm\narm gone seen yes\nlater one stars 5\n");
}
END_TEST

START_TEST(an_unchanged_value_writes_nothing)
{
    static const char untidy[] = HEADER "arm   ik seen yes\r\n";
    write_file(untidy);
    struct progress *progress = progress_open();
    see(progress, "arm", "ik");
    progress_set(progress, "arm", "ik", FACT_HINTS, "");
    progress_close(progress);
    assert_file(PATH, untidy);
}
END_TEST

START_TEST(each_copy_applies_only_its_own_changes_and_resets)
{
    write_file(HEADER "arm ik seen yes\nsnake wave hints 1\n");
    struct progress *one = progress_open(), *other = progress_open();
    see(other, "arm", "sag");
    progress_set(one, "snake", "wave", FACT_HINTS, "2");
    progress_set(one, "arm", "before", FACT_SEEN, "yes");
    progress_reset(one, "arm");
    see(one, "arm", "after");
    see(other, "missile", "fins");
    ck_assert_str_eq(progress_get(other, "arm", "ik", FACT_SEEN), "");
    progress_close(one);
    progress_close(other);
    assert_file(PATH, HEADER "arm after seen yes\nmissile fins seen yes\nsnake wave hints 2\n");
}
END_TEST

START_TEST(racing_processes_lose_nothing)
{
    pid_t children[3];
    for (int i = 0; i < COUNT(children); i++)
        if ((children[i] = fork()) == 0) {
            struct progress *progress = progress_open();
            for (int step = 0; step < 26; step++)
                see(progress, (char[]){(char)('a' + i), 0}, (char[]){(char)('a' + step), 0});
            progress_close(progress);
            _exit(0);
        }
    for (int i = 0; i < COUNT(children); i++)
        ck_assert_int_eq(waitpid(children[i], NULL, 0), children[i]);
    ck_assert_str_eq(shell_run("grep -c 'seen yes' " PATH).out, "78\n");
}
END_TEST

// Saves a rising count under two names, and sends a byte after each save.
static void count_for_ever(int pipe)
{
    struct progress *progress = progress_open();
    for (long count = 1;; count++) {
        char text[32];
        snprintf(text, sizeof text, "%ld", count);
        progress_set(progress, "a", "", "count", text);
        progress_set(progress, "z", "", "count", text);
        progress_save(progress);
        if (write(pipe, "", 1) != 1)
            _exit(1);
    }
}

START_TEST(a_kill_leaves_the_last_whole_save)
{
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0)
        count_for_ever(ends[1]);
    close(ends[1]);
    char byte;
    long saves = read(ends[0], &byte, 1);
    usleep(137 * (unsigned)_i); // to catch it at another point of a save each time
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    while (read(ends[0], &byte, 1) == 1)
        saves++;
    struct progress *progress = progress_open();
    ck_assert_ptr_null(progress_notice(progress));
    const char *count = progress_get(progress, "a", "", "count");
    ck_assert_int_ge(strtol(count, NULL, 10), saves);
    ck_assert_str_eq(progress_get(progress, "z", "", "count"), count);
    progress_close(progress);
    ck_assert_str_eq(shell_run("ls mechtutor").out, "progress\nprogress.lock\n");
}
END_TEST

// Nothing may be asserted under the limit, since libcheck reports through a file.
static void see_with_disk_full(struct progress *progress, const char *step)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){strlen(HEADER) + 3, usual.rlim_max});
    see(progress, "arm", step);
    setrlimit(RLIMIT_FSIZE, &usual);
}

START_TEST(a_full_disk_keeps_the_old_file_and_the_new_facts)
{
    write_file(HEADER "arm a seen yes\n");
    struct progress *progress = progress_open();
    see_with_disk_full(progress, "b");
    assert_one_notice(progress, "not being saved");
    see_with_disk_full(progress, "c");
    ck_assert_ptr_null(progress_notice(progress));
    assert_file(PATH "*", HEADER "arm a seen yes\n");
    progress_close(progress);
    assert_file(PATH, HEADER "arm a seen yes\narm b seen yes\narm c seen yes\n");
}
END_TEST

START_TEST(a_lock_that_is_never_let_go_only_delays_the_save)
{
    write_file(HEADER "arm a seen yes\n");
    int lock = open(PATH ".lock", O_RDWR | O_CREAT, 0666);
    ck_assert_int_eq(flock(lock, LOCK_EX), 0);
    struct progress *progress = progress_open();
    ck_assert_str_eq(progress_get(progress, "arm", "a", FACT_SEEN), "yes");
    see(progress, "arm", "b");
    assert_file(PATH, HEADER "arm a seen yes\n");
    progress_close(progress);
    assert_file(PATH, HEADER "arm a seen yes\narm b seen yes\n");
    close(lock);
}
END_TEST

START_TEST(a_damaged_file_is_set_aside_under_a_fresh_name)
{
    write_file("first");
    struct progress *progress = progress_open();
    assert_one_notice(progress, "progress.damaged-1");
    see(progress, "arm", "a");
    write_file(HEADER "second");
    see(progress, "arm", "b");
    assert_one_notice(progress, "progress.damaged-2");
    progress_close(progress);
    assert_file(PATH ".damaged-1", "first");
    assert_file(PATH ".damaged-2", HEADER "second");
    assert_file(PATH, HEADER "arm a seen yes\narm b seen yes\n");
}
END_TEST

START_TEST(a_newer_file_is_left_alone)
{
    write_file("mechtutor-progress 2\nanything\n");
    struct progress *progress = progress_open();
    assert_one_notice(progress, "newer");
    see(progress, "arm", "a");
    ck_assert_ptr_null(progress_notice(progress));
    progress_close(progress);
    assert_file(PATH "*", "mechtutor-progress 2\nanything\n");
}
END_TEST

START_TEST(with_nowhere_to_write_it_works_in_memory)
{
    if (_i == 0) {
        shell_run("touch mechtutor"); // a file in the folder's place stops even root
    } else {
        unsetenv("XDG_STATE_HOME");
        unsetenv("HOME");
    }
    struct progress *progress = progress_open();
    assert_one_notice(progress, "not being saved");
    see(progress, "arm", "a");
    ck_assert(!progress_flush(progress));
    ck_assert_ptr_null(progress_notice(progress));
    ck_assert_str_eq(progress_get(progress, "arm", "a", FACT_SEEN), "yes");
    progress_close(progress);
}
END_TEST

START_TEST(the_tally_counts_what_the_lesson_asks_now)
{
    write_file(HEADER "arm a seen yes\narm a predicted wrong\narm b predicted right\n"
                      "arm c challenge shown\narm d challenge met\narm d exercise passed\n"
                      "arm a challenge met\narm gone seen yes\n");
    struct prediction prediction = {0};
    struct challenge challenge = {0};
    struct step steps[] = {
        {.name = "d", .challenge = &challenge, .exercise = "ik"},
        {.name = "c", .challenge = &challenge},
        {.name = "b", .prediction = &prediction},
        {.name = "a", .prediction = &prediction, .exercise = "fk"},
    };
    struct progress *progress = progress_open();
    struct tally tally =
        progress_tally(progress, &(struct lesson){.name = "arm", .steps = steps, .step_count = 4});
    struct tally expected = {.steps = 4,
                             .seen = 1,
                             .predictions = 2,
                             .predicted = 2,
                             .predicted_right = 1,
                             .challenges = 2,
                             .met = 1,
                             .exercises = 2,
                             .passed = 1};
    ck_assert_mem_eq(&tally, &expected, sizeof tally);
    progress_close(progress);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, facts_are_set_and_unset_and_unknown_ones_kept);
    tcase_add_test(cases, an_unchanged_value_writes_nothing);
    tcase_add_test(cases, each_copy_applies_only_its_own_changes_and_resets);
    tcase_add_test(cases, racing_processes_lose_nothing);
    tcase_add_loop_test(cases, a_kill_leaves_the_last_whole_save, 0, 20);
    tcase_add_test(cases, a_full_disk_keeps_the_old_file_and_the_new_facts);
    tcase_add_test(cases, a_lock_that_is_never_let_go_only_delays_the_save);
    tcase_add_test(cases, a_damaged_file_is_set_aside_under_a_fresh_name);
    tcase_add_test(cases, a_newer_file_is_left_alone);
    tcase_add_loop_test(cases, with_nowhere_to_write_it_works_in_memory, 0, 2);
    tcase_add_test(cases, the_tally_counts_what_the_lesson_asks_now);
}
