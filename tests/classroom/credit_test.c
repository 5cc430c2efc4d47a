// A week for credit: from an assignment and a roster, through the students' work and the site's
// download, to the file that is uploaded.
#include "classroom/answer.h"
#include "support/need.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define BAR \
    "```identify\nname: bar\nscene: damper\nset: gravity=0 spin0=5\nhidden: damping = 1 to 6\n" \
    "record: angle\nwithin: 1%\npoints: 2\n```\n"
#define WEEK \
    "# Week 4\n\n```assignment\nexercise: snell 1\nexercise: damper_torque 3\n" \
    "exercise: ./pendulum_period 2\n```\n\n" BAR

#define GRADE_WEEK "$MECHTUTOR grade submissions.zip --assignment week4.md --csv marks.csv "

static const char *succeeds(const char *command)
{
    struct shell_result result = shell_run("set -e; %s", command);
    ck_assert_msg(result.status == 0, "%s: %s%s", command, result.out, result.err);
    return result.out;
}

static void save(const char *path, const char *text)
{
    ck_assert_int_eq(shell_run("cat >%s <<'END'\n%sEND", path, text).status, 0);
}

// The damper takes all the bar's angular momentum, so damping * last angle = inertia * first spin.
// The simulation slows the bar before it turns it, which loses one step's turn at that spin.
#define WORK_OUT \
    "work_out() { awk -F, 'END { print \"bar:\", 1.6525 * 5 / ($2 + 5 / 240) }' " \
    "out/$1/data/bar.csv; }\n"

// Student 11 earns all 8 points. 12 earns 1 + 1.5 + 2 + 2, for leaving out the base's spin. 13
// earns 1, and gives 11's answer for the bar. 14 and 15 do nothing. The secret is fixed, so that
// the values of 11 and 13 are not alike by chance.
static void hand_out_and_work(const char *assignment, const char *roster)
{
    save("week4.md", assignment);
    save("roster.csv", roster);
    succeeds("$MECHTUTOR new pendulum_period --exercise\n"
             "echo 000102030405060708090a0b0c0d0e0f >week4.key\n"
             "$MECHTUTOR workspace out --assignment week4.md --roster roster.csv\n" WORK_OUT
             "work_out 11 | tee -a out/13/answers.txt >>out/11/answers.txt\n"
             "work_out 12 | tr . , >>out/12/answers.txt");
    if (!strstr(assignment, "exercise:"))
        return;
    succeeds("for id in 11 12 13; do\n"
             "  $MECHTUTOR exercise snell --solution >out/$id/exercises/archerfish/snell.c; done\n"
             "for id in 11 12; do\n"
             "  cp pendulum_period/solution.c out/$id/exercises/course/pendulum_period.c; done");
    answer_write("out/11/exercises/damper/damper_torque.c", "damper_torque",
                 "return damping * (base_spin - spin);");
    answer_write("out/12/exercises/damper/damper_torque.c", "damper_torque",
                 "return -damping * spin;");
}

#define CANVAS(a, b, c, e) \
    "\xEF\xBB\xBFStudent;ID;SIS Login ID;Section;Week 3 (76);Week 4 (77);Current Score\r\n" \
    ";;;;;Manual Posting;\r\n" \
    "    Points Possible;;;;5,00;8,00;(read only)\r\n" \
    "Lee, Ann;11;alee;\"A; B\";5,00;" a ";100,00\r\n" \
    "Müller, Zoë;12;zm;A;2,50;" b ";50,00\r\n" \
    "O'Neil, Cy;13;0013;A;EX;" c ";\r\n" \
    "Fo, Di;14;df;A;;;\r\n" \
    "Wu, Ed;15;ew;A;;" e ";\r\n"

