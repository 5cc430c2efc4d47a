#include "terminal/keymap.h"

#include "base/mem.h"
#include "base/text.h"
#include "terminal/event.h"

#include <string.h>

#if defined HAVE_NCURSESW_CURSES_H
#include <ncursesw/term.h>
#else
#include <term.h>
#endif

static const struct {
    const char *capability;
    uint32_t key;
} used_keys[] = {
    {"kcuu1", PRESS_UP},        {"kcud1", PRESS_DOWN},  {"kcub1", PRESS_LEFT},
    {"kcuf1", PRESS_RIGHT},     {"kpp", PRESS_PAGE_UP}, {"knp", PRESS_PAGE_DOWN},
    {"khome", PRESS_HOME},      {"kend", PRESS_END},    {"kent", PRESS_ENTER},
    {"kdch1", PRESS_BACKSPACE},
};

// A character, Backspace, Enter and Esc mean the same on every terminal. An unused key of the ANSI
// form is left to the general rules, by which Shift and an arrow is the arrow.
static bool is_worth_keeping(const char *bytes, uint32_t key)
{
    bool ansi = text_starts_with(bytes, "\033[") || text_starts_with(bytes, "\033O");
    return (unsigned char)bytes[0] < ' ' && !strchr("\b\r", bytes[0]) &&
           strcmp(bytes, "\033") != 0 && (key || (ansi ? strlen(bytes) == 3 : bytes[1] != '\0'));
}

static void add_key(struct keymap *keymap, const char *capability, uint32_t key)
{
    const char *bytes = tigetstr(capability);
    struct keymap_entry entry = {.key = key};
    if (!bytes || strlen(bytes) >= sizeof entry.bytes || !is_worth_keeping(bytes, key) ||
        keymap->count == KEYMAP_MOST_KEYS)
        return;
    memcpy(entry.bytes, bytes, strlen(bytes) + 1);
    keymap->entries[keymap->count++] = entry;
}

void keymap_load(struct keymap *keymap)
{
    keymap->count = 0;
    for (int i = 0; i < COUNT(used_keys); i++)
        add_key(keymap, used_keys[i].capability, used_keys[i].key);
    // kmous is only the start of a report.
    for (int i = 0; strnames[i]; i++)
        if (strnames[i][0] == 'k' && strcmp(strnames[i], "kmous") != 0)
            add_key(keymap, strnames[i], 0);
}

const struct keymap_entry *keymap_find(const struct keymap *keymap, const char *bytes)
{
    const struct keymap_entry *longer = NULL;
    for (int i = 0; i < keymap->count; i++) {
        const struct keymap_entry *entry = &keymap->entries[i];
        if (strcmp(entry->bytes, bytes) == 0)
            return entry;
        if (text_starts_with(entry->bytes, bytes))
            longer = entry;
    }
    return longer;
}
