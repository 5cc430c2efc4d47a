// The one table of actions. It gives the screen's keys, plain mode's commands, both helps and the
// names on the key line. The rows are in actions.def.
#ifndef TUTOR_ACTIONS_H
#define TUTOR_ACTIONS_H

#include "tutor/options.h"
#include "tutor/tutor.h"

enum action_id {
    ACTION_NONE,
#define ACTION(id, ...) ACTION_##id,
#include "tutor/actions.def"
#undef ACTION
    ACTION_COUNT
};

struct action {
    const char *name; // its command in plain mode
    const char *keys; // their names, with spaces between; in plain mode each is a command too

    const char *heading; // of the group that starts here in the screen's help
    const char *help;    // its line there, which the next rows share if they have none
    const char *label;   // on the key line; the name if NULL

    const char *operand;      // what may follow the command in plain mode; or NULL
    const char *plain_help;   // reads on from the name; NULL if another row's tells of it
    const char *not_in_plain; // why plain mode cannot do it; or NULL
    const char *restricted;   // why --restricted forbids it; or NULL
    bool in_text;             // it also applies to a step that is text alone

    void (*run)(struct tutor *tutor, int value); // what both front ends do; or NULL
    int value;                                   // a direction or a push
};

extern const struct action action_table[ACTION_COUNT];

// An action asked for.
struct request {
    enum action_id id;
    int value;           // the row's, or the number of an answer from 1
    const char *operand; // typed after the command; never NULL
};

struct key_name {
    char text[8]; // "k", "Up" or "Space"; empty past an action's last key
};

struct key_name action_key(enum action_id id, int index);

struct request request_of(enum action_id id);
struct request request_of_key(const char *name); // ACTION_NONE if the key is not bound

// Reads a line of plain mode: a key or a name, then an operand, which points into `line`.
bool request_parse(const char *line, struct request *request, struct error *error);

bool action_forbidden(enum action_id id, const struct options *options);
// False if it is forbidden or needs a scene that the step lacks, and the tutor's message then says
// why.
bool action_permit(enum action_id id, const struct options *options, struct tutor *tutor);

// Both leave out what is forbidden.
void actions_add_help(struct buf *out, const struct options *options);
void actions_add_plain_help(struct buf *out, const struct options *options);

#endif