START_TEST(canvas_from_download_to_upload)
{
    hand_out_and_work(WEEK, CANVAS("", "", "", ""));
    succeeds(
        "mkdir site; cd out; zip -qr ../site/leeann_11_901_week4.zip 11; n=910\n"
        "for file in 12/exercises/*/*.c 12/answers.txt; do n=$((n + 1))\n"
        "  cp $file ../site/müllerzoë_LATE_12_${n}_$(basename $file | sed 's/[.]/-1./'); done\n"
        "tar czf ../site/oneilcy_13_920_work.tar.gz -C 13 .\n"
        "cd ../site; echo '<p>Hello' >fodi_14_text.html; zip -q ../submissions.zip *");
    struct shell_result result =
        shell_run(GRADE_WEEK "--roster roster.csv --column 'Week 4' --gradebook upload.csv");
    ASSERT_HAS(result.err, "1 of 5 left without a total");
    ASSERT_HAS(result.out, "'Week 4 (77)' has this marking for 4 of 5 students, out of 8.");
    ck_assert_str_eq(succeeds("cat upload.csv"), CANVAS("8", "6,5", "1", "0"));
    const char *marks = succeeds("cat marks.csv");
    ASSERT_HAS(marks, "student,total,out_of,snell,damper_torque,pendulum_period,bar,notes,id,late,"
                      "submission\n\"Lee, Ann\",8,8,1,3,2,2,,11,,leeann\n"
                      "\"Müller, Zoë\",6.5,8,1,1.5,2,2,handed in late,12,late,müllerzoë\n"
                      "\"O'Neil, Cy\",1,8,1,0,0,0,");
    ASSERT_HAS(succeeds("grep Neil marks.csv"), "fits another student's value (11)");
    ASSERT_HAS(marks = succeeds("cat marks-feedback/*12*"), "damper_torque          1.5 of 3\n");
    ASSERT_HAS(marks, "Score: 6.5 of 8.");
    ck_assert_ptr_null(strstr(succeeds("cat marks-feedback/*13*"), "another"));
}
END_TEST

#define MOODLE(a, b, c, d) \
    "ID,\"Vollständiger Name\",Status,Bewertung,Bestwertung,\"Bewertung kann geändert werden\"," \
    "\"Zuletzt geändert (Bewertung)\",\"Feedback als Kommentar\"\n" \
    "Teilnehmer/in11,\"Ann Lee\",Abgegeben," a ",\"100,00\",Ja,-,\"Gut,\n\"\"sehr\"\" gut\"\n" \
    "Teilnehmer/in12,\"Zoë Müller\",\"Abgegeben - 2 Stunden zu spät\"," b ",\"100,00\",Ja,-,\n" \
    "Teilnehmer/in13,\"Cy O'Neil\",Abgegeben," c ",\"100,00\",Ja,-,\n" \
    "Teilnehmer/in14,\"Di Fo\",\"Keine Abgabe\"," d ",\"100,00\",Ja,-,\n"

START_TEST(moodle_from_download_to_upload)
{
    hand_out_and_work(WEEK, MOODLE("", "", "", ""));
    succeeds("mkdir site; cd site; cp -R ../out/11 'Ann Lee_11_assignsubmission_file'\n"
             "mkdir 'Zoë Müller_12_assignsubmission_file_'\n"
             "zip -qj 'Zoë Müller_12_assignsubmission_file_/work.zip' ../out/12/answers.txt "
             "../out/12/exercises/*/*.c\n"
             "tar cf \"Cy O'Neil_13_assignsubmission_file_work.tar\" -C ../out 13\n"
             "zip -qr ../submissions.zip .");
    ASSERT_HAS(shell_run(GRADE_WEEK "--roster roster.csv --gradebook upload.csv").err,
               "'Bewertung' is out of 100, and the work is out of 8; add --out-of 100");
    ASSERT_HAS(succeeds(GRADE_WEEK "--roster roster.csv --gradebook upload.csv --out-of 100"),
               "Zoë Müller (12): the worksheet says 'Abgegeben - 2 Stunden zu spät'");
    ck_assert_str_eq(succeeds("cat upload.csv"), MOODLE("100", "\"81,25\"", "\"12,5\"", "0"));
}
END_TEST

