// --help, the manual page and bash completion, against the entries that the program runs on.
#include "base/mem.h"
#include "cli/commands.h"
#include "support/need.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define MANUAL "sed 's/\\\\-/-/g; s/\\\\f[BIR]//g' \"$MECHTUTOR.1\""

// What Tab offers after `words`, split as bash would, in order and with a space after each.
static const char *complete(const char *words)
{
    struct shell_result result =
        shell_run("bash -c '. \"$MECHTUTOR_DATA/data/package/completion/mechtutor\"; "
                  "COMP_WORDS=(mechtutor \"$@\"); COMP_CWORD=$#; _mechtutor \"$MECHTUTOR\"; "
                  "for word in \"${COMPREPLY[@]}\"; do printf \"%%s \" \"$word\"; done' bash %s",
                  words);
    ck_assert_str_eq(result.err, "");
    return result.out;
}

static void check_options(const struct command *command, const char *section)
{
    struct buf names = {0};
    for (const struct option_def *option = command->options; option && option->name; option++)
        buf_addf(&names, "--%s ", option->name);
    const char *list = "grep -Eo '^ *--[a-z-]+' | tr -d ' ' | tr '\\n' ' '";

    // The manual gives --help only once, with the options of the menu.
    buf_add(&names, command == &command_menu ? "--help --version " : "");
    const char *tags = "awk 'last == \".TP\"; { last = $0 }'";
    ck_assert_str_eq(
        shell_run(MANUAL " | sed -n '/^%s/,/^\\.S[HS] /p' | %s | %s", section, tags, list).out,
        names.data);

    buf_add(&names, command == &command_menu ? "" : "--help ");
    ck_assert_str_eq(
        shell_run("\"$MECHTUTOR\" %s --help | sed -n '/^Options:/,$p' | %s", command->name, list)
            .out,
        names.data);
    char *words = buf_format("%s --", command->name);
    ck_assert_str_eq(complete(words), names.data);
    free(words);

    buf_free(&names);
}

START_TEST(all_three_list_every_command_and_no_other)
{
    struct buf names = {0};
    for (const struct command *const *command = command_list; *command; command++)
        buf_addf(&names, "%s ", (*command)->name);
    ck_assert_str_eq(complete("''"), names.data);
    ck_assert_str_eq(shell_run(MANUAL " | tr -d '\"' | awk '/^.SS/ { printf \"%%s \", $3 }'").out,
                     names.data);
    ck_assert_str_eq(
        shell_run("\"$MECHTUTOR\" --help | awk '/^  [a-z]/ { printf \"%%s \", $1 }'").out,
        names.data);
    buf_free(&names);
}
END_TEST

START_TEST(all_three_list_every_option_and_no_other)
{
    check_options(&command_menu, ".SH OPTIONS");
    for (const struct command *const *command = command_list; *command; command++) {
        char *section = buf_format(".SS \"mechtutor %s[ \"]", (*command)->name);
        check_options(*command, section);
        free(section);
    }
}
END_TEST

START_TEST(every_command_has_its_example_in_the_help_and_the_manual)
{
    char *manual = mem_string(shell_run(MANUAL).out);
    for (const struct command *const *command = command_list; *command; command++) {
        const char *example = (*command)->example;
        ck_assert_msg(strstr(example, (*command)->name), "%s", example);
        ck_assert_msg(strstr(manual, example), "%s", example);
        ck_assert(strstr(shell_run("\"$MECHTUTOR\" %s --help", (*command)->name).out, example));
    }
    free(manual);
}
END_TEST

START_TEST(the_help_command_says_what_the_option_does)
{
    static const char same[] =
        "\"$MECHTUTOR\" %s %s >a && \"$MECHTUTOR\" %s --%s >b && test -s a && cmp a b";
    ck_assert_int_eq(shell_run(same, "help", "", "", "help").status, 0);
    ck_assert_int_eq(shell_run(same, "version", "", "", "version").status, 0);
    for (const struct command *const *command = command_list; *command; command++)
        ck_assert_int_eq(shell_run(same, "help", (*command)->name, (*command)->name, "help").status,
                         0);
    struct shell_result result = shell_run("\"$MECHTUTOR\" help swep");
    ck_assert(result.status == 2 && strstr(result.err, "'sweep'"));
}
END_TEST

static const char *const completions[][2] = {
    {"sw", "sweep "},
    {"help sw", "sweep "},
    {"open ar", "arm archerfish "},
    {"open --fps 10 --plain sn", "snake "},
    {"open snake ''", ""},
    {"progress --reset mi", "missile "},
    {"run ''", "damper missile arm archerfish snake dc-motor orbit pendulum spring "},
    {"scenes d", "damper dc-motor "},
    {"new a.md --scene m", "missile "},
    {"run missile --set k", "kp= kd= ki= "},
    {"run missile --set kp = 1 --set th", "thrust= "},
    {"run damper --set clamp =", "off recipe exact "},
    {"run damper --set clamp = e", "exact "},
    {"run damper --preset rec", "recipe "},
    {"run damper --format ''", "text json csv svg "},
    {"show damper --format h", "html "},
    {"run damper --plot sw", "swing "},
    {"sweep damper damping 1 2 --plot over", "overshoot "},
    {"list --format = j", "json "},
    {"sweep --points 5 damper dam", "damping "},
    {"--glyphs b", "braille "},
    {"exercise sne", "snell "},
    {"lint first.md se", "second.md "},
    {"workspace f", "folder "},
    {"nonsense ''", ""},
};

START_TEST(tab_completes_names_from_the_program)
{
    shell_run("mkdir folder; touch first.md second.md");
    ck_assert_str_eq(complete(completions[_i][0]), completions[_i][1]);
}
END_TEST

void test_add_cases(TCase *cases)
{
    need("command -v bash >/dev/null", "bash");
    tcase_add_test(cases, all_three_list_every_command_and_no_other);
    tcase_add_test(cases, all_three_list_every_option_and_no_other);
    tcase_add_test(cases, every_command_has_its_example_in_the_help_and_the_manual);
    tcase_add_test(cases, the_help_command_says_what_the_option_does);
    tcase_add_loop_test(cases, tab_completes_names_from_the_program, 0, COUNT(completions));
}
