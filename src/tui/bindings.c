#include "tui/bindings.h"

#include "base/mem.h"
#include "terminal/terminal.h"

#include <string.h>

static const struct {
    uint32_t key;
    const char *name;
} named_keys[] = {
    {PRESS_UP, "Up"},        {PRESS_DOWN, "Down"},
    {PRESS_LEFT, "Left"},    {PRESS_RIGHT, "Right"},
    {PRESS_ENTER, "Enter"},  {PRESS_ESCAPE, "Esc"},
    {PRESS_PAGE_UP, "PgUp"}, {PRESS_PAGE_DOWN, "PgDn"},
    {PRESS_HOME, "Home"},    {PRESS_END, "End"},
    {' ', "Space"},          {'\f', "Ctrl-L"},
};

struct request bindings_request(uint32_t key)
{
    for (int i = 0; i < COUNT(named_keys); i++)
        if (named_keys[i].key == key)
            return request_of_key(named_keys[i].name);
    return key <= '~' ? request_of_key((char[]){(char)key, '\0'}) : request_of(ACTION_NONE);
}

uint32_t bindings_key(const char *name)
{
    for (int i = 0; i < COUNT(named_keys); i++)
        if (strcmp(named_keys[i].name, name) == 0)
            return named_keys[i].key;
    return strlen(name) == 1 ? (uint32_t)*name : 0;
}
