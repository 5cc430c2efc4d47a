// A command is one file with one of these entries, and a line in commands.h.
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/error.h"

enum { EXIT_USAGE = 2 };

struct option_def {
    const char *name;  // without the dashes
    const char *value; // what it takes, such as "FILE"; NULL for a switch
    const char *about;
};

struct args;

struct command {
    const char *name;
    const char *operands; // as the usage line shows them
    int least, most;      // how many
    const char *summary;  // one line
    const char *about;    // more lines, for its --help; or NULL
    const char *example;
    const struct option_def *options; // ends in a NULL name; or NULL
    int (*run)(const struct args *args);
};

extern const struct command *const command_list[]; // NULL-ended

const struct command *command_find(const char *name, struct error *error);

// Print "mechtutor: MESSAGE" on one safe line of stderr. The first two return the exit status.
int command_misused(const char *format, ...) PRINTF_LIKE(1);
int command_failed(const char *format, ...) PRINTF_LIKE(1);
void command_warn(const char *format, ...) PRINTF_LIKE(1);

#endif
