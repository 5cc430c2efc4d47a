// mechtutor grade on what course sites export, built as their source and their users describe it.
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/trouble.h"
#include "support/need.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

#define HEADER "student,total,out_of,snell,notes,id,late,submission\n"
#define WITH_ROSTER GRADE " --roster list.csv"
#define FILL WITH_ROSTER " --gradebook up.csv"

// `put FILE PATH` copies right.c or wrong.c into the class, and `list` writes the roster's lines.
static void make_class(const char *commands)
{
    answer_write("right.c", "snell", RIGHT_SNELL);
    answer_write("wrong.c", "snell", "return 7;");
    struct shell_result result =
        shell_run("set -e; mkdir class; list() { printf '%%s\\n' \"$@\" >list.csv; }\n"
                  "put() { mkdir -p \"class/$(dirname \"$2\")\"; cp $1.c \"class/$2\"; }\n%s",
                  commands);
    ck_assert_msg(result.status == 0, "%s", result.err);
}

// The class gives the same marks as a folder, as a zip file, and as an archive of the folder.
static const char *marks_however_it_is_packed(void)
{
    struct shell_result result = shell_run(
        "(cd class && zip -qr ../flat.zip .); tar czf wrapped.tar.gz class; " GRADE " >/dev/null\n"
        "for file in flat.zip wrapped.tar.gz; do\n"
        "  $MECHTUTOR grade $file --only snell --csv $file.csv >/dev/null\n"
        "  diff m.csv $file.csv >&2 || exit 9\n"
        "done; cat m.csv");
    ck_assert_msg(result.status == 0, "%s", result.err);
    return result.out;
}

START_TEST(every_name_that_canvas_gives_is_read)
{
    make_class("put right leeann_11_901_snell.c; put wrong leeann_11_902_2_report.pdf\n"
               "put right müllerzoë_LATE_12_903_snell.c; put right o_neil_13_904_snell-1.c\n"
               "put wrong again_14_905_snell.c; put right again_14_1005_snell-2.c\n"
               "put right anon_Ab3xY_906_snell.c; put right LATE_anon_77a1b_907_snell.c\n"
               "put right typed_15_text.html; put right linked_LATE_16_link.html\n"
               "cp right.c snell.c; zip -q class/packed_17_908_work.zip snell.c\n"
               "tar czf class/tarred_18_909_work.tar-1.gz snell.c");
    ck_assert_str_eq(
        marks_however_it_is_packed(),
        HEADER "anon_77a1b,1,1,1,handed in late,anon_77a1b,late,anon_77a1b\n"
               "again,1,1,1,\"snell.c is a second copy, and was not marked\",14,,again\n"
               "anon_Ab3xY,1,1,1,,anon_Ab3xY,,anon_Ab3xY\n"
               "leeann,1,1,1,2_report.pdf is not an exercise,11,,leeann\n"
               "linked,,1,,\"NOT MARKED: snell.c; handed in late; a text entry or link was not "
               "marked (linked_LATE_16_link.html)\",16,late,linked\n"
               "müllerzoë,1,1,1,handed in late,12,late,müllerzoë\n"
               "o_neil,1,1,1,,13,,o_neil\n"
               "packed,1,1,1,,17,,packed\n"
               "tarred,1,1,1,,18,,tarred\n"
               "typed,,1,,\"NOT MARKED: snell.c; a text entry or link was not marked "
               "(typed_15_text.html)\",15,,typed\n");
}
END_TEST

START_TEST(every_name_that_moodle_gives_is_read)
{
    make_class("put right 'Ann Lee_31_assignsubmission_file/snell.c'\n"
               "put wrong 'Ann Lee_31_assignsubmission_onlinetext/onlinetext.html'\n"
               "put wrong 'Ann Lee_32_assignsubmission_file_/lab/snell.c'\n"
               "put right 'Bo Li_33_/snell.c'\n"
               "put right 'Cy_34_assignsubmission_onlinetext_onlinetext.html'\n"
               "put right 'Zoë Ng_35_assignsubmission_file_snell.c'");
    ck_assert_str_eq(marks_however_it_is_packed(),
                     HEADER "Ann Lee,1,1,1,a text entry or link was not marked (Ann "
                            "Lee_31_assignsubmission_onlinetext),31,,Ann Lee\n"
                            "Ann Lee,0,1,0,,32,,Ann Lee\n"
                            "Bo Li,1,1,1,,33,,Bo Li\n"
                            "Cy,,1,,\"NOT MARKED: snell.c; a text entry or link was not marked "
                            "(Cy_34_assignsubmission_onlinetext_onlinetext.html)\",34,,Cy\n"
                            "Zoë Ng,1,1,1,,35,,Zoë Ng\n");
    ASSERT_HAS(shell_run("cat 'm-feedback/Ann Lee (32).txt'").out, "Score: 0 of 1");
}
END_TEST

