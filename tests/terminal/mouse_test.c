// The mouse and bracketed paste, under a program of a few lines that shows the last event.
#include "base/mem.h"
#include "support/pty.h"
#include "support/suite.h"
#include "terminal/terminal.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#define CLICK "\033[<0;12;5M"

static void obey(struct terminal *terminal, uint32_t key, const char *command)
{
    if (key == 'm' || key == 'M')
        terminal_set_mouse(terminal, key == 'm');
    else if (key == 'e')
        terminal_run(terminal, command);
    else if (key == 'x')
        exit(EXIT_FAILURE);
}

static int sketch(const char *command)
{
    struct error error;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    struct terminal *terminal = terminal_open(&error);
    struct buf heard = {0};
    for (struct event event = {0}; event.kind != EVENT_END && event.key != 'q';
         event = terminal_wait(terminal, -1)) {
        if (event.kind == EVENT_MOUSE)
            buf_addf(&heard, "(%d,%d)", event.mouse.x, event.mouse.y);
        else if (event.kind == EVENT_KEY)
            buf_add_char(&heard, event.key);
        obey(terminal, event.key, command);
        struct grid grid = grid_new(80, 24);
        grid_textf(grid, 0, 0, ROLE_PLAIN, "heard <%s>", buf_text(&heard));
        terminal_show(terminal, grid, 0, 0);
        grid_free(&grid);
    }
    return terminal_close(terminal);
}

static int sketch_then_shell(const char *command)
{
    sketch(command);
    return system("echo prompt; read -r line; echo \"line <$line>\"") != 0;
}

static int modes_on(const struct pty *pty)
{
    const struct emulator *screen = &pty->screen;
    return screen->paste + screen->mouse_buttons + screen->mouse_drags + screen->mouse_sgr;
}

static struct pty *start(struct pty_options options, const char *command)
{
    options.main = options.main ? options.main : sketch;
    struct pty *pty = pty_start(options, "%s", command);
    pty_wait_for(pty, "heard <>");
    ck_assert(pty->screen.paste && modes_on(pty) == 1);
    pty_type(pty, CLICK "m");
    pty_wait_for(pty, "heard <m>");
    ck_assert_int_eq(modes_on(pty), 4);
    return pty;
}

START_TEST(clicks_come_among_the_keys_only_while_the_mouse_is_on)
{
    struct pty *pty = start((struct pty_options){0}, "");
    pty_type(pty, "a" CLICK "bM" CLICK "c");
    pty_wait_for(pty, "heard <ma(11,4)bMc>");
    ck_assert_int_eq(modes_on(pty), 1);
    pty_quit(pty);
}
END_TEST

static const char *const last_keys[] = {"q", "x", "\003", "\034"};
static const int last_signals[] = {SIGTERM, SIGHUP, SIGUSR1, SIGALRM, SIGPIPE, SIGSEGV, SIGABRT};

START_TEST(both_are_let_go_on_every_way_out)
{
    struct pty *pty = start((struct pty_options){0}, "");
    if (_i < COUNT(last_keys))
        pty_type(pty, last_keys[_i]);
    else
        kill(pty->pid, last_signals[_i - COUNT(last_keys)]);
    pty_wait_exit(pty);
    ck_assert_int_eq(modes_on(pty), 0);
    ck_assert(pty_modes_are_original(pty) && !pty->screen.alternate);
    pty_free(pty);
}
END_TEST

START_TEST(the_editor_has_neither_and_both_come_back)
{
    struct pty *pty = start((struct pty_options){0}, "echo editing; read -r line");
    pty_type(pty, "e");
    pty_wait_for(pty, "editing");
    ck_assert_int_eq(modes_on(pty), 0);
    pty_type(pty, "\r");
    pty_wait_for(pty, "heard <me>");
    ck_assert_int_eq(modes_on(pty), 4);
    pty_quit(pty);
}
END_TEST

static bool was_let_go_and_taken(struct pty *pty, const void *unused)
{
    (void)unused;
    const char *mouse_off = strstr(pty->output.data, "\033[?1002l");
    return mouse_off && strstr(mouse_off, "\033[?2004l") && modes_on(pty) == 4;
}

// With no shell above it, the program goes on at once.
START_TEST(ctrl_z_lets_go_of_both_and_takes_them_again)
{
    struct pty *pty = start((struct pty_options){0}, "");
    pty_type(pty, "\032");
    pty_wait_until(pty, was_let_go_and_taken, NULL, "the modes to go and return");
    pty_quit(pty);
}
END_TEST

START_TEST(a_click_still_on_the_link_does_not_reach_the_shell)
{
    struct pty *pty = start((struct pty_options){.round_trip = 0.2, .main = sketch_then_shell}, "");
    pty_wait_quiet(pty, 0.2);
    pty_type(pty, "q");
    pty_watch(pty, 0.05);
    pty_type(pty, CLICK);
    pty_wait_for(pty, "prompt");
    pty_type(pty, "mine\r");
    pty_wait_for(pty, "line <mine>");
    pty_free(pty);
}
END_TEST

// A windowed editor reads nothing from the terminal. Some keys are still on the link when it ends.
START_TEST(keys_typed_while_the_editor_is_open_are_dropped)
{
    struct pty *pty = start((struct pty_options){.round_trip = _i == 2 ? 0.2 : 0, .mute = _i == 1},
                            "echo editing; until test -e closed; do sleep 0.01; done");
    pty_type(pty, "en");
    pty_wait_for(pty, "editing");
    pty_type(pty, "n\rn" PTY_UP "n");
    fclose(fopen("closed", "w"));
    pty_wait_for(pty, "heard <me");
    pty_type(pty, "z");
    pty_wait_for(pty, "z>");
    ck_assert_msg(pty_shows(pty, "heard <mez>"), "%s", pty_text(pty));
    pty_free(pty);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, clicks_come_among_the_keys_only_while_the_mouse_is_on);
    tcase_add_loop_test(cases, both_are_let_go_on_every_way_out, 0,
                        COUNT(last_keys) + COUNT(last_signals));
    tcase_add_test(cases, the_editor_has_neither_and_both_come_back);
    tcase_add_test(cases, ctrl_z_lets_go_of_both_and_takes_them_again);
    tcase_add_test(cases, a_click_still_on_the_link_does_not_reach_the_shell);
    tcase_add_loop_test(cases, keys_typed_while_the_editor_is_open_are_dropped, 0, 3);
}
