check_PROGRAMS += tests/cli/progress_test
