// What a line means at a step in plain mode.
#include "base/text.h"
#include "plain/plain.h"

#include <string.h>

static void interpret(struct plain *plain, char *line)
{
    char *equals = *line == '/' ? NULL : strchr(line, '=');
    bool is_value = plain->awaits_value;
    struct request request;
    struct error error;
    plain->awaits_value = plain->answered = false;
    if (equals) {
        *equals = '\0';
        plain_assign(plain, text_trim(line), text_trim(equals + 1));
    } else if (is_value) {
        if (*line)
            plain_assign(plain, "", line);
    } else if (!*line) {
        plain_act(plain, request_of(plain->tutor.changed == NONE ? ACTION_NEXT : ACTION_KEEP));
    } else if (request_parse(line, &request, &error)) {
        plain_act(plain, request);
    } else {
        plain_refuse(plain, &error);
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
    if (tutor->runs != runs && plain->exercise.session)
        plain_check_exercise(plain);
    else if (tutor->runs != runs)
        plain_say_results(plain);
}
