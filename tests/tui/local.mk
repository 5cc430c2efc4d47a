check_PROGRAMS += tests/tui/step_test tests/tui/plain_test tests/tui/prose_test
tests_libsupport_a_SOURCES += tests/support/stage.c tests/support/stage.h
EXTRA_DIST += tests/tui/sample.md
