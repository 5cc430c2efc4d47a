check_PROGRAMS += tests/lint/lint_test tests/lint/shipped_test
check_PROGRAMS += tests/lint/meanings_test tests/lint/review_test
check_PROGRAMS += tests/lint/algebra_test
