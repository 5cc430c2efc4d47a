// What the terminal tells the tutor.
#ifndef TERMINAL_EVENT_H
#define TERMINAL_EVENT_H

#include <stdint.h>

// A key is its character, or one of these.
enum {
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
};

enum mouse_action { MOUSE_PRESS, MOUSE_DRAG, MOUSE_RELEASE, MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN };
enum mouse_button { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_NO_BUTTON };

struct mouse {
    enum mouse_action action;
    enum mouse_button button; // none for the wheel, or for a release on an old terminal
    int x, y;                 // the cell, from 0; a drag can go beyond the screen
};

enum event_kind {
    EVENT_NONE, // the wait ran out, or the link has just become free
    EVENT_KEY,
    EVENT_PASTE, // one character of pasted text, in `key`; a line end or a tab comes as a space
    EVENT_MOUSE,
    EVENT_REPAINT, // resized, or back after being stopped: draw again, and skip the time away
    EVENT_END,     // hung up, or told to end by a signal: save and call terminal_close
};

struct event {
    enum event_kind kind;
    uint32_t key;
    struct mouse mouse;
};

#endif
