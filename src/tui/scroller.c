#include "tui/scroller.h"

#include "terminal/terminal.h"

static void clamp(struct scroller *scroller)
{
    if (scroller->top > scroller->total - scroller->rows)
        scroller->top = scroller->total - scroller->rows;
    if (scroller->top < 0)
        scroller->top = 0;
}

bool scroller_has_more(const struct scroller *scroller)
{
    return scroller->top + scroller->rows < scroller->total;
}

static void draw_bar(const struct scroller *scroller, struct grid pane)
{
    if (scroller->top > 0)
        grid_put(pane, pane.width - 1, 0, '^', ROLE_KEY);
    if (scroller_has_more(scroller))
        grid_put(pane, pane.width - 1, pane.height - 1, 'v', ROLE_KEY);
}

void scroller_draw(struct scroller *scroller, struct grid pane, const struct page *page,
                   const struct live *live, bool unicode)
{
    if (pane.height == 0)
        return;
    int news = NONE;
    struct grid text = page_typeset(page, live, (struct tex_style){unicode, pane.width - 2}, &news);
    if (news != NONE && (news + 1 != scroller->news || text.height != scroller->total))
        scroller->top = news;
    scroller->news = news + 1;
    scroller->rows = pane.height;
    scroller->total = text.height;
    if (scroller->width != pane.width || scroller->tallest < text.height)
        scroller->tallest = text.height;
    scroller->width = pane.width;
    clamp(scroller);
    grid_copy(pane, 1, -scroller->top, text);
    grid_free(&text);
    draw_bar(scroller, pane);
}

bool scroller_key(struct scroller *scroller, uint32_t key)
{
    int page = scroller->rows > 3 ? scroller->rows - 2 : 1;
    if (key == 'f' || key == PRESS_PAGE_DOWN)
        scroller->top = scroller_has_more(scroller) || key != 'f' ? scroller->top + page : 0;
    else if (key == 'F' || key == PRESS_PAGE_UP)
        scroller->top -= page;
    else if (key == 'J' || key == 'K')
        scroller->top += key == 'J' ? 1 : -1;
    else if (key == PRESS_HOME || key == PRESS_END)
        scroller->top = key == PRESS_HOME ? 0 : scroller->total;
    else
        return false;
    clamp(scroller);
    return true;
}
