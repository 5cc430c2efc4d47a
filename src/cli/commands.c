#include "cli/commands.h"

#define COMMAND_ADDRESS(name) &command_##name,
const struct command *const command_list[] = {COMMANDS(COMMAND_ADDRESS) NULL};
