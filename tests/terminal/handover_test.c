// The terminal module under a program of a few lines, which shows the keys that reach it and hands
// the terminal to a command on `e`.
#include "base/clock.h"
#include "base/file.h"
#include "support/pty.h"
#include "support/suite.h"
#include "terminal/terminal.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void draw(struct terminal *terminal, int frame, const char *heard)
{
    struct grid grid = grid_new(80, 24);
    grid_textf(grid, 0, 0, ROLE_PLAIN, "frame %d", frame);
    grid_textf(grid, 0, 1, ROLE_PLAIN, "heard <%s>", heard);
    terminal_show(terminal, grid, 0, 0);
    grid_free(&grid);
}

// With no command it is still, so that no frame or reply hurries its input along.
static int sketch(const char *command)
{
    struct error error;
    struct terminal *terminal = terminal_open(&error);
    struct buf heard = {0};
    struct event event = {0};
    for (int frame = 0; event.kind != EVENT_END && event.key != 'q'; frame++) {
        if (event.key == 'e')
            buf_addf(&heard, "status %d", terminal_run(terminal, command));
        else if (event.kind == EVENT_KEY)
            buf_addf(&heard, "%x,", event.key);
        if (terminal_ready(terminal, false))
            draw(terminal, frame, buf_text(&heard));
        event = terminal_wait(terminal, *command ? 1.0 / 30 : -1);
    }
    return terminal_close(terminal);
}

// Then it reads a line, as the shell would.
static int sketch_then_shell(const char *command)
{
    sketch(command);
    return system("echo prompt; read -r line; echo \"line <$line>\"") != 0;
}

static bool is_animating(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty->screen.queries > 10;
}

static struct pty *start(struct pty_options options, const char *command)
{
    options.main = options.main ? options.main : sketch;
    struct pty *pty = pty_start(options, "%s", command);
    pty_wait_for(pty, "heard <>");
    if (*command)
        pty_wait_until(pty, is_animating, NULL, "frames");
    return pty;
}

START_TEST(escape_arrives_alone_and_arrows_in_both_forms)
{
    struct pty *pty = start((struct pty_options){.mute = _i}, "");
    pty_type(pty, "\033");
    pty_wait_for(pty, "<1b,>");
    pty_type(pty, "\033[A\033OA\b\177");
    pty_wait_for(pty, "<1b,110000,110000,7f,7f,>");
    pty_quit(pty);
}
END_TEST

START_TEST(a_reply_split_after_its_escape_is_no_key)
{
    struct pty *pty = start((struct pty_options){0}, "");
    pty_wait_quiet(pty, 0.1);
    pty->mute = true;
    pty_type(pty, "a");
    pty_wait_for(pty, "<61,>");
    pty_type(pty, "\033");
    pty_watch(pty, 0.2);
    pty->mute = false;
    pty_type(pty, "[1;1Rb");
    pty_wait_for(pty, "<61,62,>");
    pty_quit(pty);
}
END_TEST

START_TEST(replies_do_not_reach_the_editor)
{
    struct pty *pty = start((struct pty_options){.round_trip = 0.3},
                            "echo editing; read -r line; test \"$line\" = mine && exit 7");
    pty_type(pty, "e");
    pty_wait_for(pty, "editing");
    ck_assert(pty_modes_are_original(pty) && !pty->screen.alternate);
    pty_type(pty, "mine\r");
    pty_wait_for(pty, "heard <status 7>");
    pty_quit(pty);
}
END_TEST

START_TEST(replies_do_not_reach_the_shell)
{
    struct pty *pty =
        start((struct pty_options){.round_trip = 0.3, .main = sketch_then_shell}, "true");
    pty_type(pty, _i ? "\003" : "q");
    pty_wait_for(pty, "prompt");
    pty_type(pty, "mine\r");
    pty_wait_for(pty, "line <mine>");
    pty_free(pty);
}
END_TEST

START_TEST(ctrl_c_in_the_editor_is_the_editors)
{
    struct pty *pty = start((struct pty_options){0}, "echo editing; read -r line");
    pty_type(pty, "e");
    pty_wait_for(pty, "editing");
    pty_type(pty, "\003");
    pty_wait_for(pty, "heard <status 130>");
    pty_quit(pty);
}
END_TEST

// With no shell above it the tutor cannot stop, and must not leave the editor stopped either.
START_TEST(ctrl_z_in_the_editor_does_not_strand_a_login)
{
    struct pty *pty = start((struct pty_options){0}, "echo editing; read -r line");
    pty_type(pty, "e");
    pty_wait_for(pty, "editing");
    pty_type(pty, "\032done\r");
    pty_wait_for(pty, "heard <status 0>");
    pty_quit(pty);
}
END_TEST

static void wait_for_file(const char *path)
{
    for (double end = clock_now() + 30; !file_exists(path); poll(NULL, 0, 5))
        ck_assert_msg(clock_now() < end, "%s was never made", path);
}

// The editor here never reads the terminal, so only the tutor can tell it.
START_TEST(a_hang_up_ends_the_editor_too)
{
    struct pty *pty = start((struct pty_options){.detached = _i},
                            "trap 'echo >kept; exit' HUP; sleep 100 & echo editing; wait");
    pty_type(pty, "e");
    pty_wait_for(pty, "editing");
    pty_hang_up(pty);
    ck_assert(WIFEXITED(pty_wait_exit(pty)));
    wait_for_file("kept");
    pty_free(pty);
}
END_TEST

START_TEST(sigterm_during_the_editor_restores_the_terminal)
{
    struct pty *pty = start((struct pty_options){0}, "stty raw -echo; echo editing; sleep 100");
    pty_type(pty, "e");
    pty_wait_for(pty, "editing");
    kill(pty->pid, SIGTERM);
    int status = pty_wait_exit(pty);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == SIGTERM);
    ck_assert(pty_modes_are_original(pty));
    pty_free(pty);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, escape_arrives_alone_and_arrows_in_both_forms, 0, 2);
    tcase_add_test(cases, a_reply_split_after_its_escape_is_no_key);
    tcase_add_test(cases, replies_do_not_reach_the_editor);
    tcase_add_loop_test(cases, replies_do_not_reach_the_shell, 0, 2);
    tcase_add_test(cases, ctrl_c_in_the_editor_is_the_editors);
    tcase_add_test(cases, ctrl_z_in_the_editor_does_not_strand_a_login);
    tcase_add_loop_test(cases, a_hang_up_ends_the_editor_too, 0, 2);
    tcase_add_test(cases, sigterm_during_the_editor_restores_the_terminal);
}
