// The released keys of the screen and commands of plain mode. Each is judged by what it saves, or
// by a number or one of the lesson's own words, so that the wording and the layout are free.
#include "release/released.h"
#include "support/pty.h"

#include <stdlib.h>
#include <string.h>

#define OPEN "$MECHTUTOR open " RELEASED "/every-key.md"

// For the conditions below. Plain mode's output is in `out`.
#define HELPERS \
    "fact() { grep \"^$1\" mechtutor/progress; }; no() { ! \"$@\"; }\n" \
    "saved() { grep -e \"$1\" ./*-1.sh; }; said() { grep -F -e \"$1\" out; }\n"

// Several ways to type the same thing are separated by |. In plain mode, ; ends a line.
static const struct saving_key {
    const char *step, *keys, *lines, *condition;
} saving_keys[] = {
    {"coast", PTY_RIGHT "|l|+", "+|more|right|l|more damping",
     "fact 'keys coast change damping=[1-9]'"},
    {"coast", PTY_LEFT "|h|-", "-|less|left|h", "fact 'keys coast change damping=0'"},
    {"coast", PTY_DOWN "l|jl", "j;+|choose;+|down;+|+ spin0", "fact 'keys coast change spin0='"},
    {"coast", "jj" PTY_UP "l|jjkl", "j;j;k;+|j;j;up;+", "fact 'keys coast change spin0='"},
    {"coast", "=1/4\r|=0,259\177\r", "damping=1/4|=;0,25",
     "fact 'keys coast change damping=0.25$'"},
    {"coast", "l\r|ly", "+;|+;y|+;keep|+;enter", "fact 'keys coast kept damping='"},
    {"coast", "lyjlu", "+;y;j;+;u|+;y;j;+;undo",
     "fact 'keys coast kept'; no fact 'keys coast change'"},
    {"coast", "lyUjl", "+;y;U;j;+|+;y;reset;j;+",
     "fact 'keys coast change'; no fact 'keys coast kept'"},
    {"guess", "1Ry", "1;reset lesson yes", "fact 'keys coast seen'; no fact 'keys guess answer'"},
    {"coast", "n|tj\r|t" PTY_DOWN " ", "n|N|next||t 2|contents guess", "fact 'keys - place guess'"},
    {"stop", "p|tkl", "p|P|previous", "fact 'keys - place guess'"},
    {"coast", "m2\r|m1j\r|m3" PTY_UP PTY_RIGHT, "m;2|menu;missile", "fact '- - lesson missile'"},
    {"guess", "1", "1", "fact 'keys guess answer halves'; fact 'keys guess predicted right'"},
    {"guess", "2", "2", "fact 'keys guess predicted wrong'"},
    {"stop", "ii", "i;hint", "fact 'keys stop hints 2'"},
    {"coast", "o", "o|save", "saved 'mechtutor run damper'; grep '^t,angle' damper-1.csv"},
    {"coast", "xo", "x;o|push shove;o", "saved :shove"},
    {"another-scene", "wo", "w;o|push up;o", "saved :up"},
    {"another-scene", "ao", "a;o|push left;o", "saved :left"},
    {"another-scene", "so", "s;o|push down;o", "saved :down"},
    {"another-scene", "do", "d;o|push right;o", "saved :right"},
    {"coast", "b", NULL, "fact '- - glyphs braille'"},
    {"coast", "A", NULL, "fact '- - letters ascii'"},
    // The spin is 5 exp(-t / 1.6525) rad/s, and the step's moment is 2 s.
    {"coast", NULL, "r 1|read 1", "said 2.73"},
    {"coast", NULL, "r|read|f|F", "test $(said ALPHA | wc -l) = 2"},
    {"coast", NULL, "r 0;.|r 0;tick", "said 4.99"},
    {"coast", NULL, "r 0.1;,", "said 4.72"},
    {"coast", NULL, "]|scrub", "said 1.28"},
    {"coast", NULL, "[", "said 1.73"},
    {"coast", NULL, "g|G|graph|g spin", "said 0.81"},
    {"coast", NULL, "v|sweep", "test $(grep -c 'energy.left' out) -gt 3"},
    {"coast", NULL, "c|code", "said law_damper_torque"},
    {"coast", NULL, "t|contents", "said Matching"},
    {"coast", NULL, "?|help", "said sweep; said undo"},
    {"coast", NULL, "z|look|space", "said read"},
    {"coast", NULL, "e|E|exercise", "test -f mechtutor/workspace/exercises/damper/damper_torque.c"},
};

static struct pty *open_step(const char *step, const char *options)
{
    struct pty *pty = pty_start((struct pty_options){0}, OPEN " %s %s", step, options);
    pty_wait_for(pty, "t = ");
    return pty;
}

static void type_keys(const char *step, char *keys)
{
    struct pty *pty = open_step(step, "");
    pty_type(pty, keys);
    pty_quit(pty);
}

