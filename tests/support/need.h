#ifndef TESTS_NEED_H
#define TESTS_NEED_H

// For test_add_cases. Unless the shell condition holds, skips the whole program and says that it
// lacks `what`; under CI=true, where everything is installed, fails it instead.
void need(const char *condition, const char *what);

#endif
