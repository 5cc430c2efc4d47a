#include "terminal/sequence.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// The bits of a mouse report's first number. Those for Shift, Alt and Ctrl are ignored.
enum { BUTTON_BITS = 3, MOTION_BIT = 32, WHEEL_BIT = 64, EXTRA_BUTTON_BIT = 128 };
enum { X10_OFFSET = 32, LARGEST_NUMBER = 9999 };

// The column and row count from 1.
static struct event mouse_event(int code, int column, int row, bool released)
{
    struct mouse mouse = {MOUSE_PRESS, (enum mouse_button)(code & BUTTON_BITS), column - 1,
                          row - 1};
    bool wanted = code >= 0 && code < EXTRA_BUTTON_BIT && column > 0 && row > 0;
    if (code & WHEEL_BIT) {
        wanted &= !released && (code & BUTTON_BITS) < 2; // 2 and 3 scroll sideways
        mouse.action = code & 1 ? MOUSE_WHEEL_DOWN : MOUSE_WHEEL_UP;
        mouse.button = MOUSE_NO_BUTTON;
    } else if (code & MOTION_BIT) {
        wanted &= mouse.button != MOUSE_NO_BUTTON;
        mouse.action = MOUSE_DRAG;
    } else if (released || mouse.button == MOUSE_NO_BUTTON) {
        mouse.action = MOUSE_RELEASE;
    }
    return wanted ? (struct event){.kind = EVENT_MOUSE, .mouse = mouse} : (struct event){0};
}

// Such as 0;12;5M, or m for a release.
static struct event sgr_mouse_event(const char *text)
{
    int numbers[3];
    char *end = NULL;
    for (int i = 0; i < COUNT(numbers); i++, text = end + 1) {
        long number = strtol(text, &end, 10);
        if (number < 0 || number > LARGEST_NUMBER || !*end || !strchr(i < 2 ? ";" : "Mm", *end))
            return (struct event){0};
        numbers[i] = (int)number;
    }
    return mouse_event(numbers[0], numbers[1], numbers[2], *end == 'm');
}

// Three bytes, from a terminal that has no SGR reports.
static struct event x10_mouse_event(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;
    if (strlen(text) != 3)
        return (struct event){0};
    return mouse_event(bytes[0] - X10_OFFSET, bytes[1] - X10_OFFSET, bytes[2] - X10_OFFSET, false);
}

static uint32_t numbered_key(long number)
{
    static const uint32_t keys[] = {
        [1] = PRESS_HOME,      [3] = PRESS_BACKSPACE, [4] = PRESS_END, [5] = PRESS_PAGE_UP,
        [6] = PRESS_PAGE_DOWN, [7] = PRESS_HOME,      [8] = PRESS_END,
    };
    return number >= 0 && number < COUNT(keys) ? keys[number] : 0;
}

// Modifiers are ignored, and so are keys that the tutor has no use for.
static uint32_t sequence_key(const char *text)
{
    const char *numbers = text + 2;
    switch (numbers[strspn(numbers, "0123456789;")]) {
    case 'A':
        return PRESS_UP;
    case 'B':
        return PRESS_DOWN;
    case 'C':
        return PRESS_RIGHT;
    case 'D':
        return PRESS_LEFT;
    case 'H':
        return PRESS_HOME;
    case 'F':
        return PRESS_END;
    case 'M':
        return text[1] == 'O' ? PRESS_ENTER : 0;
    case '~':
        return numbered_key(strtol(numbers, NULL, 10));
    default:
        return 0;
    }
}

struct event sequence_event(const char *text)
{
    if (text_starts_with(text, "\033[<"))
        return sgr_mouse_event(text + 3);
    if (text_starts_with(text, "\033[M"))
        return x10_mouse_event(text + 3);
    uint32_t key = sequence_key(text);
    return (struct event){.kind = key ? EVENT_KEY : EVENT_NONE, .key = key};
}
