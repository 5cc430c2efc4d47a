#include "cli/commands.h"

const struct command command_menu = {.name = "", .operands = "", .about = ""};
