#include "base/csv.h"
#include "base/mem.h"
#include "lesson/decode.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

// Each row is shown as its line, a colon, and its cells between bars.
static const struct {
    const char *text, *rows;
} tables[] = {
    {"", ""},
    {"id\n7", "1:id 2:7"},
    {"a,b\r\n1,2\r\n", "1:a|b 2:1|2"},
    {"a,b\r1,2\r", "1:a|b 2:1|2"},
    {"\xEF\xBB\xBF\"a\";b\n0,5;1,5\n", "1:a|b 2:0,5|1,5"},
    {"0,5;1,5\n2,5;3,5\n", "1:0,5|1,5 2:2,5|3,5"},
    {"Time, s\tx, m\n0,5\t1\n", "1:Time, s|x, m 2:0,5|1"},
    {"id,groups\n1,A; B\n2,A; C\n", "1:id|groups 2:1|A; B 3:2|A; C"},
    {"sep=;\na,b;c\n", "2:a,b|c"},
    {"\"sep=,\"\na;b,c\n", "2:a;b|c"},
    {"Week 4, marks\n\nname;id\nAnn;1\n;\n\n", "1:Week 4, marks 3:name|id 4:Ann|1"},
    {"a,b\n\"x\r\ny\",\"say \"\"hi\"\"\"\n3,4\n", "1:a|b 2:x\r\ny|say \"hi\" 4:3|4"},
    {"a,b\n \"Lee, Ann\" ,\xC2\xA0 7 \n", "1:a|b 2:Lee, Ann|7"},
    {"a,b\n\"Bo\" Li,5'2\"\n", "1:a|b 2:\"Bo\" Li|5'2\""},
    {"\"a;b\",c\n\"d;e\",f\n", "1:a;b|c 2:d;e|f"},
    {"a,b,,\n,2,,\n", "1:a|b 2:|2"},
};

START_TEST(a_table_is_read_and_written_again_as_it_was)
{
    struct csv csv;
    struct error error;
    struct buf shown = {0};
    ck_assert_msg(csv_parse(&csv, tables[_i].text, &error), "%s", error.text);
    for (int i = 0; i < csv.count; i++) {
        buf_addf(&shown, "%s%d:", i ? " " : "", csv.rows[i].line);
        for (int column = 0; column < csv_width(&csv.rows[i]); column++)
            buf_addf(&shown, "%s%s", column ? "|" : "", csv_text(&csv.rows[i], column));
    }
    ck_assert_str_eq(buf_text(&shown), tables[_i].rows);
    char *again = csv_format(&csv);
    ck_assert_str_eq(again, tables[_i].text);
    free(again);
    buf_free(&shown);
    csv_free(&csv);
}
END_TEST

START_TEST(an_open_quote_is_named_by_its_line)
{
    static const char *const texts[] = {"a;b\n1;2\n\"x;3\n4;5\n", "a,b\n\n\"x,1\n\"y, z\",2\n"};
    struct csv csv;
    struct error error;
    ck_assert(!csv_parse(&csv, texts[_i], &error));
    ck_assert_str_eq(error.text, "line 3: a quote opens a cell and is not closed");
    csv_free(&csv);
}
END_TEST

START_TEST(only_the_cells_that_are_set_change)
{
    struct csv csv;
    struct error error;
    ck_assert(csv_parse(&csv, "\"ID\", Mark\r\n\r\n 1 ,\"\"\r\n2", &error));
    ck_assert_int_eq(csv_find(&csv.rows[0], "mark"), 1);
    ck_assert_int_eq(csv_find(&csv.rows[0], "name"), -1);
    csv_set(&csv, 1, 1, "2,5");
    csv_set(&csv, 2, 2, "\"");
    char *text = csv_format(&csv);
    ck_assert_str_eq(text, "\"ID\", Mark\r\n\r\n 1 ,\"2,5\"\r\n2,,\"\"\"\"");
    free(text);
    csv_free(&csv);
}
END_TEST

START_TEST(decoding_keeps_tabs_and_curly_quotes)
{
    char *wide = decode_utf8("\xFF\xFE\xE9\0\t\0\x1C\x20\r\0\n\0", 12);
    char *narrow = decode_utf8("\xE9\t\x93\r\n", 5);
    ck_assert_str_eq(wide, "\xEF\xBB\xBFé\t“\r\n");
    ck_assert_str_eq(narrow, "é\t“\r\n");
    free(wide);
    free(narrow);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_table_is_read_and_written_again_as_it_was, 0, COUNT(tables));
    tcase_add_loop_test(cases, an_open_quote_is_named_by_its_line, 0, 2);
    tcase_add_test(cases, only_the_cells_that_are_set_change);
    tcase_add_test(cases, decoding_keeps_tabs_and_curly_quotes);
}
