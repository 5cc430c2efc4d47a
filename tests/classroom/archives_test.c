// Students' own zip and tar files, sound or not. Nothing is written outside the temporary folder,
// nothing is left in it, and what cannot be opened leaves its owner unmarked.
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/trouble.h"
#include "support/need.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

// Each makes $A.zip or $A.tar in an empty folder that has only snell.c. $OUT is a folder outside,
// which anyone may write to. The row follows the student's name.
static const struct {
    const char *make, *row;
} archives[] = {
    {"$MECHTUTOR workspace --solved w; mkdir w/.git; (cd w/.git; seq 600 | xargs touch)\n"
     "zip -qr $A.zip w",
     "1,1,1,\n"},
    {"mkdir -p w/.git; (cd w/.git; seq 600 | xargs touch); mv snell.c w; tar czf $A.tgz w",
     "1,1,1,\n"},
    {"zip -q '[a] -b.zip' snell.c; tar cf $A.tar ./*.zip", "1,1,1,\n"},
    {"tar cf $A.zip snell.c", "1,1,1,\n"},
    {"mkdir w; mv snell.c w; tar cf $A.tar --mode=000 w", "1,1,1,\n"},
    {"mkdir w; cd w; zip -q $A.zip ../snell.c", "1,1,1,\"case.zip was unpacked with a warning"},
    {"mv snell.c $OUT; tar cPf $A.tar $OUT/snell.c; rm $OUT/snell.c",
     "1,1,1,case.tar was unpacked with a warning"},
    {"tar cPf $A.tar --transform \"s|^|../../../../../../..$OUT/|\" snell.c",
     ",1,,\"NOT MARKED: snell.c; case.tar is not unpacked: tar failed ("},
    {"ln -s $OUT w; tar cf $A.tar w; rm w; mkdir w; mv snell.c w; tar rf $A.tar w/snell.c",
     ",1,,\"NOT MARKED: snell.c; case.tar is not unpacked: tar failed ("},
    {"ln -s $OUT w; zip -qy $A.zip w; rm w; mkdir w; mv snell.c w; zip -q $A.zip w/snell.c",
     ",1,,\"NOT MARKED: snell.c; case.zip is not unpacked: unzip failed ("},
    {"rm snell.c; ln -s $OUT/../right.c snell.c; zip -qy $A.zip snell.c",
     "0,1,0,\"case.zip/snell.c is a link or a special file"},
    {"head -c 9000000 /dev/zero >big; zip -q $A.zip *", "unpacked: it holds more than 500 files"},
    {"head -c 6000000 /dev/zero | tee a b >c; tar czf $A.tgz *", "unpacked: it holds more than"},
    {"seq 600 | xargs touch; zip -q $A.zip *", "unpacked: it holds more than"},
    {"zip -q 2.zip snell.c; zip -q 1.zip 2.zip; zip -q $A.zip 1.zip",
     ",1,,\"NOT MARKED: snell.c; case.zip/1.zip/2.zip is not unpacked: it is inside 2 others"},
    {"zip -qP secret $A.zip snell.c", "case.zip is not unpacked: it needs a password"},
    // An empty password passes this one's check byte, as it does for one file in 256.
    {"echo UEsDBBQACQAIAHCnmV2Cf9FbEwAAAGQAAAAHAAAAc25lbGwuY5sylLJslFw1BT+fZtkHL6wI9sRQSwcI"
     "gn/RWxMAAABkAAAAUEsBAh4DFAAJAAgAcKeZXYJ/0VsTAAAAZAAAAAcAAAAAAAAAAQAAAKSBAAAAAHNu"
     "ZWxsLmNQSwUGAAAAAAEAAQA1AAAASAAAAAAA"
     " | base64 -d >$A.zip",
     "it needs a password"},
    {"echo a >a; zip -q $A.zip a; zip -qP secret $A.zip snell.c", "it needs a password"},
    {"zip -q0 - snell.c | sed s/asin/acos/ >$A.zip", "is not unpacked: unzip failed ("},
    {"zip -q - snell.c | head -c 200 >$A.zip", "is not unpacked: unzip failed ("},
    {"tar czf - snell.c | head -c 200 >$A.tar.gz", "is not unpacked: tar failed ("},
    {": >$A.zip", "is not unpacked: it is empty"},
    {"cp snell.c $A.rar", "is not unpacked: only zip and tar files are opened"},
};

