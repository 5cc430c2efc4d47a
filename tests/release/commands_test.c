// The released commands, options, output fields, names and figures.
#include "release/released.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const scenes[] = {"damper", "missile", "arm", "archerfish", "snake"};

// `grade`, and `open` on a screen, are with the workspace and the keys.
static const char *const uses[] = {
    "for command in '' open list show progress run sweep scenes new lint workspace exercise grade\n"
    "do $MECHTUTOR $command --help >help; grep \"mechtutor $command\" help; done",
    "$MECHTUTOR --version >out; grep '[0-9]\\.[0-9]' out",
    "for command in '' 'open arm 2'; do\n"
    "printf '1\\nq\\n' | LC_ALL=C.UTF-8 $MECHTUTOR $command --plain --glyphs ascii --ascii"
    " --fps 60 --idle 5 --restricted >out; grep step out\n"
    "test -z \"$(LC_ALL=C tr -d '\\n -~' <out)\"; done",
    "printf 'o\\nq\\n' | $MECHTUTOR open arm --plain --restricted; test ! -e arm-1.csv",
    "cp " RELEASED "/new-arm.md swing.md; MECHTUTOR_PATH=$PWD $MECHTUTOR list --format text >out\n"
    "for name in damper missile arm archerfish snake timestep swing; do grep -w $name out; done",
    "LC_ALL=C.UTF-8 $MECHTUTOR show arm forward --ascii >out; test -s out\n"
    "test -z \"$(LC_ALL=C tr -d '\\n -~' <out)\"; $MECHTUTOR show arm 3; $MECHTUTOR show timestep",
    "$MECHTUTOR progress --format text >out; grep damper out",
    "$MECHTUTOR run damper --set damping=2 --format text >out; grep 'time.constant.*0\\.826' out",
    "for way in left right up down; do $MECHTUTOR run missile --time 1 --push 0.5:$way; done",
    "$MECHTUTOR sweep damper damping 1 2 --points 2 --preset recipe --set spin0=1 --time 1"
    " --push 0.5:shove --format text >out; grep time.constant out",
    "$MECHTUTOR scenes >out; for name in damper missile arm archerfish snake; do grep $name out; "
    "done",
    "$MECHTUTOR new a.md --scene snake; grep 'scene: snake' a.md; $MECHTUTOR lint --strict a.md .",
    "$MECHTUTOR exercise >out; for name in $(head -1 " RELEASED "/marks.csv | cut -d, -f4-24 |"
    " tr , ' '); do grep -w $name out; $MECHTUTOR exercise $name >task; test -s task; done",
    "$MECHTUTOR exercise snell --hint 1 >one; $MECHTUTOR exercise snell --hint 3 >three\n"
    "test $(wc -c <three) -gt $(wc -c <one); $MECHTUTOR exercise snell --solution | grep law_snell",
    "$MECHTUTOR workspace a; $MECHTUTOR workspace --solved b; file=exercises/archerfish/snell.c\n"
    "cp b/$file solved; MECHTUTOR_WORKSPACE=b $MECHTUTOR exercise snell --reset\n"
    "cmp a/$file b/$file; cmp solved b/$file.1.bak",
};

START_TEST(a_command_takes_its_options)
{
    SUCCEEDS("%s", uses[_i]);
}
END_TEST

START_TEST(exit_statuses_keep_their_meanings)
{
    ck_assert_int_eq(shell_run("$MECHTUTOR run damper --no-such-option").status, 2);
    ck_assert_int_eq(shell_run("$MECHTUTOR lint missing.md").status, 1);
    SUCCEEDS("$MECHTUTOR run snake --preset recipe --format json >out; grep '\"diverged\"' out");
}
END_TEST

// A line of outputs.txt is "figures" or "fields", a file in outputs/, and the arguments.
START_TEST(outputs_keep_their_fields_and_figures)
{
    char *lines = strdup(shell_run("cat " RELEASED "/outputs.txt").out), *rest = lines;
    int count = 0;
    for (const char *line; (line = strsep(&rest, "\n")) && *line; count++) {
        char held[16], file[64], arguments[200], released[200];
        ck_assert_int_eq(sscanf(line, "%15s %63s %199[^\n]", held, file, arguments), 3);
        snprintf(released, sizeof released, RELEASED "/outputs/%s", file);
        SUCCEEDS("$MECHTUTOR %s >today", arguments);
        if (strstr(file, ".csv"))
            released_check_columns(released, "today");
        else
            released_check_json(released, "today", strcmp(held, "figures") == 0);
    }
    ck_assert_int_eq(count, 24);
    free(lines);
}
END_TEST

// Makes a lesson that uses each name as what it is, and has lint read it.
START_TEST(lessons_can_use_every_name)
{
    SUCCEEDS(
        "grep '^%s ' " RELEASED "/names.txt >names\n"
        "awk 'function step(line) { print \"## \" ++steps \"\\nText.\\n```simulation\\nscene: \""
        " $1 \"\\ntime: 0.1\\n\" line \"\\n```\" }\n"
        "BEGIN { print \"# Names\" }\n"
        "$2 == \"parameters\" { step(\"vary: \" $3) }\n"
        "$2 == \"signals\" { step(\"plot: \" $3) }\n"
        "$2 == \"metrics\" { step(\"measure: \" $3) }\n"
        "$2 == \"constants\" { step(\"where: Z = constant.\" $3) }\n"
        "$2 == \"presets\" { step(\"preset: \" $3) }\n"
        "$2 == \"overlays\" { step(\"show: \" $3) }\n"
        "$2 == \"choices\" { for (i = 4; i <= NF; i++) step(\"set: \" $3 \"=\" $i) }'"
        " names >names.md\n"
        "test $(grep -c '^##' names.md) -gt 30; $MECHTUTOR lint names.md",
        scenes[_i]);
}
END_TEST

// A lesson's equations get their numbers through these.
START_TEST(names_keep_their_symbols)
{
    SUCCEEDS("$MECHTUTOR scenes %s >today; grep '^%s symbols' " RELEASED "/names.txt >names\n"
             "while read -r _ _ name symbol; do\n"
             "grep \"^ *$name \" today | grep -F \" $symbol \"; done <names",
             scenes[_i], scenes[_i]);
}
END_TEST

START_TEST(steps_keep_their_names)
{
    SUCCEEDS("names() { awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }\n"
             "{ print $at[\"lesson\"], $at[\"step\"] }' | sort; }\n"
             "names <" RELEASED "/progress.csv >then; test $(wc -l <then) = 120\n"
             "$MECHTUTOR progress --format csv | names >now; test -z \"$(comm -23 then now)\"");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_command_takes_its_options, 0, LENGTH(uses));
    tcase_add_test(cases, exit_statuses_keep_their_meanings);
    tcase_add_test(cases, outputs_keep_their_fields_and_figures);
    tcase_add_loop_test(cases, lessons_can_use_every_name, 0, LENGTH(scenes));
    tcase_add_loop_test(cases, names_keep_their_symbols, 0, LENGTH(scenes));
    tcase_add_test(cases, steps_keep_their_names);
}
