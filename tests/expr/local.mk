check_PROGRAMS += tests/expr/expr_test