START_TEST(a_download_is_not_taken_for_a_student)
{
    make_class("put right a_1_11_snell.c; put wrong b_2_12_snell.c\n"
               "cd class; zip -q submissions.zip *.c");
    struct shell_result result = shell_run(GRADE);
    ASSERT_HAS(result.out, "Marked 2 students.");
    ASSERT_HAS(result.out, "Other files, which were not marked: submissions.zip\n");
    result = shell_run("rm class/*.c; " GRADE);
    ck_assert_int_eq(result.status, 1);
    ASSERT_HAS(result.out, "submissions.zip is a whole class's download");
}
END_TEST

START_TEST(clones_and_folders_are_matched_by_id_login_or_name)
{
    make_class("list id,name,github,email '007,\"Lee, Ann\",al,' 2,Bo\\ Li,bo-li, "
               "3,Cy\\ Ma,,cy@example.org 4,Di\\ Fo,, 5,Ed\\ Wu,,\n"
               "put right week4-7/snell.c; put wrong week4-7/.git/snell.c\n"
               "put wrong week4-bo-li/snell.c; put right week4-cy/snell.c\n"
               "put right Fo_Di/snell.c; put right week4-4/a.pdf");
    ASSERT_HAS(shell_run(WITH_ROSTER).out, "Handed in nothing, and score 0:\n  Ed Wu (5)\n");
    ck_assert_str_eq(shell_run("cat m.csv").out,
                     HEADER "\"Lee, Ann\",1,1,1,,007,,week4-7\n"
                            "Bo Li,0,1,0,,2,,week4-bo-li\n"
                            "Cy Ma,1,1,1,,3,,week4-cy\n"
                            "Di Fo,1,1,1,\"Fo_Di and week4-4 were marked as one submission; "
                            "week4-4/a.pdf is not an exercise\",4,,Fo_Di\n"
                            "Ed Wu,0,1,0,nothing was handed in,5,,\n");
}
END_TEST

START_TEST(nobody_gets_a_zero_for_absence_while_a_submission_could_be_theirs)
{
    make_class("list id,name 1,Ann 2,Bo 3,Cy 4,Cy\n"
               "put right ann/snell.c; put right eve-2/snell.c; put right cy/snell.c");
    struct shell_result result = shell_run(FILL " --column 'Week 4'");
    ck_assert_int_eq(result.status, 1);
    ASSERT_HAS(result.out, "Not matched with the roster:\n"
                           "  cy: matches more than one student on the roster\n"
                           "  eve-2: matches nobody on the roster\n");
    ck_assert_str_eq(shell_run("cat up.csv").out, "id,name,Week 4\n1,Ann,1\n2,Bo,\n3,Cy,\n4,Cy,\n");
}
END_TEST

START_TEST(a_plain_list_is_matched_by_name_before_a_sites_number)
{
    make_class("list id,name 1,Ann\\ Lee 2,Bo\\ Li\n"
               "put right leeann_2_11_snell.c; put wrong libo_1_12_snell.c");
    ck_assert_str_eq(shell_run(FILL " --column w >/dev/null && cat up.csv").out,
                     "id,name,w\n1,Ann Lee,1\n2,Bo Li,0\n");
}
END_TEST

START_TEST(two_people_with_one_name_are_not_marked_as_one)
{
    make_class("list id,name s1,Ann\\ Lee s2,Bo 7,Cy\n"
               "put right leeann_1_11_snell.c; put wrong leeann_2_12_snell.c\n"
               "put right bo_3_13_snell.c; put right cyril_7_14_snell.c");
    const char *said = shell_run(FILL " --column w").out;
    ASSERT_HAS(said, "leeann (2): matches the same student on the roster as another submission");
    ASSERT_HAS(said, "Cy (7): matched by id alone: the download's name is cyril\n");
    ck_assert_str_eq(shell_run("cat up.csv").out, "id,name,w\ns1,Ann Lee,\ns2,Bo,1\n7,Cy,1\n");
}
END_TEST

