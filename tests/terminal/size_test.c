#include "base/mem.h"
#include "support/suite.h"
#include "support/swing.h"

#include <stdlib.h>
#include <string.h>

static const struct size {
    int width, height;
    const char *shows;
} sizes[] = {
    {60, 20, "step 1 of 3"},   {1, 1, "t"},   {120, 40, "step 1 of 3"}, {30, 8, "too small"},
    {500, 200, "step 1 of 3"}, {2, 200, "t"}, {200, 60, "step 1 of 3"}, {500, 1, "too small"},
    {80, 24, "step 1 of 3"},
};

// A large frame arrives in pieces, so this is waited for.
static bool is_filled(struct pty *pty, const void *unused)
{
    (void)unused;
    struct emulator *screen = &pty->screen;
    return emulator_at(screen, screen->width - 1, 0)->reverse &&
           emulator_at(screen, screen->width - 7, screen->height - 1)->glyph == 'q';
}

static bool was_cleared(struct pty *pty, const void *clears)
{
    return pty->screen.clears > *(const int *)clears;
}

START_TEST(it_redraws_at_any_size_running_or_paused)
{
    struct pty *pty = swing_start((struct pty_options){0}, "", "");
    if (_i) {
        pty_type(pty, " ");
        pty_wait_for(pty, "paused");
    }
    for (int i = 0; i < COUNT(sizes); i++) {
        int clears = pty->screen.clears;
        pty_resize(pty, sizes[i].width, sizes[i].height);
        pty_wait_until(pty, was_cleared, &clears, "a new screen");
        pty_wait_for(pty, sizes[i].shows);
        if (strstr(sizes[i].shows, "step"))
            pty_wait_until(pty, is_filled, NULL, "a screen that is filled");
    }
    pty_quit(pty);
}
END_TEST

START_TEST(it_starts_and_quits_at_any_size)
{
    swing_write();
    struct pty *pty =
        pty_start((struct pty_options){.width = sizes[_i].width, .height = sizes[_i].height},
                  "\"$MECHTUTOR\" open swing");
    pty_wait_for(pty, sizes[_i].shows);
    pty_quit(pty);
}
END_TEST

START_TEST(no_size_is_taken_as_80_by_24)
{
    struct pty *pty = swing_start((struct pty_options){.unsized = true}, "", "");
    pty_wait_until(pty, is_filled, NULL, "a screen that is filled");
    pty_quit(pty);
}
END_TEST

START_TEST(stale_lines_and_columns_are_ignored)
{
    struct pty *pty = swing_start((struct pty_options){0}, "LINES=10 COLUMNS=300", "");
    pty_wait_until(pty, is_filled, NULL, "a screen that is filled");
    pty_quit(pty);
}
END_TEST

static int row_of(struct pty *pty, const char *text)
{
    const char *screen = pty_text(pty), *found = strstr(screen, text);
    ck_assert_ptr_nonnull(found);
    int row = 0;
    for (; screen < found; screen++)
        row += *screen == '\n';
    return row;
}

START_TEST(panes_stack_when_narrow)
{
    struct pty *wide = swing_start((struct pty_options){.width = 80, .height = 40}, "", "");
    ck_assert_int_le(abs(row_of(wide, "The torque") - row_of(wide, " t = ")), 2);
    pty_quit(wide);
    struct pty *narrow = swing_start((struct pty_options){.width = 48, .height = 40}, "", "");
    ck_assert_int_gt(abs(row_of(narrow, "The torque") - row_of(narrow, " t = ")), 2);
    pty_quit(narrow);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, it_redraws_at_any_size_running_or_paused, 0, 2);
    tcase_add_loop_test(cases, it_starts_and_quits_at_any_size, 0, COUNT(sizes));
    tcase_add_test(cases, no_size_is_taken_as_80_by_24);
    tcase_add_test(cases, stale_lines_and_columns_are_ignored);
    tcase_add_test(cases, panes_stack_when_narrow);
}
