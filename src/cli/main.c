#include "cli/args.h"
#include "cli/commands.h"
#include "cli/help.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int run_command(const struct command *command, int count, char **words)
{
    struct args args;
    struct error error;
    int status = EXIT_SUCCESS;
    if (!args_parse(&args, command, count, words, &error))
        status = command_misused("%s", error.text);
    else if (args.help && command == &command_menu)
        help_overview(command);
    else if (args.help)
        help_command(command);
    else
        status = command->run(&args);
    args_free(&args);
    return status;
}

// Options may come before the command, as they do when it follows an alias.
static void bring_command_forward(int count, char **words)
{
    struct error ignored;
    for (int i = 1; i < count && words[0][0] == '-'; i++) {
        char *word = words[i];
        if (command_find(word, &ignored)) {
            memmove(words + 1, words, (size_t)i * sizeof *words);
            words[0] = word;
        }
    }
}

static int dispatch(int count, char **words)
{
    if (count > 0 && (strcmp(words[0], "--version") == 0 || strcmp(words[0], "version") == 0)) {
        puts(PACKAGE_STRING);
        return EXIT_SUCCESS;
    }
    bring_command_forward(count, words);
    if (count == 0 || words[0][0] == '-')
        return run_command(&command_menu, count, words);
    struct error error;
    const struct command *command = command_find(words[0], &error);
    return command ? run_command(command, count - 1, words + 1) : command_misused("%s", error.text);
}

int main(int argc, char **argv)
{
    // A file that outgrows its quota is then a failed write, which is reported, and not the end.
    signal(SIGXFSZ, SIG_IGN);
    int status = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout))
        return command_failed("cannot write the output: %s", strerror(errno));
    return status;
}
