// Every file that could be someone's work is marked or named, and none that was kept is lost.
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/marking/sheet.h"
#include "classroom/trouble.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

#define PLACE "exercises/archerfish"
#define STATE ".local/state/mechtutor/workspace"

// `put FILE PATH` copies right.c, wrong.c or starter.c into the class.
static void make_class(const char *commands)
{
    answer_write("right.c", "snell", RIGHT_SNELL);
    answer_write("wrong.c", "snell", "return 7;");
    struct shell_result result =
        shell_run("set -e; $MECHTUTOR workspace w; cp w/" PLACE "/snell.c starter.c; mkdir class\n"
                  "put() { mkdir -p \"class/$(dirname \"$2\")\"; cp $1.c \"class/$2\"; }\n%s",
                  commands);
    ck_assert_msg(result.status == 0, "%s", result.err);
}

// Each is a student, whose name is the first word of the row.
static const struct {
    const char *make, *row;
} students[] = {
    {"put right .ann/snell.c", ".ann,1,1,1,"},
    {"put right home/" STATE "/" PLACE "/snell.c; put wrong home/.bashrc", "home,1,1,1,"},
    {"put right both/" STATE "/" PLACE "/snell.c; cp -R w class/both/lab",
     "both,1,1,1," STATE "/" PLACE "/snell.c was marked in place of an untouched snell.c"},
    {"put right loose/snell.c; put starter loose/" PLACE "/snell.c",
     "loose,1,1,1,snell.c was marked in place of an untouched snell.c"},
    {"put right outside/snell.c; cp -R w class/outside/lab",
     "outside,1,1,1,snell.c was marked in place of an untouched snell.c"},
    {"put right signed/z/snell.c; put starter signed/" PLACE "/snell.c\n"
     "sed -i '1i // By me' class/signed/" PLACE "/snell.c; sed -i 's/$/\\r/' class/signed/" PLACE
     "/snell.c",
     "signed,1,1,1,z/snell.c was marked in place of an untouched snell.c"},
    {"put right inkit/kit/snell.c; cp -R w/. class/inkit",
     "inkit,1,1,1,kit/snell.c was marked in place of an untouched snell.c"},
    {"put right two/snell.c; put wrong two/" PLACE "/snell.c",
     "two,0,1,0,\"snell.c is a second copy, and was not marked\""},
    {"put right dash/snell-1.c", "dash,1,1,1,snell-1.c was marked as snell.c"},
    {"put right 'round/Snell (1).c'", "round,1,1,1,Snell (1).c was marked as snell.c"},
    {"put right text/snell.c.txt", "text,1,1,1,snell.c.txt was marked as snell.c"},
    {"put right slip/snel.c", "slip,1,1,1,snel.c was marked as snell.c"},
    {"put right site/j.ng_7_snell.c", "site,1,1,1,j.ng_7_snell.c was marked as snell.c"},
    {"put wrong later/snell-9.c; put right later/snell-10.c",
     "later,1,1,1,\"snell-9.c is a second copy, and was not marked; snell-10.c was marked as "
     "snell.c\""},
    {"put right kit/snell.c", "kit,1,1,1,"},
    {"put right deep/1/2/3/4/5/6/7/8/9/snell.c", "deep,1,1,1,"},
    {"put right reset/snell.c.1.bak; put starter reset/snell.c",
     "reset,0,1,0,\"snell.c.1.bak is a backup, and was not marked\""},
    {"put right other/snell.c; put right other/lab.cpp; put right other/report.pdf",
     "other,1,1,1,\"lab.cpp is not an exercise; report.pdf is not an exercise\""},
    {"put right group/snell.c; cp -R w class/group/a; cp -R w class/group/b",
     "group/a,,1,,\"NOT MARKED: snell.c; one of 2 workspaces in group; snell.c is in no workspace, "
     "and was not marked\""},
    {"put right packed/WORK.RAR", "packed,,1,,\"NOT MARKED: snell.c; WORK.RAR is not unpacked: "
                                  "only zip and tar files are opened\""},
    {": >class/late.tar.bz2",
     "late,,1,,\"NOT MARKED: snell.c; late.tar.bz2 is not unpacked: it is empty\""},
    {"ln -s /no/such class/away",
     "away,,1,,\"NOT MARKED: snell.c; away leads nowhere, or cannot be read\""},
};

