// Running commands from a test. Every test starts in an empty folder of its own, which is also
// its $XDG_STATE_HOME. $MECHTUTOR is the program and $MECHTUTOR_DATA the source tree.
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

struct shell_result {
    int status;
    const char *out, *err; // valid until the next shell_run
};

struct shell_result shell_run(const char *format, ...) __attribute__((format(printf, 1, 2)));

void shell_make_scratch(void);
void shell_enter_scratch(void);
void shell_remove_scratch(void);

#endif