static void make_case(const char *commands)
{
    answer_write("right.c", "snell", RIGHT_SNELL);
    struct shell_result result =
        shell_run("set -e; mkdir class tmp bin out work; chmod 777 out\n"
                  "OUT=$PWD/out A=$PWD/class/case; cp right.c work/snell.c; cd work; %s",
                  commands);
    ck_assert_msg(result.status == 0, "%s", result.err);
}

static void check_row(const char *expected)
{
    shell_run("PATH=$PWD/bin:$PATH TMPDIR=$PWD/tmp " GRADE);
    const char *row = shell_run("tail -n +2 m.csv").out;
    ASSERT_HAS(row, expected);
    if (strstr(row, "not unpacked"))
        ASSERT_HAS(row, "case,,1,,");
    ck_assert_str_eq(shell_run("find out tmp").out, "out\ntmp\n");
}

START_TEST(an_archive_is_opened_or_its_fault_is_named)
{
    make_case(archives[_i].make);
    check_row(archives[_i].row);
}
END_TEST

START_TEST(bsdtar_serves_as_tar)
{
    make_case(archives[_i].make);
    shell_run("ln -s $(command -v bsdtar) bin/tar");
    check_row(archives[_i].row);
}
END_TEST

START_TEST(a_missing_unzip_is_named)
{
    make_case("zip -q $A.zip snell.c; cd ../bin\n"
              "for tool in cc as ld rm; do ln -s $(command -v $tool); done");
    ASSERT_HAS(shell_run("PATH=$PWD/bin CC=cc " GRADE).out,
               "case: NOT MARKED: snell.c; case.zip is not unpacked: unzip is not installed");
}
END_TEST

START_TEST(a_folder_beats_the_archive_that_it_came_from)
{
    answer_write("wrong.c", "snell", "return 7;");
    make_case("mkdir -p $A exercises/archerfish; cp snell.c $A\n"
              "cp ../wrong.c exercises/archerfish/snell.c; zip -qr $A/old.zip exercises");
    check_row("1,1,1,\"old.zip/exercises/archerfish/snell.c is a second copy");
}
END_TEST

START_TEST(nothing_is_left_if_grade_is_killed)
{
    answer_write("slow.c", "snell", "for (;;) pause();");
    make_case("cp ../slow.c snell.c; zip -q $A.zip snell.c");
    struct shell_result result =
        shell_run("TMPDIR=$PWD/tmp " GRADE " & grade=$!\n"
                  "until test -f tmp/*/1/snell.c; do kill -0 $grade || exit; sleep 0.05; done\n"
                  "kill -KILL $grade\n"
                  "for try in $(seq 200); do rmdir tmp && exit; sleep 0.05; done; exit 1");
    ck_assert_int_eq(result.status, 0);
}
END_TEST

void test_add_cases(TCase *cases)
{
    need("command -v zip && command -v unzip && command -v bsdtar && tar --version | grep GNU",
         "zip, unzip, bsdtar and GNU tar");
    tcase_add_loop_test(cases, an_archive_is_opened_or_its_fault_is_named, 0, COUNT(archives));
    for (int i = 0; i < COUNT(archives); i++)
        if (strstr(archives[i].make, "tar c"))
            tcase_add_loop_test(cases, bsdtar_serves_as_tar, i, i + 1);
    tcase_add_test(cases, a_missing_unzip_is_named);
    tcase_add_test(cases, a_folder_beats_the_archive_that_it_came_from);
    tcase_add_test(cases, nothing_is_left_if_grade_is_killed);
}