START_TEST(work_is_marked_or_named_wherever_it_is)
{
    struct buf commands = {0};
    buf_add(&commands, "put right .git/snell.c; put right .idea/a.xml; put right ann.pdf\n");
    for (int i = 0; i < COUNT(students); i++)
        buf_addf(&commands, "%s\n", students[i].make);
    make_class(commands.data);
    struct shell_result result = shell_run(GRADE);
    ck_assert_int_eq(result.status, 1);
    ASSERT_HAS(result.out, "Marked 18 students of 23.");
    ASSERT_HAS(result.out, "Other files, which were not marked: ann.pdf\n");
    const char *marks = shell_run("cat m.csv").out;
    for (int i = 0; i < COUNT(students); i++) {
        buf_clear(&commands);
        buf_addf(&commands, "\n%s\n", students[i].row);
        ASSERT_HAS(marks, commands.data);
    }
    ck_assert_str_eq(shell_run("ls m-feedback | wc -l").out, "23\n");
    buf_free(&commands);
}
END_TEST

START_TEST(files_in_no_folder_are_named_and_get_no_zero)
{
    make_class("put right ann_snell.c; put right bob_snell.c; put right cat.7z");
    ck_assert_int_eq(shell_run(GRADE).status, 1);
    ck_assert_str_eq(shell_run("cat m.csv").out, MARKS_HEADER
                     "ann_snell.c,,1,,\"NOT MARKED: snell.c; ann_snell.c is in no student's "
                     "folder\"\n"
                     "bob_snell.c,,1,,\"NOT MARKED: snell.c; bob_snell.c is in no student's "
                     "folder\"\n"
                     "cat,,1,,\"NOT MARKED: snell.c; cat.7z is not unpacked: only zip and tar "
                     "files are opened\"\n");
}
END_TEST

START_TEST(notes_that_are_too_long_for_a_cell_are_whole_in_the_feedback)
{
    make_class("put right ann/snell.c; for n in $(seq 100 199); do put wrong ann/try$n.c; done");
    ASSERT_HAS(shell_run(GRADE " >/dev/null && cat m.csv").out, "the rest are in the feedback\"\n");
    ck_assert_str_eq(shell_run("grep -o 'try1..[.]c' m-feedback/ann.txt | wc -l").out, "100\n");
}
END_TEST

START_TEST(marking_again_keeps_what_was_edited)
{
    make_class("put right ann/snell.c");
    struct shell_result result = shell_run(GRADE " && " GRADE " && ls m.csv* m-feedback/*");
    ck_assert_ptr_null(strstr(result.out, ".bak"));
    result =
        shell_run("for word in one two; do echo $word | tee -a m.csv >>m-feedback/ann.txt\n" GRADE
                  "; done; tail -qn1 m.csv.?.bak m-feedback/ann.txt.?.bak m.csv");
    ASSERT_HAS(result.out, "The old file of marks differed, and is kept as m.csv.2.bak\n");
    ASSERT_HAS(result.out, "The old feedback differed, and is kept as m-feedback/ann.txt.2.bak\n");
    ASSERT_HAS(result.out, "one\ntwo\none\ntwo\nann,1,1,1,\n");
}
END_TEST

START_TEST(a_total_is_rounded_once)
{
    struct verdict third = {STANDING_WRONG, .score = 1.0 / 3},
                   whole = {STANDING_PASSED, .score = 1};
    const struct verdict *verdicts[] = {&third, &whole, &third};
    struct sheet sheet = {.exercises.count = COUNT(verdicts), .verdicts = verdicts};
    ck_assert_double_eq(sheet_total(&sheet), 1.67);
}
END_TEST

START_TEST(a_file_is_read_however_it_was_saved)
{
    make_class("save() { mkdir class/$1; cat >class/$1/snell.c; }\n"
               "{ printf '\\357\\273\\277'; cat right.c; } | save bom\n"
               "tr '\\n' '\\r' <right.c | save cr\n"
               "{ sed 's/$/\\r/' right.c; printf '\\32'; } | save dos\n"
               "{ printf '// \\351\\n'; cat right.c; } | save latin\n"
               "{ printf '\\376\\377'; iconv -t UTF-16BE right.c; } | save utf16be\n"
               "{ printf '\\377\\376'; iconv -t UTF-16LE right.c; } | save utf16le");
    ck_assert_str_eq(shell_run(GRADE " >/dev/null && cut -d, -f2 m.csv | xargs").out,
                     "total 1 1 1 1 1 1\n");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, work_is_marked_or_named_wherever_it_is);
    tcase_add_test(cases, files_in_no_folder_are_named_and_get_no_zero);
    tcase_add_test(cases, notes_that_are_too_long_for_a_cell_are_whole_in_the_feedback);
    tcase_add_test(cases, marking_again_keeps_what_was_edited);
    tcase_add_test(cases, a_total_is_rounded_once);
    tcase_add_test(cases, a_file_is_read_however_it_was_saved);
}
