#include "support/stage.h"

#include "base/paths.h"

#include <check.h>
#include <stdlib.h>

struct app stage;
static struct grid screen;
static struct buf text;

static void settle(void)
{
    while (app_busy(&stage))
        app_work(&stage, 1);
    app_draw(&stage, screen);
    app_save(&stage);
}

void stage_resize(int width, int height)
{
    grid_free(&screen);
    screen = grid_new(width, height);
    settle();
}

void stage_open(const char *lesson, int step, struct options options)
{
    struct visit visit = {.options = options, .progress = progress_open(), .step = step};
    struct error error;
    bool unknown = false;
    if (lesson) {
        visit.lesson = course_open(lesson, &unknown, &error);
        ck_assert_msg(visit.lesson, "%s", error.text);
    }
    app_open(&stage, visit);
    stage_resize(80, 24);
}

void stage_open_sample(int step)
{
    char *path = paths_data("tests/tui/sample.md");
    stage_open(path, step, (struct options){0});
    free(path);
}

void stage_close(void)
{
    app_close(&stage);
    progress_close(stage.progress);
}

void stage_type(const char *keys)
{
    for (; *keys; keys++) {
        app_key(&stage, (uint32_t)*keys);
        settle();
    }
}

const char *stage_cells(enum role role)
{
    app_draw(&stage, screen);
    buf_clear(&text);
    for (int i = 0; i < screen.width * screen.height; i++)
        if (screen.cells[i].role == role)
            buf_add_char(&text, screen.cells[i].glyph);
    return buf_text(&text);
}

const char *stage_screen(void)
{
    app_draw(&stage, screen);
    buf_clear(&text);
    grid_print(screen, &text);
    return buf_text(&text);
}
