#include "base/mem.h"
#include "support/random.h"
#include "support/suite.h"
#include "terminal/keys.h"
#include "terminal/terminal.h"

enum { MOST_KEYS = 5 };

static const struct {
    const char *bytes;
    uint32_t keys[MOST_KEYS];
} samples[] = {
    {"\033[A\033[B\033[C\033[D", {PRESS_UP, PRESS_DOWN, PRESS_RIGHT, PRESS_LEFT}},
    {"\033OA\033OB\033OC\033OD", {PRESS_UP, PRESS_DOWN, PRESS_RIGHT, PRESS_LEFT}},
    {"\033[1;5C", {PRESS_RIGHT}},
    {"\033[H\033OH\033[1~\033[7~", {PRESS_HOME, PRESS_HOME, PRESS_HOME, PRESS_HOME}},
    {"\033[F\033OF\033[4~\033[8~", {PRESS_END, PRESS_END, PRESS_END, PRESS_END}},
    {"\033[5~\033[6~", {PRESS_PAGE_UP, PRESS_PAGE_DOWN}},
    {"\b\177", {PRESS_BACKSPACE, PRESS_BACKSPACE}},
    {"\r\n\033OM", {PRESS_ENTER, PRESS_ENTER, PRESS_ENTER}},
    {"a\033[12;80Rb", {'a', KEYS_REPORT, 'b'}},
    {"\033\033[1;1R", {PRESS_ESCAPE, KEYS_REPORT}},
    {"\033n", {PRESS_ESCAPE, 'n'}},
    {"°−", {0xB0, 0x2212}},
    // Function keys of xterm, the Linux console and rxvt; a paste's brackets; broken input.
    {"\033OP\033OR\033[15~\033[[A\033[23$x", {'x'}},
    {"\033[200~1\033[201~", {'1'}},
    {"\033[1\033[A", {PRESS_UP}},
    {"\xC3n\xFF\x80p", {'n', 'p'}},
    {"\033[99999999999999999999999999999999999999~q", {'q'}},
};

START_TEST(bytes_read_as_keys)
{
    struct key_decoder keys = {0};
    int count = 0;
    for (const char *byte = samples[_i].bytes; *byte; byte++) {
        uint32_t out[2];
        int made = keys_feed(&keys, (unsigned char)*byte, out);
        for (int i = 0; i < made; i++, count++)
            ck_assert_uint_eq(out[i], samples[_i].keys[count]);
    }
    ck_assert_uint_eq(samples[_i].keys[count], KEYS_NOTHING);
}
END_TEST

START_TEST(only_a_lone_escape_becomes_the_key)
{
    struct key_decoder keys = {0};
    uint32_t out[2];
    keys_feed(&keys, 27, out);
    ck_assert_uint_eq(keys_give_up(&keys), PRESS_ESCAPE);
    keys_feed(&keys, 27, out);
    keys_feed(&keys, '[', out);
    ck_assert_uint_eq(keys_give_up(&keys), KEYS_NOTHING);
}
END_TEST

START_TEST(a_reply_is_recognised_after_any_noise)
{
    uint64_t seed = 1;
    struct key_decoder keys = {0};
    for (int round = 0; round < 5000; round++) {
        uint32_t out[2] = {0};
        for (int i = random_below(&seed, 40); i > 0; i--)
            keys_feed(&keys, (unsigned char)random_below(&seed, 256), out);
        int made = 0;
        for (const char *byte = "\033[24;80R"; *byte; byte++)
            made = keys_feed(&keys, (unsigned char)*byte, out);
        ck_assert(made == 1 && out[0] == KEYS_REPORT);
    }
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, bytes_read_as_keys, 0, COUNT(samples));
    tcase_add_test(cases, only_a_lone_escape_becomes_the_key);
    tcase_add_test(cases, a_reply_is_recognised_after_any_noise);
}
