slow_tests += tests/classroom/exercises_test
slow_tests += tests/classroom/exercise_set_test
slow_tests += tests/classroom/own_exercise_test
slow_tests += tests/classroom/own_lint_test
# It compiles some 170 answers.
slow_tests += tests/classroom/idle_test
slow_tests += tests/classroom/guards_test
slow_tests += tests/classroom/workspace_test
check_PROGRAMS += tests/classroom/grade_test
check_PROGRAMS += tests/classroom/roster_test
check_PROGRAMS += tests/classroom/trouble_test
slow_tests += tests/classroom/lasting_trouble_test
slow_tests += tests/classroom/small_disk_test
tests_libsupport_a_SOURCES += tests/classroom/trouble.c tests/classroom/trouble.h
slow_tests += tests/classroom/exercise_session_test
tests_libsupport_a_SOURCES += tests/classroom/answer.c tests/classroom/answer.h
slow_tests += tests/classroom/untidy_test
slow_tests += tests/classroom/own_run_test