START_TEST(a_task_is_marked_only_with_the_students_id_and_the_secret)
{
    hand_out_and_work(BAR, "id\n11\n12\n13\n");
    succeeds("$MECHTUTOR grade out --assignment week4.md --csv marks.csv");
    ck_assert_str_eq(succeeds("cut -d, -f1,2 marks.csv"), "student,total\n11,2\n12,2\n13,0\n");

#define ONE "$MECHTUTOR grade out/12 --assignment week4.md --gradescope r.json"
    ASSERT_HAS(shell_run(ONE).err, "give it with --student");
    ASSERT_HAS(succeeds(ONE " --student 012; cat r.json"), "\"score\": 2, \"max_score\": 2,");

    succeeds("cp out/11/answers.txt anon_Qx7_901_answers.txt; zip -q submissions.zip anon_*");
    ASSERT_HAS(shell_run(GRADE_WEEK).out, "NOT MARKED: answers.txt: the right value follows from");
    ASSERT_HAS(shell_run("rm week4.key; " GRADE_WEEK).err, "week4.key");
}
END_TEST

#define GRADE_OUT "$MECHTUTOR grade out --assignment week4.md "

START_TEST(an_answer_that_cannot_be_judged_gets_no_zero)
{
    hand_out_and_work(BAR, "id\n11\n12\n13\n14\n");
    ASSERT_HAS(shell_run("echo 'bar: 3' >out/14/Answers.rtf; " GRADE_OUT "--csv marks.csv").out,
               "what belongs in answers.txt seems to be in Answers.rtf");
    ck_assert_str_eq(succeeds("cut -d, -f2 marks.csv"), "total\n2\n2\n0\n\n");

    ASSERT_HAS(shell_run("echo 100102030405060708090a0b0c0d0e0f >week4.key; " GRADE_OUT
                         "--roster roster.csv --gradebook up.csv --column w")
                   .out,
               "11: NOT MARKED: answers.txt: the recording for bar was made with another secret");
    ck_assert_str_eq(succeeds("cat up.csv"), "id,w\n11,\n12,\n13,\n14,\n");
}
END_TEST

START_TEST(the_teacher_can_list_the_hidden_values)
{
    hand_out_and_work(BAR, "id\n11\n12\n13\n14\n");
    const char *values = succeeds(GRADE_OUT "--values values.csv >said; cat values.csv");
    ASSERT_HAS(values, "student,id,task,value,answer,unit\n11,11,bar,");
    ASSERT_HAS(succeeds("grep ^14 values.csv"), ",,N m s\n");
    double worked_out = strtod(succeeds(WORK_OUT "work_out 13 | cut -d: -f2"), NULL);
    ck_assert_double_eq_tol(strtod(succeeds("grep ^13 values.csv | cut -d, -f4"), NULL), worked_out,
                            0.001 * worked_out);
    ck_assert_str_eq(succeeds("grep ^13 values.csv | cut -d, -f5"),
                     succeeds(WORK_OUT "work_out 11 | cut -d' ' -f2"));
}
END_TEST

START_TEST(no_output_replaces_what_is_marked_from)
{
    hand_out_and_work(BAR, "id\n11\n12\n13\n");
    succeeds("tar cf out.tar out; cksum week4.* out.tar >sums");
    ASSERT_HAS(shell_run(GRADE_OUT "--csv week4.key").err, "--csv would overwrite the secret");
    ASSERT_HAS(shell_run(GRADE_OUT "--values ./week4.md").err, "would overwrite the assignment");
    ASSERT_HAS(shell_run(GRADE_OUT "--values a --csv a").err, "overwrite the file of --values");
    ASSERT_HAS(shell_run("$MECHTUTOR grade out.tar --csv out.tar").err,
               "overwrite the submissions");
    succeeds("cksum week4.* out.tar | cmp - sums");
}
END_TEST

void test_add_cases(TCase *cases)
{
    need("command -v zip && command -v unzip", "zip and unzip");
    tcase_add_test(cases, canvas_from_download_to_upload);
    tcase_add_test(cases, moodle_from_download_to_upload);
    tcase_add_test(cases, a_task_is_marked_only_with_the_students_id_and_the_secret);
    tcase_add_test(cases, an_answer_that_cannot_be_judged_gets_no_zero);
    tcase_add_test(cases, the_teacher_can_list_the_hidden_values);
    tcase_add_test(cases, no_output_replaces_what_is_marked_from);
}
