// The settings that apply to plain mode.
#include "tutor/settings.h"
#include "base/nearest.h"
#include "plain/plain.h"

#include <string.h>
#include <strings.h>

bool plain_unicode(const struct plain *plain)
{
    return settings_in_force(&plain->options, plain->progress).unicode;
}

static void say_setting(const struct plain *plain, enum setting_id id)
{
    const struct setting_def *setting = &setting_table[id];
    struct buf text = {0};
    buf_addf(&text, "%s is %s. ", setting->name,
             setting->choices[setting_chosen(id, plain->progress)]);
    setting_describe(&text, id, &plain->options);
    for (int i = 0; setting->choices[i]; i++)
        buf_addf(&text, "%s settings %s %s", i ? ", or" : "\nType:", setting->name,
                 setting->choices[i]);
    plain_say_and_free(plain, &text);
}

// What follows the setting's name in `typed`; NULL if that does not start with it.
static const char *after_name(enum setting_id id, const char *typed)
{
    size_t length = strlen(setting_table[id].name);
    if (strncasecmp(typed, setting_table[id].name, length) != 0 ||
        (typed[length] && typed[length] != ' '))
        return NULL;
    return typed + length + strspn(typed + length, " ");
}

void plain_settings(struct plain *plain, struct request request)
{
    bool named = false;
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const char *word = *request.operand ? after_name(id, request.operand) : "";
        if (!word || !setting_table[id].in_plain)
            continue;
        struct error error;
        int choice = *word ? nearest_find(setting_table[id].choices, word, "choice", &error) : NONE;
        if (choice >= 0)
            setting_choose(id, choice, plain->progress);
        else if (*word)
            plain_say(plain, "Not set: %s.", error.text);
        say_setting(plain, id);
        named = true;
    }
    if (!named)
        plain_say(plain, "Plain mode has no such setting. 'settings' lists those that it has.");
}

void plain_switch_letters(struct plain *plain, struct request request)
{
    (void)request;
    setting_switch(SETTING_LETTERS, &plain->options, &plain->tutor);
}
