// --help, printed from the same entries that the arguments are checked against.
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

void help_overview(const struct command *menu);
void help_command(const struct command *command);

#endif
