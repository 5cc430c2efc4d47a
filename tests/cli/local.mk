check_PROGRAMS += tests/cli/progress_test tests/cli/class_test tests/cli/measured_test
check_PROGRAMS += tests/cli/experiment_test
check_PROGRAMS += tests/cli/manual_test
check_PROGRAMS += tests/cli/limits_test
