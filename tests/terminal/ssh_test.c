// Through a real OpenSSH server of the test's own, on a loopback port, with throwaway keys.
#include "base/clock.h"
#include "base/mem.h"
#include "support/need.h"
#include "support/shell.h"
#include "support/suite.h"
#include "support/swing.h"

#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define SSHD "/usr/sbin/sshd"
#define SSH "ssh -F ssh_config"

static pid_t server;

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert_int_eq(bind(probe, (struct sockaddr *)&address, size), 0);
    ck_assert_int_eq(getsockname(probe, (struct sockaddr *)&address, &size), 0);
    close(probe);
    return ntohs(address.sin_port);
}

static void wait_for_shell(const char *condition)
{
    for (double end = clock_now() + 60; shell_run("%s", condition).status != 0; poll(NULL, 0, 10))
        ck_assert_msg(clock_now() < end, "never true: %s\n%.2000s", condition,
                      shell_run("cat sshd.log").out);
}

// The key `shell` may run any command. `ann` and `bob` are learners who share the account, set up
// as in docs/hosting.md.
static void write_configuration(int port)
{
    struct shell_result result = shell_run(
        "set -e; for key in host shell ann bob; do ssh-keygen -q -t ed25519 -N '' -f $key; done\n"
        "cp shell.pub authorized_keys\n"
        "for key in ann bob; do echo \"restrict,pty,command=\\\"XDG_STATE_HOME=$PWD/$key.state "
        "'$MECHTUTOR' --restricted\\\" $(cat $key.pub)\"; done >>authorized_keys\n"
        "echo \"class $(cat host.pub)\" >known_hosts\n"
        "cat >sshd_config <<END\n"
        "ListenAddress 127.0.0.1:%d\nHostKey $PWD/host\nPidFile none\nStrictModes no\n"
        "AuthorizedKeysFile $PWD/authorized_keys\nAuthenticationMethods publickey\n"
        "PermitUserRC no\nDisableForwarding yes\n"
        "SetEnv HOME=$PWD XDG_STATE_HOME=$PWD MECHTUTOR_PATH=$PWD \"MECHTUTOR=$MECHTUTOR\"\n"
        "END\n"
        "cat >ssh_config <<END\n"
        "HostName 127.0.0.1\nPort %d\nHostKeyAlias class\nUserKnownHostsFile $PWD/known_hosts\n"
        "BatchMode yes\nIdentitiesOnly yes\nIdentityAgent none\nLogLevel ERROR\n"
        "END",
        port, port);
    ck_assert_msg(result.status == 0, "%s", result.err);
}

// If the test fails, libcheck ends the server with the rest of its process group.
static void start_server(const char *more_configuration)
{
    swing_write();
    write_configuration(free_port());
    shell_run("echo \"%s\" >>sshd_config", more_configuration);
    server = fork();
    if (server == 0) {
        execl("/bin/sh", "sh", "-c",
              "exec " SSHD " -D -f \"$PWD/sshd_config\" -E \"$PWD/sshd.log\"", (char *)NULL);
        _exit(127);
    }
    ck_assert_int_gt(server, 0);
    wait_for_shell("grep 'Server listening' sshd.log");
}

static void stop_server(void)
{
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
}

static struct pty *connect_to_lesson(void)
{
    return pty_start((struct pty_options){0},
                     "TERM=xterm-unheard-of " SSH " -i shell -t class "
                     "'echo $$ >\"$HOME/pid\"; exec \"$MECHTUTOR\" open swing'");
}

START_TEST(a_cut_connection_leaves_no_process_and_keeps_the_step)
{
    start_server("");
    struct pty *pty = connect_to_lesson();
    pty_wait_for(pty, "step 1 of 3");
    pty_type(pty, "n=0.75\r");
    pty_wait_for(pty, "0.75");
    pty_resize(pty, 30, 8);
    pty_wait_for(pty, "too small");

    const char *alive = "grep -q '^[0-9]* (mechtutor) [^Z]' /proc/$(cat pid)/stat";
    ck_assert_int_eq(shell_run("%s", alive).status, 0);
    kill(pty->pid, SIGKILL);
    pty_free(pty);
    char *gone = buf_format("! %s", alive);
    wait_for_shell(gone);
    free(gone);

    pty = connect_to_lesson();
    pty_wait_for(pty, "step 2 of 3");
    ck_assert(pty_shows(pty, "0.75"));
    pty_quit(pty);
    stop_server();
}
END_TEST

START_TEST(without_dash_t_it_is_plain_and_says_why)
{
    start_server("");
    struct shell_result result =
        shell_run("echo n | " SSH " -i shell class '\"$MECHTUTOR\" open swing'");
    ck_assert_msg(result.status == 0, "%s", result.err);
    ck_assert(strstr(result.err, "ssh -t") && strstr(result.out, "Second"));
    stop_server();
}
END_TEST

START_TEST(a_login_opens_into_the_tutor_with_a_progress_file_each)
{
    start_server("");
    ck_assert_int_eq(shell_run("printf 'swing\\nn\\n' | " SSH " -i ann class").status, 0);
    ck_assert_int_eq(shell_run("echo swing | " SSH " -i bob class 'touch \"$HOME/ran\"'").status,
                     0);
    ck_assert_int_ne(shell_run("test -e ran").status, 0);

    struct pty *pty = pty_start((struct pty_options){0}, SSH " -i %s class", _i ? "bob" : "ann");
    pty_wait_for(pty, "Swing");
    pty_type(pty, "\r");
    pty_wait_for(pty, _i ? "step 1 of 3" : "step 2 of 3");
    pty_quit(pty);
    stop_server();
}
END_TEST

START_TEST(a_group_can_be_given_the_tutor_and_nothing_else)
{
    start_server("Match Group $(id -gn)\nForceCommand '$MECHTUTOR' --restricted\n"
                 "DisableForwarding yes\nPermitUserRC no");
    struct pty *pty = pty_start((struct pty_options){0}, SSH " -i shell -t class sh");
    pty_wait_for(pty, "Swing");
    pty_type(pty, "\r");
    pty_wait_for(pty, "step 1 of");
    pty_type(pty, "o");
    pty_wait_for(pty, "turned off");
    pty_quit(pty);
    stop_server();
}
END_TEST

void test_add_cases(TCase *cases)
{
    need("test -x " SSHD " && command -v ssh >/dev/null", "openssh-server and openssh-client");
    need("test $(id -u) != 0 || test -d /run/sshd", "the folder /run/sshd when run as root");
    need("! getent passwd $(id -u) | grep -Eq '(nologin|false)$'", "an account that can log in");
    tcase_add_test(cases, a_cut_connection_leaves_no_process_and_keeps_the_step);
    tcase_add_test(cases, a_group_can_be_given_the_tutor_and_nothing_else);
    tcase_add_test(cases, without_dash_t_it_is_plain_and_says_why);
    tcase_add_loop_test(cases, a_login_opens_into_the_tutor_with_a_progress_file_each, 0, 2);
}
