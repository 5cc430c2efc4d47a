#include "cli/help.h"

#include "cli/args.h"
#include "cli/commands.h"

#include <stdio.h>
#include <stdlib.h>

static void print_options(const struct option_def *options)
{
    puts("\nOptions:");
    for (const struct option_def *option = options; option && option->name; option++) {
        char *usage = buf_format("--%s %s", option->name, option->value ? option->value : "");
        printf("  %-22s %s\n", usage, option->about);
        free(usage);
    }
    printf("  %-22s %s\n", "--help", "print this help");
}

void help_overview(const struct command *menu)
{
    printf("Usage: mechtutor [OPTION]...\n"
           "       mechtutor COMMAND [ARGUMENT]...\n\n%s\n\nCommands:\n",
           menu->about);
    for (const struct command *const *command = command_list; *command; command++)
        printf("  %-10s %s\n  %-10s   %s\n", (*command)->name, (*command)->summary, "",
               (*command)->example);
    print_options(menu->options);
    printf("  %-22s %s\n", "--version", "print the version");
    puts("\n'mechtutor COMMAND --help' gives a command's options.");
}

void help_command(const struct command *command)
{
    printf("Usage: mechtutor %s%s%s%s\n\n%s.\n", command->name, *command->operands ? " " : "",
           command->operands, command->options ? " [OPTION]..." : "", command->summary);
    if (command->about)
        printf("\n%s\n", command->about);
    print_options(command->options);
    printf("\nExample:\n  %s\n", command->example);
}

static int run(const struct args *args)
{
    if (args->operand_count == 0) {
        help_overview(&command_menu);
        return EXIT_SUCCESS;
    }
    struct error error;
    const struct command *command = command_find(args->operands[0], &error);
    if (!command)
        return command_misused("%s", error.text);
    help_command(command);
    return EXIT_SUCCESS;
}

const struct command command_help = {
    .name = "help",
    .operands = "[COMMAND]",
    .most = 1,
    .summary = "List the commands, or give one's options",
    .example = "mechtutor help run",
    .run = run,
};
