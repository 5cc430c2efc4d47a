#include "cli/args.h"

#include "base/mem.h"
#include "base/nearest.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct option_def *find_option(const struct command *command, const char *word,
                                            struct error *error)
{
    char *typed = mem_substring(word, strcspn(word, "="));
    struct nearest nearest = {.typed = typed + strspn(typed, "-")};
    const struct option_def *found = NULL;
    nearest_offer(&nearest, "help");
    for (const struct option_def *option = command->options; option && option->name; option++) {
        nearest_offer(&nearest, option->name);
        if (text_starts_with(typed, "--") && strcmp(typed + 2, option->name) == 0)
            found = option;
    }
    if (!found)
        error_set(error, "unknown option '%.80s'; the nearest is '--%s'", typed, nearest.best);
    free(typed);
    return found;
}

// Returns how many words it used, or 0 on failure.
static int take_option(struct args *args, const struct command *command, int count, char **words,
                       struct error *error)
{
    const struct option_def *option = find_option(command, words[0], error);
    if (!option)
        return 0;
    const char *equals = strchr(words[0], '=');
    if (equals && !option->value)
        return error_set(error, "--%s takes no value", option->name);
    bool separate = option->value && !equals;
    if (separate && count < 2)
        return error_set(error, "--%s needs a value: %s", option->name, option->value);
    const char *value = separate ? words[1] : equals ? equals + 1 : "";
    *MEM_APPEND(args->options, args->option_count) = (struct given_option){option->name, value};
    return 1 + separate;
}

// A negative number is an operand.
static bool is_option(const char *word)
{
    return word[0] == '-' && word[1] && !strchr("0123456789.,", word[1]);
}

static bool check_operands(const struct args *args, const struct command *command,
                           struct error *error)
{
    if (args->operand_count < command->least)
        return error_set(error, "%s needs %s; for example: %s", command->name, command->operands,
                         command->example);
    if (args->operand_count > command->most)
        return error_set(error, "unexpected argument '%.80s'; see 'mechtutor %s%s--help'",
                         args->operands[command->most], command->name, *command->name ? " " : "");
    return true;
}

bool args_parse(struct args *args, const struct command *command, int count, char **words,
                struct error *error)
{
    *args = (struct args){0};
    bool options_ended = false;
    for (int i = 0, used = 1; i < count; i += used) {
        used = 1;
        if (options_ended || !is_option(words[i]))
            *MEM_APPEND(args->operands, args->operand_count) = words[i];
        else if (strcmp(words[i], "--") == 0)
            options_ended = true;
        else if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0)
            args->help = true;
        else
            used = take_option(args, command, count - i, words + i, error);
        if (used == 0)
            return false;
    }
    return args->help || check_operands(args, command, error);
}

void args_free(struct args *args)
{
    free(args->operands);
    free(args->options);
}

const char *args_value(const struct args *args, const char *name)
{
    for (int i = args->option_count - 1; i >= 0; i--)
        if (strcmp(args->options[i].name, name) == 0)
            return args->options[i].value;
    return NULL;
}

bool args_has(const struct args *args, const char *name)
{
    return args_value(args, name) != NULL;
}

int args_choice(const struct args *args, const char *name, const char *const *choices,
                struct error *error)
{
    const char *value = args_value(args, name);
    for (int i = 0; choices[i]; i++)
        if (!value || strcasecmp(value, choices[i]) == 0)
            return i;
    error_set(error, "--%s cannot be '%.80s'; choose from %s", name, value, choices[0]);
    for (int i = 1; choices[i]; i++)
        error_set(error, "%s, %s", error->text, choices[i]);
    return -1;
}