START_TEST(a_roster_whose_ids_have_slipped_gives_nobody_anothers_mark)
{
    make_class(
        "list 'Identifier,Full name,Status,Grade' 'Participant 2,Ann,,' 'Participant 1,Bo,,' "
        "'Participant 3,Cy,Draft (not submitted),' 'Participant 4,Di Wu,,'\n"
        "put right Ann_1_/snell.c; put wrong Bo_2_/snell.c; put right Cy_3_/snell.c\n"
        "put right 'Di Fo_4_/snell.c'");
    const char *said = shell_run(FILL).out;
    ASSERT_HAS(said, "Ann (1): has the id of one student on the roster, and the name of another");
    ASSERT_HAS(said, "Cy (3): the worksheet says 'Draft (not submitted)'");
    ck_assert_str_eq(shell_run("cut -d, -f4 up.csv").out, "Grade\n\n\n1\n1\n");
}
END_TEST

START_TEST(work_under_another_name_gets_no_zero)
{
    make_class("put right a_1_11_main.c; cp right.c snell.c; zip -q work.zip snell.c\n"
               "mv work.zip class/b_2_12_work; tar czf class/c_3_13_work snell.c\n"
               "put right d_4_14_week4.txt; $MECHTUTOR exercise snell >class/d_4_15_snell.c\n"
               "put wrong e_5_16_snell.c; put right e_5_17_old.c\n"
               "echo 'int main(void) { if (law_snell(1, 2)) { } }' >class/f_6_18_main.c");
    ASSERT_HAS(shell_run(GRADE).out, "what belongs in snell.c seems to be in main.c");
    ck_assert_str_eq(shell_run("cut -d, -f1,2 m.csv").out,
                     "student,total\na,\nb,1\nc,1\nd,\ne,0\nf,0\n");
}
END_TEST

START_TEST(an_exercise_that_nobody_sent_is_pointed_out)
{
    make_class("put right a_1_11_snell.c; put wrong b_2_12_snell.c");
    ASSERT_HAS(shell_run(GRADE " --only bearing,thrust").out,
               "Nobody handed in bearing.c, or 1 more of the exercises.\n");
    ck_assert_ptr_null(strstr(shell_run(GRADE).out, "Nobody"));
}
END_TEST

START_TEST(moodles_status_tells_of_late_work_and_of_a_stale_download)
{
    make_class("list 'Identifier,Full name,Status,Grade,Maximum Grade' "
               "'Participant 1,Ann,Submitted for grading - 3 mins late,,1.00' "
               "'Participant 2,Bo,Submitted for grading,,1.00' "
               "'Participant 3,Cy,No submission - Assignment is overdue by: 2 days,,1.00'\n"
               "put right Ann_1_assignsubmission_file/snell.c");
    ASSERT_HAS(shell_run(FILL).out,
               "Bo (2): NOT MARKED: snell.c; the worksheet says that work was");
    ASSERT_HAS(shell_run("cat m.csv").out, "3 mins late',1,late,Ann\n");
    ck_assert_str_eq(shell_run("cut -d, -f4 up.csv").out, "Grade\n1\n\n0\n");
}
END_TEST

#define CANVAS_CLASS \
    "list 'Student,ID,SIS Login ID,Section,Week 4 (7),Week 40 (8),Final Score' " \
    "'    Points Possible,,,,1.00,2.50,(read only)' A,1,a,S,0.50,, B,2,b,S,EX,, " \
    "C,3,c,S,1.00,, D,4,d,S,0.25,, E,5,e,S,,,\n" \
    "for id in 1 2 3; do put right x_${id}_1${id}_snell.c; done; put right gone_9_19_snell.c"

static const char *column_after(const char *options, int column)
{
    return shell_run(FILL " %s >said && tail -n +3 up.csv | cut -d, -f%d | tr '\\n' '|'", options,
                     column)
        .out;
}

