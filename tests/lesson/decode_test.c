#include "lesson/decode.h"

#include "base/mem.h"
#include "base/text.h"
#include "support/random.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static void assert_reads(const char *bytes, size_t length, const char *clean)
{
    char *text = decode_text(bytes, length);
    ck_assert_str_eq(text, clean);
    free(text);
}

static const char *const saved[][2] = {
    {"a\r\nb\rc\n\r\nd", "a\nb\nc\n\nd"},    {"\xEF\xBB\xBF# T", "# T"},
    {"a  \t\nb \r\nc ", "a\nb\nc"},          {"\tx:\ty", "    x:  y"},
    {"x=−1\u00A0“it’s”", "x=-1 \"it's\""},   {"caf\xE9 \x93so\x94 \x80", "café \"so\" €"},
    {"\x84gro\xDF\x93 \xFC", "„groß\" ü"}, // DF 93 happens to be valid UTF-8
    {"é and è, but \xE9", "é and è, but é"}, {"a\x1B[2Jb\a\xC2\x9B\x7F", "a?[2Jb???"},
    {"\x1B[1;31mred\x1B[0m", "red"},         {"日本語", "日本語"},
};

START_TEST(saved_forms_read_as_the_clean_one)
{
    assert_reads(saved[_i][0], strlen(saved[_i][0]), saved[_i][1]);
}
END_TEST

START_TEST(utf_16_reads_either_way_round_with_or_without_a_mark)
{
    static const uint16_t units[] = {0xFEFF, '#',  ' ',    0x65E5, 0x4E00,
                                     '\r',   '\n', 0xD83D, 0xDC0D, '!'};
    int big = _i & 1;
    struct buf bytes = {0};
    for (int i = _i >> 1; i < COUNT(units); i++) {
        char pair[2] = {(char)(units[i] >> 8 * big), (char)(units[i] >> 8 * !big)};
        buf_add_bytes(&bytes, pair, 2);
    }
    assert_reads(bytes.data, bytes.length, "# 日一\n🐍!");
    buf_free(&bytes);
}
END_TEST

START_TEST(a_stray_zero_does_not_make_a_file_utf_16)
{
    assert_reads("# Title\0 and more", 17, "# Title and more");
}
END_TEST

START_TEST(any_bytes_become_safe_text)
{
    uint64_t seed = 1;
    for (int round = 0; round < 500; round++) {
        char bytes[41] = {0};
        for (int i = 0; i < 40; i++)
            bytes[i] = (char)(round % 2 && i % 4 == 1 ? 0 : random_below(&seed, 256));
        char *text = decode_text(bytes, (size_t)(40 - round % 3));
        bool safe = true;
        for (const char *at = text; *at;) {
            uint32_t code = text_next(&at);
            safe &= code == '\n' || (!text_is_control(code) && code != TEXT_INVALID);
        }
        ck_assert(safe);
        free(text);
    }
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, saved_forms_read_as_the_clean_one, 0, COUNT(saved));
    tcase_add_loop_test(cases, utf_16_reads_either_way_round_with_or_without_a_mark, 0, 4);
    tcase_add_test(cases, a_stray_zero_does_not_make_a_file_utf_16);
    tcase_add_test(cases, any_bytes_become_safe_text);
}
