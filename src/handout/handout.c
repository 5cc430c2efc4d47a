#include "handout/handout.h"

#include "sim/measured.h"
#include "tutor/moment.h"
#include "tutor/quiz.h"
#include "tutor/why.h"
#include "tutor/words.h"

#include <stdlib.h>

enum { WIDTH = 72, STILL_HEIGHT = 16 };

static void add_grid(struct buf *out, struct grid grid)
{
    grid_print(grid, out);
    grid_free(&grid);
    buf_add(out, "\n");
}

static void add_still(struct buf *out, const struct tutor *tutor, double time, bool unicode)
{
    if (picture_is_blank(tutor->current.scene))
        return;
    struct grid still = grid_new(WIDTH, STILL_HEIGHT);
    struct picture picture = moment_picture(tutor, time, unicode);
    picture_draw(still, &picture);
    buf_addf(out, "At t = %s s:\n", number_short(time).text);
    add_grid(out, still);
}

static void add_run(struct buf *out, const struct tutor *tutor, double time, bool unicode)
{
    add_still(out, tutor, time, unicode);

    for (int i = 0; i < tutor->step->vary_count; i++) {
        int param = tutor->step->vary[i];
        words_add_setting(out, &tutor->current.scene->params[param], tutor->current.params[param]);
        buf_add(out, "\n");
    }
    comparison_add_words(out, tutor_comparison(tutor));
    if (tutor->current.scene->measured) {
        measured_add_summary(out, &tutor->current);
        buf_add(out, "\n");
    }
}

// It comes last, so that a reader can stop short of it.
static void add_why(struct buf *out, struct tutor *tutor, bool unicode)
{
    struct page page = {.news = NONE};
    int news = NONE;
    page_add(&page, "### ", "Why%s", why_is_due(tutor) ? "" : " (try the step's task first)");
    page_add_why(&page, tutor, false);
    struct grid grid = page_typeset(&page, NULL, (struct tex_style){unicode, WHY_WIDTH}, &news);
    buf_add(out, "\n");
    grid_print(grid, out);
    grid_free(&grid);
    page_free(&page);
}

void handout_add(struct buf *out, struct tutor *tutor, bool unicode)
{
    tutor_work(tutor, INFINITY);
    char *title = buf_format("%s, step %d of %d: %s", tutor->lesson->title, tutor->index + 1,
                             tutor->lesson->step_count, tutor->step->title);
    add_grid(out, prose_typeset((struct prose){.text = title, .label = "## ", .literal = true},
                                WIDTH, unicode));
    free(title);

    double time = moment_choose(tutor, NAN);
    struct page page = page_of_step(tutor);
    struct live live = tutor_live(tutor, time);
    int news = NONE;
    quiz_add_printed(&page, tutor->step);
    add_grid(out, page_typeset(&page, &live, (struct tex_style){unicode, WIDTH}, &news));
    page_free(&page);
    if (step_has_scene(tutor->step))
        add_run(out, tutor, time, unicode);
    if (tutor->step->why)
        add_why(out, tutor, unicode);
}
