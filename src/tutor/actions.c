// The table, the handlers that both front ends share, and finding a row by key or by name.
#include "tutor/actions.h"

#include "tutor/export.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static void keep(struct tutor *tutor, int unused)
{
    (void)unused;
    tutor_keep(tutor);
}

static void undo(struct tutor *tutor, int unused)
{
    (void)unused;
    tutor_undo(tutor);
}

static void reset_step(struct tutor *tutor, int unused)
{
    (void)unused;
    tutor_reset_step(tutor);
}

static void save_run(struct tutor *tutor, int unused)
{
    (void)unused;
    export_run(tutor, (struct export_view){0});
}

static void save_program(struct tutor *tutor, int unused)
{
    (void)unused;
    export_program(tutor);
}

static void hint(struct tutor *tutor, int unused)
{
    (void)unused;
    tutor_hint(tutor);
}

static void answer(struct tutor *tutor, int number)
{
    tutor_answer(tutor, number - 1);
}

// Past the last step, a front end shows its menu in place of this.
static void turn_page(struct tutor *tutor, int direction)
{
    int step = tutor->index + direction;
    if (step < 0)
        tutor_say(tutor, "This is the first step. m goes to the menu.");
    else if (step < tutor->lesson->step_count)
        tutor_go(tutor, step);
}

const struct action action_table[ACTION_COUNT] = {
    [ACTION_NONE] = {.name = "", .keys = ""},
#define ACTION(id, command, key_names, ...) \
    [ACTION_##id] = {.name = (command), .keys = (key_names), __VA_ARGS__},
#include "tutor/actions.def"
#undef ACTION
};

static int word_length(const char *text)
{
    return (int)strcspn(text, " ");
}

static const char *next_word(const char *text)
{
    text += word_length(text);
    return text + strspn(text, " ");
}

static bool same_word(const char *a, const char *b)
{
    return word_length(a) == word_length(b) && strncasecmp(a, b, (size_t)word_length(a)) == 0;
}

struct key_name action_key(enum action_id id, int index)
{
    const char *word = action_table[id].keys;
    for (int i = 0; i < index; i++)
        word = next_word(word);
    struct key_name name;
    snprintf(name.text, sizeof name.text, "%.*s", word_length(word), word);
    return name;
}

struct request request_of(enum action_id id)
{
    return (struct request){id, action_table[id].value, ""};
}

// Case matters in a key that is a letter, and not in one that has a name.
struct request request_of_key(const char *name)
{
    for (enum action_id id = 0; id < ACTION_COUNT; id++)
        for (const char *key = action_table[id].keys; *key; key = next_word(key))
            if (same_word(key, name) && (word_length(key) > 1 || *key == *name))
                return id == ACTION_ANSWER ? (struct request){id, *key - '0', ""} : request_of(id);
    return request_of(ACTION_NONE);
}

// The action whose name is the first word of `verb`, then that of `particle`, which may be empty.
static enum action_id named(const char *verb, const char *particle)
{
    for (enum action_id id = 0; id < ACTION_COUNT; id++)
        if (same_word(action_table[id].name, verb) &&
            same_word(next_word(action_table[id].name), particle))
            return id;
    return ACTION_NONE;
}

// Returns how many names start with that word.
static int add_forms(struct buf *out, const char *verb)
{
    int count = 0;
    for (enum action_id id = 0; id < ACTION_COUNT; id++)
        if (same_word(action_table[id].name, verb))
            buf_addf(out, "%s%s", count++ ? ", " : "", action_table[id].name);
    return count;
}

// A capital that means nothing by itself is taken for its small letter.
static struct request request_of_word(const char *word)
{
    struct request request = request_of_key(word);
    if (request.id == ACTION_NONE && word_length(word) == 1)
        request = request_of_key((char[]){(char)tolower((unsigned char)*word), '\0'});
    return request.id == ACTION_NONE ? request_of(named(word, "")) : request;
}

// A key stands for the first word of its action's name, so "x left" is "push left".
bool request_parse(const char *line, struct request *request, struct error *error)
{
    if (*line == '/') { // the words may follow with no space, as they do on the screen
        *request = (struct request){ACTION_SEARCH, 0, line + 1 + strspn(line + 1, " ")};
        return true;
    }
    *request = request_of_word(line);
    const char *verb = request->id == ACTION_NONE ? line : action_table[request->id].name;
    const char *rest = next_word(line);
    enum action_id longer = *rest ? named(verb, rest) : ACTION_NONE;
    if (longer != ACTION_NONE) {
        *request = request_of(longer);
        rest = next_word(rest);
    }
    request->operand = rest;
    if (request->id == ACTION_ANSWER && request->value == 0)
        request->value = rest[0] && !rest[1] ? rest[0] - '0' : 0;

    struct buf forms = {0};
    bool several = add_forms(&forms, verb) > 1;
    bool stray = several && *rest && !action_table[request->id].operand;
    if (several && (stray || request->id == ACTION_NONE))
        error_set(error, "'%.40s' is not a command. Type one of: %s", line, forms.data);
    else if (request->id == ACTION_NONE)
        error_set(error, "'%.*s' is not a command. n goes on, and ? lists them all",
                  word_length(line) < 40 ? word_length(line) : 40, line);
    buf_free(&forms);
    return request->id != ACTION_NONE && !stray;
}

bool action_forbidden(enum action_id id, const struct options *options)
{
    return options->restricted && action_table[id].restricted;
}

bool action_permit(enum action_id id, const struct options *options, struct tutor *tutor)
{
    bool idle = id != ACTION_NONE && !action_table[id].in_text && !step_has_scene(tutor->step);
    if (action_forbidden(id, options))
        tutor_say(tutor, "%s", action_table[id].restricted);
    else if (idle)
        tutor_say(tutor, "This step is text alone, with nothing to run or change. n goes on.");
    return !action_forbidden(id, options) && !idle;
}
