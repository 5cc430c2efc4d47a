check_PROGRAMS += tests/lint/lint_test tests/lint/shipped_test
