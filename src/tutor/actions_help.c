// The help of each front end, made from the table of actions.
#include "tutor/actions.h"

enum { KEYS_WIDTH = 11, MOST_KEYS = 3 }; // a row with more keys than that is a range, such as 1-9

static int key_count(enum action_id id)
{
    int count = 0;
    while (*action_key(id, count).text)
        count++;
    return count;
}

static void add_first_key(struct buf *out, enum action_id id)
{
    buf_add(out, action_key(id, 0).text);
    if (key_count(id) > MOST_KEYS)
        buf_addf(out, "-%s", action_key(id, key_count(id) - 1).text);
}

// " (or h l, - +)": the second key of each row, then the third. Named keys would not fit.
static void add_other_keys(struct buf *out, enum action_id first, enum action_id end)
{
    bool any = false;
    for (int index = 1; index < MOST_KEYS && key_count(first) <= MOST_KEYS; index++)
        for (enum action_id id = first; id < end; id++) {
            struct key_name key = action_key(id, index);
            if (!key.text[0] || key.text[1])
                continue;
            buf_addf(out, "%s%s", !any ? " (or " : id == first ? ", " : " ", key.text);
            any = true;
        }
    buf_add(out, any ? ")" : "");
}

static void add_line(struct buf *out, enum action_id first)
{
    struct buf keys = {0};
    enum action_id end = first;
    do {
        struct buf key = {0};
        add_first_key(&key, end++);
        if (keys.length + 1 + key.length <= KEYS_WIDTH)
            buf_addf(&keys, "%s%s", keys.length ? " " : "", key.data);
        buf_free(&key);
    } while (end < ACTION_COUNT && !action_table[end].help);
    buf_addf(out, " %-*s %s", KEYS_WIDTH, buf_text(&keys), action_table[first].help);
    add_other_keys(out, first, end);
    buf_add(out, "\n");
    buf_free(&keys);
}

void actions_add_help(struct buf *out, const struct options *options)
{
    for (enum action_id id = 0; id < ACTION_COUNT; id++) {
        if (action_table[id].heading)
            buf_addf(out, "%s%s\n", out->length ? "\n" : "", action_table[id].heading);
        if (action_table[id].help && !action_forbidden(id, options))
            add_line(out, id);
    }
}

// The last key of a row is the one that is a single character.
void actions_add_plain_help(struct buf *out, const struct options *options)
{
    for (enum action_id id = 0; id < ACTION_COUNT; id++) {
        const struct action *action = &action_table[id];
        if (!action->plain_help || action_forbidden(id, options))
            continue;
        if (key_count(id) > MOST_KEYS)
            add_first_key(out, id);
        else
            buf_add(out, action_key(id, key_count(id) - 1).text);
        buf_addf(out, " or %s", action->name);
        if (action->operand)
            buf_addf(out, " [%s]:", action->operand);
        buf_addf(out, " %s.\n", action->plain_help);
    }
}
