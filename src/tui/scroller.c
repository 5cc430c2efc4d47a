#include "tui/scroller.h"

enum { WHEEL_ROWS = 3 };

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

// A column at each side is left for a margin and for the bar.
static struct grid typeset(const struct page *page, const struct live *live, bool unicode,
                           int width, int *news)
{
    return page_typeset(page, live, (struct tex_style){unicode, width - 2}, news);
}

void scroller_draw(struct scroller *scroller, struct grid pane, const struct page *page,
                   const struct live *live, bool unicode)
{
    if (pane.height == 0)
        return;
    int news = NONE;
    struct grid text = typeset(page, live, unicode, pane.width, &news);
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

int scroller_height(const struct scroller *scroller, const struct page *page,
                    const struct live *live, bool unicode)
{
    int news = NONE;
    struct grid text = typeset(page, live, unicode, scroller->width, &news);
    int height = text.height;
    grid_free(&text);
    return height;
}

void scroller_turn_wheel(struct scroller *scroller, int direction)
{
    scroller_act(scroller, (struct request){ACTION_LINE, direction * WHEEL_ROWS, ""});
}

bool scroller_act(struct scroller *scroller, struct request request)
{
    enum action_id id = request.id;
    if (id == ACTION_PAGE && !scroller_has_more(scroller))
        scroller->top = 0;
    else if (id == ACTION_PAGE || id == ACTION_PAGE_DOWN || id == ACTION_PAGE_BACK)
        scroller->top += request.value * (scroller->rows > 3 ? scroller->rows - 2 : 1);
    else if (id == ACTION_LINE || id == ACTION_LINE_BACK)
        scroller->top += request.value;
    else if (id == ACTION_TOP || id == ACTION_BOTTOM)
        scroller->top += request.value * scroller->total;
    else
        return false;
    clamp(scroller);
    return true;
}
