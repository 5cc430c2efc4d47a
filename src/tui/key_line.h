// The last line of the screen, which names the keys that matter just now.
#ifndef TUI_KEY_LINE_H
#define TUI_KEY_LINE_H

#include "tui/app.h"

enum { KEY_HINT_MOST = 4 };

struct key_hint {
    bool shown;
    enum action_id actions[KEY_HINT_MOST]; // whose first keys are named
    const char *label;                     // in place of the first action's own; or NULL
    const char *keys;                      // in place of their keys; or NULL
};

// As many as fit and are not forbidden, in order, then help and quit unless those are text.
void key_line_draw(struct app *app, struct grid screen, const struct key_hint *hints, int count);

// Just the hints, in any one row.
void key_line_draw_in(struct app *app, struct grid line, const struct key_hint *hints, int count);

#endif
