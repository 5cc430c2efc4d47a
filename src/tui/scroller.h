// A page in a pane that may be too short for it.
#ifndef TUI_SCROLLER_H
#define TUI_SCROLLER_H

#include "tutor/actions.h"
#include "tutor/page.h"

// A zeroed one is at the top.
struct scroller {
    int top;         // the first row shown
    int rows, total; // shown and in all, at the last draw
    int width;       // of the pane, at the last draw
    int tallest;     // the most rows that the page has needed at that width
    int news;        // one more than the row where the news stood at the last draw
};

// Scrolls by itself to bring news into view.
void scroller_draw(struct scroller *scroller, struct grid pane, const struct page *page,
                   const struct live *live, bool unicode);

bool scroller_act(struct scroller *scroller, struct request request); // false if it is not for it
void scroller_turn_wheel(struct scroller *scroller, int direction);
bool scroller_has_more(const struct scroller *scroller);

// The rows that a page would take, at the width of the last draw.
int scroller_height(const struct scroller *scroller, const struct page *page,
                    const struct live *live, bool unicode);

#endif
