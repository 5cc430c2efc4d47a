check_PROGRAMS += tests/tutor/plots_test
