tests_libsupport_a_SOURCES += tests/lesson/sample.c tests/lesson/sample.h
check_PROGRAMS += tests/lesson/decode_test
check_PROGRAMS += tests/lesson/formula_test
check_PROGRAMS += tests/lesson/parse_test
check_PROGRAMS += tests/lesson/goals_test
check_PROGRAMS += tests/lesson/live_test
check_PROGRAMS += tests/lesson/course_test
check_PROGRAMS += tests/lesson/text_test
