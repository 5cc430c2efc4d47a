check_PROGRAMS += tests/classroom/exercises_test
check_PROGRAMS += tests/classroom/guards_test
check_PROGRAMS += tests/classroom/workspace_test
check_PROGRAMS += tests/classroom/grade_test
check_PROGRAMS += tests/classroom/exercise_session_test
tests_libsupport_a_SOURCES += tests/classroom/answer.c tests/classroom/answer.h
