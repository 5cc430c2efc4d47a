check_PROGRAMS += tests/tui/step_test
check_PROGRAMS += tests/tui/layout_test tests/tui/text_step_test
tests_libsupport_a_SOURCES += tests/support/stage.c tests/support/stage.h
EXTRA_DIST += tests/tui/sample.md
check_PROGRAMS += tests/tui/actions_test tests/tui/course_test tests/tui/pty_test
check_PROGRAMS += tests/tui/symbols_test tests/tui/why_test
check_PROGRAMS += tests/tui/mouse_test tests/tui/settings_test

# Replaces what stands between the README's second pair of fences.
EXTRA_PROGRAMS += tests/tui/readme
CLEANFILES += tests/tui/readme
readme: tests/tui/readme
	env -u HOME -u XDG_STATE_HOME -u MECHTUTOR_PATH MECHTUTOR_DATA='$(srcdir)' \
		tests/tui/readme snake 1 ll 6.6 >readme.tmp
	awk '/^```/ && ++fences == 3 { print; while ((getline line <"readme.tmp") > 0) print line } \
		fences != 3' $(srcdir)/README.md >README.tmp
	cat README.tmp >$(srcdir)/README.md && rm readme.tmp README.tmp
check_PROGRAMS += tests/tui/review_test
EXTRA_DIST += tests/tui/review.md