START_TEST(a_mark_that_is_there_already_is_replaced_only_on_request)
{
    make_class(CANVAS_CLASS);
    ck_assert_str_eq(column_after("--column 'week 4'", 5), "0.50|EX|1.00|0.25|0|");
    const char *said = shell_run("cat said").out;
    ASSERT_HAS(said, "replaces marks):\n  A: 0.50, and not 1\n  B: EX, and not 1\n  D: 0.25, and");
    ASSERT_HAS(said, "gone (9): matches nobody on the roster");
    ck_assert_str_eq(column_after("--column 'Week 4 (7)' --overwrite", 5), "1|EX|1.00|0.25|0|");
    ASSERT_HAS(shell_run("cat said").out, "These marks were replaced:\n  A: 0.50, now 1\n");
}
END_TEST

START_TEST(another_maximum_needs_a_decision)
{
    make_class(CANVAS_CLASS);
    ASSERT_HAS(shell_run(FILL " --column 'Week 40'").err,
               "'Week 40 (8)' is out of 2.5, and the work is out of 1; add --out-of 2.5 to scale");
    ck_assert_str_eq(column_after("--column 'Week 40' --out-of 2.5", 6), "2.5|2.5|2.5|0|0|");
    ck_assert_str_eq(column_after("--column 'Week 40' --out-of 1", 6), "1|1|1|0|0|");
}
END_TEST

static const struct {
    const char *command, *message;
    int status;
} refusals[] = {
    {FILL, "with --column: 'Week 4 (7)', 'Week 40 (8)'", 1},
    {FILL " --column 'Final Score'", "no assignment called 'Final Score'; it has 'Week 4 (7)'", 1},
    {WITH_ROSTER " --csv ./list.csv", "--csv would overwrite the roster", 1},
    {GRADE " --gradebook up.csv", "--gradebook needs --roster", 2},
    {FILL " --out-of 0", "--out-of must be from", 2},
    {"printf 'Identifier,Grade\\nParticipant 1,' >list.csv; " FILL,
     "the submissions are from Canvas, but the roster is from Moodle", 1},
    {"printf 'Identifier,Grade,Scale\\nParticipant 1,,' >list.csv; " FILL, "from a scale", 1},
    {"echo id,name >list.csv; echo 1,A >>list.csv; " FILL " --column ID", "the students' ids", 1},
    {"$MECHTUTOR grade right.c --csv m.csv", "right.c is not a folder, or a zip or tar file", 1},
    {"cp right.c all.zip; $MECHTUTOR grade all.zip --csv m.csv", "cannot unpack all.zip", 1},
};

START_TEST(what_is_in_doubt_is_refused_before_anything_is_written)
{
    make_class(CANVAS_CLASS);
    struct shell_result result = shell_run("%s", refusals[_i].command);
    ASSERT_HAS(result.err, refusals[_i].message);
    ck_assert_int_eq(result.status, refusals[_i].status);
    ck_assert_str_eq(shell_run("ls m.csv up.csv").out, "");
}
END_TEST

void test_add_cases(TCase *cases)
{
    need("command -v zip && command -v unzip", "zip and unzip");
    tcase_add_test(cases, every_name_that_canvas_gives_is_read);
    tcase_add_test(cases, every_name_that_moodle_gives_is_read);
    tcase_add_test(cases, a_download_is_not_taken_for_a_student);
    tcase_add_test(cases, clones_and_folders_are_matched_by_id_login_or_name);
    tcase_add_test(cases, nobody_gets_a_zero_for_absence_while_a_submission_could_be_theirs);
    tcase_add_test(cases, a_plain_list_is_matched_by_name_before_a_sites_number);
    tcase_add_test(cases, two_people_with_one_name_are_not_marked_as_one);
    tcase_add_test(cases, a_roster_whose_ids_have_slipped_gives_nobody_anothers_mark);
    tcase_add_test(cases, work_under_another_name_gets_no_zero);
    tcase_add_test(cases, an_exercise_that_nobody_sent_is_pointed_out);
    tcase_add_test(cases, moodles_status_tells_of_late_work_and_of_a_stale_download);
    tcase_add_test(cases, a_mark_that_is_there_already_is_replaced_only_on_request);
    tcase_add_test(cases, another_maximum_needs_a_decision);
    tcase_add_loop_test(cases, what_is_in_doubt_is_refused_before_anything_is_written, 0,
                        COUNT(refusals));
}
