// What a line means at a step in plain mode.
#include "base/mem.h"
#include "base/text.h"
#include "plain/plain.h"

#include <string.h>
#include <strings.h>

// Lessons speak of the screen's keys. Typed as a line, each does what it does there.
static const char *const screen_keys[][2] = {
    {"right", "+"},      {"l", "+"},          {"left", "-"},         {"h", "-"},
    {"enter", "keep"},   {"w", "push up"},    {"a", "push left"},    {"s", "push down"},
    {"d", "push right"}, {"x", "push shove"}, {"up", "choose back"}, {"k", "choose back"},
    {"down", "choose"},  {"j", "choose"},     {"space", "look"},     {"z", "look"},
    {"f", "read"},       {",", "tick back"},  {"[", "scrub back"},   {"G", "graph"},
    {"F", "read"},       {"E", "exercise"},   {"R", "reset lesson"}, {"N", "next"},
    {"P", "previous"},
};

static void dispatch(struct plain *plain, char *line)
{
    char meant[16];
    for (int i = 0; i < COUNT(screen_keys); i++)
        if ((strlen(line) > 1 ? strcasecmp : strcmp)(line, screen_keys[i][0]) == 0) {
            snprintf(meant, sizeof meant, "%s", screen_keys[i][1]);
            line = meant;
            break;
        }
    char *rest = line + strcspn(line, " ");
    if (*rest)
        *rest++ = '\0';
    if (!plain_act(plain, line, text_trim(rest)))
        tutor_say(&plain->tutor, "'%.40s' is not a command. n goes on, and ? lists them all.",
                  line);
}

static void interpret(struct plain *plain, char *line)
{
    struct tutor *tutor = &plain->tutor;
    char *equals = strchr(line, '=');
    bool is_value = plain->awaits_value, is_digit = line[0] >= '1' && line[0] <= '9' && !line[1];
    plain->awaits_value = false;
    plain->answered = is_digit && !is_value;
    if (equals) {
        *equals = '\0';
        plain_assign(plain, text_trim(line), text_trim(equals + 1));
    } else if (is_value && *line) {
        plain_assign(plain, "", line);
    } else if (is_digit) {
        tutor_answer(tutor, line[0] - '1');
    } else if (*line) {
        dispatch(plain, line);
    } else if (!is_value) {
        dispatch(plain, (char[]){tutor->changed == NONE ? 'n' : 'y', '\0'});
    }
}

void plain_command(struct plain *plain, char *line)
{
    struct tutor *tutor = &plain->tutor;
    const struct step *step = tutor->step;
    unsigned runs = tutor->runs;
    buf_clear(&tutor->message);
    interpret(plain, line);
    if (tutor->step != step) {
        plain_say_step(plain);
        return;
    }
    if (tutor->message.length > 0)
        plain_say(plain, "%s", tutor->message.data);
    if (tutor->runs != runs)
        plain_say_results(plain);
}
