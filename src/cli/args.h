// One command's arguments, checked against its entry.
#ifndef CLI_ARGS_H
#define CLI_ARGS_H

#include "cli/command.h"

struct given_option {
    const char *name, *value;
};

struct args {
    const char **operands;
    struct given_option *options; // in the order given
    int operand_count, option_count;
    bool help;
};

// Takes --name VALUE and --name=VALUE anywhere, and -- to end the options.
bool args_parse(struct args *args, const struct command *command, int count, char **words,
                struct error *error);
void args_free(struct args *args);

const char *args_value(const struct args *args, const char *name); // the last one, or NULL
bool args_has(const struct args *args, const char *name);

// Which of the NULL-ended `choices` was given: 0 if the option is absent, -1 if it is wrong.
int args_choice(const struct args *args, const char *name, const char *const *choices,
                struct error *error);

#endif