static void type_lines(const char *step, char *lines)
{
    SUCCEEDS("echo '%s;q' | tr ';' '\\n' | " OPEN " %s --plain >out", lines, step);
}

static void try_each(const struct saving_key *key, const char *ways,
                     void (*type)(const char *step, char *way))
{
    char *copy = ways ? strdup(ways) : NULL, *rest = copy;
    for (char *way; (way = strsep(&rest, "|"));) {
        type(key->step, way);
        struct shell_result result = shell_run("set -e; " HELPERS "%s; rm -rf ./*", key->condition);
        ck_assert_msg(result.status == 0, "after '%s', not: %s", way, key->condition);
    }
    free(copy);
}

START_TEST(a_key_or_a_command_has_its_effect)
{
    try_each(&saving_keys[_i], saving_keys[_i].keys, type_keys);
    try_each(&saving_keys[_i], saving_keys[_i].lines, type_lines);
}
END_TEST

// The text is not on the screen, then is after `there`, and is not after `back`.
static const struct {
    const char *step, *there, *text, *back;
} showing_keys[] = {
    {"coast", "g", "momentum", "G"},
    {"coast", "v", "energy", "v"},
    {"coast", "v", "energy", "\033"},
    {"coast", "c", "law_damper_torque", "\033"},
    {"coast", "t", "Matching", "t"},
    {"coast", "?", "Change one thing", "\033"},
    {"coast", "]", "t = 0.25", "["},
    {"coast", "............", "t = 0.05", ",,,,,,,,,,,,"},
    {"coast", "]]", "t = 0.5", "r"},
    {"read", " ", "paused", " "},
    {"read", "<", "1/2", ">"},
    {"read", "\033[F", "NOVEMBER", "\033[H"},
    {"read", "\033[6~\033[6~\033[6~\033[6~", "NOVEMBER", "\033[5~"},
    {"read", "JJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJ", "NOVEMBER", "KKKKK"},
};

START_TEST(a_key_shows_something)
{
    const char *text = showing_keys[_i].text;
    struct pty *pty = open_step(showing_keys[_i].step, "");
    ck_assert_msg(!pty_shows(pty, text), "'%s' is there already\n%s", text, pty_text(pty));
    pty_type(pty, showing_keys[_i].there);
    pty_wait_for(pty, text);
    pty_type(pty, showing_keys[_i].back);
    pty_wait_while(pty, text);
    pty_quit(pty);
}
END_TEST

static const char *const hiding_keys[][2] = {{"z", "\033"}, {"f", "F"}};

START_TEST(a_key_hides_the_first_line_and_another_brings_it_back)
{
    struct pty *pty = open_step("read", "--glyphs braille --fps 60 --idle 100");
    pty_wait_for(pty, "MIKE");
    pty_type(pty, hiding_keys[_i][0]);
    pty_wait_while(pty, "MIKE");
    pty_type(pty, hiding_keys[_i][1]);
    pty_wait_for(pty, "MIKE");
    pty_quit(pty);
}
END_TEST

static bool is_cleared_again(struct pty *pty, const void *clears)
{
    return pty->screen.clears > *(const int *)clears;
}

START_TEST(control_l_redraws)
{
    struct pty *pty = open_step("coast", "");
    int clears = pty->screen.clears;
    pty_type(pty, "\f");
    pty_wait_until(pty, is_cleared_again, &clears, "a fresh screen");
    pty_quit(pty);
}
END_TEST

static bool has_passed(struct pty *pty, const void *unused)
{
    (void)pty;
    (void)unused;
    return shell_run("grep 'keys coast exercise passed' mechtutor/progress").status == 0;
}

START_TEST(e_edits_and_capital_e_only_checks)
{
    SUCCEEDS("$MECHTUTOR exercise damper_torque --solution >right.c; $MECHTUTOR workspace %s work",
             _i ? "--solved" : "");
    struct pty *pty =
        pty_start((struct pty_options){0}, "MECHTUTOR_WORKSPACE=work VISUAL='%s' " OPEN,
                  _i ? "cp /dev/null" : "cp right.c");
    pty_wait_for(pty, "ALPHA");
    pty_type(pty, _i ? "E" : "e");
    pty_wait_until(pty, has_passed, NULL, "a pass");
    pty_quit(pty);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_key_or_a_command_has_its_effect, 0, LENGTH(saving_keys));
    tcase_add_loop_test(cases, a_key_shows_something, 0, LENGTH(showing_keys));
    tcase_add_loop_test(cases, a_key_hides_the_first_line_and_another_brings_it_back, 0,
                        LENGTH(hiding_keys));
    tcase_add_test(cases, control_l_redraws);
    tcase_add_loop_test(cases, e_edits_and_capital_e_only_checks, 0, 2);
}
