#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/command.h"

// `mechtutor` with no command.
extern const struct command command_menu;

// Expands EACH(name) for every entry command_NAME, in the order of --help.
// clang-format off
#define COMMANDS(EACH) \
    /* Learning */ \
    EACH(open) \
    EACH(list_lessons) \
    EACH(show) \
    EACH(search) \
    EACH(glossary) \
    EACH(progress) \
    \
    /* Experiments */ \
    EACH(run) \
    EACH(sweep) \
    EACH(scenes) \
    EACH(export) \
    \
    /* Writing lessons */ \
    EACH(new) \
    EACH(lint) \
    \
    /* Exercises */ \
    EACH(workspace) \
    EACH(exercise) \
    EACH(grade) \
    \
    EACH(help) \
    \
    /* End */
// clang-format on

#define COMMAND_DECLARATION(name) extern const struct command command_##name;
COMMANDS(COMMAND_DECLARATION)

#endif
