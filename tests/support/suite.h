// Each test program defines test_add_cases; the shared main runs them.
#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include <check.h>

void test_add_cases(TCase *cases);

#endif
