// The tutor's screen with no terminal: keys and time go in by count, and text comes out.
#ifndef TESTS_STAGE_H
#define TESTS_STAGE_H

#include "tui/app.h"

extern struct app stage;

void stage_open(const char *lesson, int step, struct options options); // NULL for the menu
void stage_open_sample(int step);
void stage_close(void);

void stage_resize(int width, int height); // 80x24 to begin with
void stage_type(const char *keys);        // each is finished, runs and all, before the next
const char *stage_screen(void);           // valid until the next call
const char *stage_cells(enum role role);  // the same with only the cells of that role

#define ASSERT_SHOWS(text) \
    ck_assert_msg(strstr(stage_screen(), text), "no '%s' in\n%s", text, stage_screen())
#define ASSERT_HIDES(text) \
    ck_assert_msg(!strstr(stage_screen(), text), "'%s' in\n%s", text, stage_screen())

#endif
