// Progress, a workspace and lessons, as the release's users stored them.
#include "release/released.h"
#include "support/pty.h"

#include <string.h>

#define KEYS RELEASED "/every-key.md"

static void restore_progress(void)
{
    SUCCEEDS("mkdir mechtutor; cat " RELEASED "/progress >mechtutor/progress");
}

// Compares the cells that come from the file, and not those that only say what a step offers.
static void check_progress(void)
{
    SUCCEEDS("facts() { awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }\n"
             "$at[\"seen\"] == \"yes\" { for (column in at)\n"
             "if (column !~ /login|number/ && $at[column] !~ /^(open|0|)$/)\n"
             "print $at[\"lesson\"], $at[\"step\"], column, $at[column] }' | sort; }\n"
             "facts <" RELEASED "/progress.csv >then; grep 'wrap exercise passed' then\n"
             "$MECHTUTOR progress --format csv >today.csv; facts <today.csv >now\n"
             "test -z \"$(comm -23 then now)\"");
    released_check_columns(RELEASED "/progress.csv", "today.csv");
}

START_TEST(progress_opens_whole_and_survives_a_save)
{
    restore_progress();
    check_progress();
    SUCCEEDS("printf 'n\\nq\\n' | $MECHTUTOR open timestep --plain\n"
             "grep '^timestep .* seen yes' mechtutor/progress\n"
             "grep -vxFf mechtutor/progress " RELEASED "/progress >lost\n"
             "test \"$(cat lost)\" = '- - lesson damper'");
    check_progress();
}
END_TEST

START_TEST(a_learner_resumes_with_the_same_settings)
{
    restore_progress();
    SUCCEEDS("printf '\\no\\nu\\no\\nq\\n' | $MECHTUTOR --plain\n"
             "grep damping=3.75 damper-1.sh; grep damping=2.25 damper-2.sh\n"
             "printf 'o\\nq\\n' | $MECHTUTOR open " KEYS " --plain\n"
             "grep spin0=7 damper-3.sh; grep damping=2.5 damper-3.sh");
}
END_TEST

START_TEST(braille_and_ascii_equations_are_remembered)
{
    restore_progress();
    struct pty *pty = pty_start((struct pty_options){0}, "$MECHTUTOR open " KEYS);
    pty_wait_for(pty, "tau");
    // Every Braille pattern begins with one of four pairs of bytes.
    ck_assert_msg(pty_shows(pty, "\xE2\xA0") || pty_shows(pty, "\xE2\xA3"), "%s", pty_text(pty));
    pty_quit(pty);
}
END_TEST

START_TEST(one_lesson_can_be_forgotten)
{
    restore_progress();
    SUCCEEDS(
        "$MECHTUTOR progress --reset damper; grep '^missile wrap exercise' mechtutor/progress\n"
        "test -z \"$(grep '^damper ' mechtutor/progress)\"");
}
END_TEST

static void restore_workspace(void)
{
    SUCCEEDS("mkdir then class; for folder in then class; do\n"
             "tar -xzf " RELEASED "/workspace.tar.gz -C $folder; done");
}

// All but the kit is the student's.
static void check_work_is_kept(void)
{
    SUCCEEDS("cd then; for file in $(find ann -type f ! -path 'ann/kit/*'); do\n"
             "cmp $file ../class/$file; done");
}

// kit_test.c has the workspace mark itself afterwards.
START_TEST(a_workspace_is_renewed_with_no_work_lost)
{
    restore_workspace();
    SUCCEEDS("$MECHTUTOR workspace class/ann");
    check_work_is_kept();
}
END_TEST

START_TEST(the_tutor_works_in_a_workspace)
{
    restore_workspace();
    SUCCEEDS("cd class/ann; printf 'e\\nq\\n' | $MECHTUTOR open " KEYS " --plain\n"
             "grep 'keys coast exercise passed' ../../mechtutor/progress");
    check_work_is_kept();
    SUCCEEDS("cd class/ann; $MECHTUTOR exercise bearing --reset; file=exercises/missile/bearing.c\n"
             "cmp $file.1.bak ../../then/ann/$file");
}
END_TEST

// What a wrong answer earns may change, as long as it is not the whole point.
START_TEST(right_answers_get_the_same_marks)
{
    restore_workspace();
    SUCCEEDS("$MECHTUTOR grade class --csv today.csv --feedback notes --seed 2 --jobs 2"
             " --only $(head -1 " RELEASED "/marks.csv | cut -d, -f4-24); test -s notes/ann.txt\n"
             "marks() { awk -F, 'NR == 1 { split($0, name) } NR == 2 { for (i = 1; i <= NF; i++)\n"
             "if ($i == 1 || name[i] ~ /^(student|out_of|thrust)$/) print name[i], $i }' $1; }\n"
             "marks today.csv >now; cat " RELEASED "/marks.csv | marks | diff - now");
    released_check_columns(RELEASED "/marks.csv", "today.csv");
    SUCCEEDS("$MECHTUTOR grade class/ann --only snell,bearing --gradescope today.json");
    released_check_json(RELEASED "/results.json", "today.json", false);
    check_work_is_kept();
}
END_TEST

START_TEST(lessons_still_prove_their_claims)
{
    SUCCEEDS("for file in " RELEASED "/*.md; do\n"
             "$MECHTUTOR lint --strict \"$file\"; $MECHTUTOR show \"$file\"; done");
}
END_TEST

// A step of every-key.md, what is typed there, and what its keys must then put in the output.
static const struct {
    const char *step, *lines, *said[6];
} readings[] = {
    {"coast", "", {"ALPHA", "$100", "1.49", "0.893", "0.797 W"}}, // 5 exp(-2 / 1.6525) = 1.49
    {"guess", "1", {"The time to slow down", "CHARLIE", "ECHO", "0.826"}},
    {"guess", "2", {"DELTA", "ECHO"}},
    {"stop", "i i i", {"Stop the bar", "GOLF", "HOTEL", "INDIA", "JULIET"}},
    {"match", "i", {"LIMA", "3.21"}},
    {"read", "", {"A bold line", "Another", "Second", "double fenced;", "NOVEMBER"}},
    {"another-scene", "o", {"OSCAR", "missile-1.csv"}},
    {"the-usual-choices", "", {"goes up", "goes down", "stays about the same"}},
};

START_TEST(a_lessons_keys_keep_their_meanings)
{
    struct shell_result result =
        shell_run("printf '%%s\\n' %s q | $MECHTUTOR open " KEYS " %s --plain", readings[_i].lines,
                  readings[_i].step);
    ck_assert_int_eq(result.status, 0);
    for (const char *const *said = readings[_i].said; *said; said++)
        ck_assert_msg(strstr(result.out, *said), "no '%s' in\n%.3000s", *said, result.out);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, a_workspace_is_renewed_with_no_work_lost);
    tcase_add_test(cases, right_answers_get_the_same_marks);
    tcase_add_test(cases, the_tutor_works_in_a_workspace);
    tcase_add_test(cases, progress_opens_whole_and_survives_a_save);
    tcase_add_test(cases, a_learner_resumes_with_the_same_settings);
    tcase_add_test(cases, braille_and_ascii_equations_are_remembered);
    tcase_add_test(cases, one_lesson_can_be_forgotten);
    tcase_add_test(cases, lessons_still_prove_their_claims);
    tcase_add_loop_test(cases, a_lessons_keys_keep_their_meanings, 0, LENGTH(readings));
}
