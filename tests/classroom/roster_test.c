#include "base/file.h"
#include "base/mem.h"
#include "classroom/grading/roster.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define CANVAS \
    "Student,ID,SIS Login ID,Section,Week 4 (77)\n" \
    ",,,,Manual Posting\n" \
    "    Points Possible,,,,6.00\n" \
    "\"Lee, Ann\",12340,alee,A,\n" \
    "\"Müller, Zoë\",12341,zm,A,2.50\n"

static const char *read_file(enum course_site *site)
{
    static struct error shown;
    struct roster roster;
    if (roster_read(&roster, "list.csv", &shown)) {
        *shown.text = '\0';
        for (int i = 0; i < roster.count; i++)
            error_set(&shown, "%s%s=%s|", shown.text, roster.students[i].id,
                      roster.students[i].name);
    }
    *site = roster.site;
    roster_free(&roster);
    return shown.text;
}

static const char *read_text(const char *text, enum course_site *site)
{
    struct error error;
    ck_assert(file_replace("list.csv", text, strlen(text), &error));
    return read_file(site);
}

static const struct {
    enum course_site site;
    const char *text, *students;
} lists[] = {
    {SITE_CANVAS, CANVAS, "12340=Lee, Ann|12341=Müller, Zoë|"},
    {SITE_CANVAS, "LastName;FirstName;ID;SIS Login ID;Section;W (1)\n;;;;;Stumm\nLee;Ann;7;a;A;0,5",
     "7=Lee, Ann|"},
    {SITE_MOODLE, "Identifier,\"Full name\",Status,Grade\n\"Participant 31\",\"Ann Lee\",,\n",
     "31=Ann Lee|"},
    {SITE_MOODLE,
     "Woche 4\nID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)\n"
     "Teilnehmer/in31,Ann Lee,,,\"6,00\",-\nTeilnehmer/in32,Bo Li,,,\"6,00\",-\n",
     "31=Ann Lee|32=Bo Li|"},
    {SITE_MOODLE, "識別子,状態,評点\n参加者31,未提出,\n参加者32,未提出,\n参加者33,未提出,\n",
     "31=|32=|33=|"},
    {SITE_NONE, "id\ns1234\ns1235\n", "s1234=|s1235=|"},
    {SITE_NONE, "name,id\nStudent 1,007\nStudent 2,8.0\nname,id\nBo,'09",
     "007=Student 1|8=Student 2|09=Bo|"},
    {SITE_NONE, "id,name,group\nStudent 1,Ann,A\n", "Student 1=Ann|"},
};

START_TEST(each_kind_of_list_is_read)
{
    enum course_site site;
    ck_assert_str_eq(read_text(lists[_i].text, &site), lists[_i].students);
    ck_assert_int_eq(site, lists[_i].site);
}
END_TEST

static const char *const savings[] = {
    "sed 's/, /_/; s/,/;/g; s/_/, /; s/\\./,/; s/\"//g'",
    "sed 's/$/,,/'; echo ,,,,,,; echo",
    "printf '\\357\\273\\277'; awk '{ printf \"%s\\r\\n\", $0 }'",
    "iconv -f UTF-8 -t WINDOWS-1252",
    "sed 's/, /_/' | tr , '\\t' | sed 's/_/, /' | iconv -f UTF-8 -t UTF-16",
    "echo sep=,; echo Physics 101; echo; cat",
};

START_TEST(a_list_reads_the_same_after_a_spreadsheet_has_saved_it)
{
    enum course_site site;
    read_text(CANVAS, &site);
    ck_assert_int_eq(shell_run("(%s) <list.csv >new && mv new list.csv", savings[_i]).status, 0);
    ck_assert_str_eq(read_file(&site), lists[0].students);
    ck_assert_int_eq(site, SITE_CANVAS);
}
END_TEST

static const struct {
    const char *text, *message;
} faults[] = {
    {"", "list.csv: no column is headed id"},
    {"number,name,group\ns1234,Ann,A\n", "no column is headed id"},
    {"Participant 1,Ann,A\nParticipant 2,Bo,A\n", "no column is headed id"},
    {"PK\3\4", "save it as CSV"},
    {"id,name\n", "it lists no students"},
    {"id,name,ID\n1,Ann,2\n", "line 1: two columns are headed id"},
    {"id\n07\n8\n7\n", "lines 2 and 4 both have the id 7"},
    {"id,name\n1,Ann\n,Bo\n", "line 3 has no id"},
    {"id\n1.2E+11\n", "line 2: a spreadsheet has turned an id into 1.2E+11"},
    {"id;name\n1,23457E+11;Ann\n", "turned an id into 1,23457E+11"},
    {"id\n\"12,340\"\n", "turned an id into 12,340"},
    {"id,name\ns1,Ann\ns2,Bo\n\nTotal: 2 students\n", "line 5, with the id 'Total: 2 students', "},
    {"id\n1\n2\nEnd\nPrinted today\n", "line 4, with the id 'End', does not look like a student's"},
    {"name,id\nAnn,11\nBo,12\nTotal,2\n", "line 4, with the id '2', does not look like"},
    {"id\n../up\n", "cannot be a folder's name"},
    {"name,id\nLee, Ann,1\n", "line 2 has more cells than the header"},
    {CANVAS "Li,Bo,12342,bl,A\n", "line 6: 'Bo' is not one of Canvas's ids"},
    {CANVAS "Li,,bl,A,\n", "line 6 has no id"},
};

START_TEST(what_is_ambiguous_is_named)
{
    enum course_site site;
    const char *said = read_text(faults[_i].text, &site);
    ck_assert_msg(strstr(said, faults[_i].message), "%s", said);
}
END_TEST

START_TEST(an_id_has_one_key)
{
    static const char *const pairs[][2] = {{"007", "7"}, {"00", "0"}, {"0A7", "0a7"}};
    char *key = roster_id_key(pairs[_i][0]);
    ck_assert_str_eq(key, pairs[_i][1]);
    free(key);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, each_kind_of_list_is_read, 0, COUNT(lists));
    tcase_add_loop_test(cases, a_list_reads_the_same_after_a_spreadsheet_has_saved_it, 0,
                        COUNT(savings));
    tcase_add_loop_test(cases, what_is_ambiguous_is_named, 0, COUNT(faults));
    tcase_add_loop_test(cases, an_id_has_one_key, 0, 3);
}
