// Whatever TERM and locale the client brings. pty_quit checks that nothing forbidden was sent: REP,
// another character set, a background, blue, yellow, a new palette or mouse capture.
#include "base/mem.h"
#include "support/shell.h"
#include "support/suite.h"
#include "support/swing.h"

#include <string.h>

static int count(const char *text, const char *part)
{
    int found = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        found++;
    return found;
}

static bool is_seven_bit(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

static bool has_colour(const struct pty *pty)
{
    for (int i = 0; i < pty->screen.width * pty->screen.height; i++)
        if (pty->screen.cells[i].colour)
            return true;
    return false;
}

START_TEST(without_a_terminal_it_is_plain)
{
    swing_write();
    struct shell_result result = shell_run("echo n | TERM=xterm \"$MECHTUTOR\" open swing");
    ck_assert_int_eq(result.status, 0);
    ck_assert(count(result.err, "ssh -t") == 1 && count(result.err, "\n") == 1);
    ck_assert(strstr(result.out, "Second") && !strchr(result.out, '\033'));
}
END_TEST

static const char *const plain_commands[] = {
    "TERM=dumb \"$MECHTUTOR\" open swing", "-u TERM \"$MECHTUTOR\" open swing",
    "TERM= \"$MECHTUTOR\" open swing",     "sh -c '\"$MECHTUTOR\" open swing | cat'",
    "\"$MECHTUTOR\" open swing --plain",
};

START_TEST(where_curses_cannot_run_it_is_plain)
{
    swing_write();
    struct pty *pty = pty_start((struct pty_options){.height = 100}, "%s", plain_commands[_i]);
    pty_wait_for(pty, "First");
    pty_type(pty, "n\r");
    pty_wait_for(pty, "Second");
    pty_type(pty, "\004");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert_int_eq(count(pty->output.data, "ssh -t"), !strstr(plain_commands[_i], "--plain"));
    ck_assert_ptr_null(strchr(pty->output.data, '\033'));
    pty_free(pty);
}
END_TEST

// A TERM is the client's text, so it must not reach the screen as an escape sequence either.
static const char *const unknown_terms[] = {"TERM=xterm-unheard-of", "TERM='x\033[44m'"};

START_TEST(an_unknown_term_falls_back_and_says_so_once)
{
    struct pty *pty = swing_start((struct pty_options){0}, unknown_terms[_i], "");
    ck_assert(pty_shows(pty, "is unknown here; using xterm"));
    pty_type(pty, "n");
    pty_wait_for(pty, "step 2 of 3");
    ck_assert(!pty_shows(pty, "unknown"));
    pty_quit(pty);
}
END_TEST

static const struct {
    const char *environment;
    bool colour;
} terminals[] = {
    {"TERM=xterm-256color", true}, {"TERM=xterm", true},  {"TERM=linux", true},
    {"TERM=screen", true},         {"TERM=vt100", false}, {"NO_COLOR=1", false},
};

START_TEST(each_terminal_gets_only_what_it_can_show)
{
    struct pty *pty = swing_start((struct pty_options){0}, terminals[_i].environment, "");
    ck_assert_int_eq(has_colour(pty), terminals[_i].colour);
    ck_assert(pty_shows(pty, "step 1 of 3") && pty_shows(pty, "q quit"));
    pty_quit(pty);
}
END_TEST

static const struct {
    const char *environment, *arguments;
    bool greek;
} locales[] = {
    {"LANG=C.UTF-8", "", true},
    {"LANG=xx_XX.UTF-8", "", true},
    {"LANG=xx_XX LC_CTYPE=UTF-8", "", true},
    {"LANG=C", "", false},
    {"LANG=C", "--glyphs braille", false},
    {"-u LANG", "", false},
    {"LANG=xx_XX", "", false},
    {"LC_ALL=POSIX", "", false},
    {"LANG=C.UTF-8", "--ascii", false},
};

START_TEST(it_starts_in_any_locale)
{
    struct pty *pty =
        swing_start((struct pty_options){0}, locales[_i].environment, locales[_i].arguments);
    ck_assert(pty_shows(pty, locales[_i].greek ? "τ = " : "tau = "));
    ck_assert(pty_shows(pty, "1000000000"));
    ck_assert_int_eq(is_seven_bit(pty->output.data), !locales[_i].greek);
    pty_quit(pty);
}
END_TEST

static bool shows_braille(struct pty *pty)
{
    for (int i = 0; i < pty->screen.width * pty->screen.height; i++)
        if (pty->screen.cells[i].glyph >> 8 == 0x28)
            return true;
    return false;
}

// On a console the plot starts in ASCII, so any Braille is the picture's.
START_TEST(braille_and_spelt_out_letters_are_remembered)
{
    struct pty *pty = swing_start((struct pty_options){0}, "TERM=linux", "");
    ck_assert(!shows_braille(pty) && pty_shows(pty, "τ = "));
    pty_type(pty, "bA");
    pty_quit(pty);

    pty = swing_start((struct pty_options){0}, "TERM=linux", "");
    ck_assert(shows_braille(pty) && pty_shows(pty, "tau = "));
    pty_quit(pty);

    pty = swing_start((struct pty_options){0}, "", "--glyphs ascii");
    ck_assert(is_seven_bit(pty->output.data));
    pty_quit(pty);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, without_a_terminal_it_is_plain);
    tcase_add_loop_test(cases, where_curses_cannot_run_it_is_plain, 0, COUNT(plain_commands));
    tcase_add_loop_test(cases, an_unknown_term_falls_back_and_says_so_once, 0,
                        COUNT(unknown_terms));
    tcase_add_loop_test(cases, each_terminal_gets_only_what_it_can_show, 0, COUNT(terminals));
    tcase_add_loop_test(cases, it_starts_in_any_locale, 0, COUNT(locales));
    tcase_add_test(cases, braille_and_spelt_out_letters_are_remembered);
}
