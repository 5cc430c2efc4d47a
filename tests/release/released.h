// Comparing today's program with what a release printed. docs/compatibility.md has the promises.
// These tests know the program only as its users do, so that no change to src/ touches them.
#ifndef TESTS_RELEASED_H
#define TESTS_RELEASED_H

#include "support/shell.h"
#include "support/suite.h"

#include <stdbool.h>

// The fixtures' folder, as the start of a word of the shell.
#define RELEASED "\"$MECHTUTOR_DATA\"/tests/release/0.1.0"

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

// Fails the test unless the commands, run under `set -e`, succeed.
#define SUCCEEDS(...) released_check_status(shell_run("set -ex; " __VA_ARGS__))
void released_check_status(struct shell_result result);

// Every field of the released JSON file is in today's; with `figures`, at the same value too.
void released_check_json(const char *released, const char *today, bool figures);

// Every column of the released CSV file is in today's, in the same order.
void released_check_columns(const char *released, const char *today);

#endif
