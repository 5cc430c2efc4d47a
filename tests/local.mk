# A test is one file, tests/FOLDER/NAME_test.c, and one line in that folder's local.mk. It goes in
# slow_tests, for `make check-slow`, if it must take real time; otherwise in check_PROGRAMS.
# solo_tests count frames, which a busy host drops, so check-slow runs them afterwards, alone.
check_PROGRAMS =
slow_tests =
solo_tests =
EXTRA_PROGRAMS = $(slow_tests) $(solo_tests)
check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = tests/support/main.c tests/support/suite.h \
	tests/support/emulator.c tests/support/emulator.h \
	tests/support/pictures.c tests/support/pictures.h \
	tests/support/pty.c tests/support/pty.h \
	tests/support/need.c tests/support/need.h \
	tests/support/swing.c tests/support/swing.h \
	tests/support/relay.c tests/support/relay.h \
	tests/support/random.c tests/support/random.h \
	tests/support/shipped.c tests/support/shipped.h \
	tests/support/shell.c tests/support/shell.h
EXTRA_DIST += tests/support/chromium.sh tests/portability/cross.sh tests/portability/locale.c
LDADD = tests/libsupport.a libmechtutor.a $(CURSES_LIBS) $(CHECK_LIBS)

TESTS = $(check_PROGRAMS)
AM_TESTS_ENVIRONMENT = export MECHTUTOR='$(abs_builddir)/mechtutor' MECHTUTOR_DATA='$(abs_srcdir)';

# Optimising a test takes longer than it saves.
test_objects = $(check_PROGRAMS:=.o) $(slow_tests:=.o) $(solo_tests:=.o) \
	$(tests_libsupport_a_OBJECTS)
if TARGET_VARIABLES
$(test_objects): CFLAGS += -O0
endif

.PHONY: check-slow check-marking
check-slow:
	@$(MAKE) $(AM_MAKEFLAGS) check check_PROGRAMS='$(slow_tests)' TEST_SUITE_LOG=test-suite-slow.log
	@$(MAKE) $(AM_MAKEFLAGS) check check_PROGRAMS='$(solo_tests)' TEST_SUITE_LOG=test-suite-solo.log
check-marking:
	@$(MAKE) $(AM_MAKEFLAGS) check TEST_SUITE_LOG=test-suite-slow.log \
	    check_PROGRAMS="$$(printf '%s\n' $(slow_tests) $(check_PROGRAMS) | grep /classroom/ | xargs)"
CLEANFILES += $(slow_tests) $(slow_tests:=.log) $(slow_tests:=.trs) test-suite-slow.log
CLEANFILES += $(solo_tests) $(solo_tests:=.log) $(solo_tests:=.trs) test-suite-solo.log

# Automake writes this rule only for the tests that `make check` runs.
SUFFIXES = _test _test.log
_test_test.log:
	@$(AM_TESTS_ENVIRONMENT) $(LOG_DRIVER) --test-name $< --log-file $@ --trs-file $<.trs -- ./$<

# Tests start in this order, so the folders with the longest come first.
include tests/classroom/local.mk
include tests/terminal/local.mk
include tests/matter/local.mk
include tests/release/local.mk
include tests/tui/local.mk
include tests/base/local.mk
include tests/physics/local.mk
include tests/expr/local.mk
include tests/render/local.mk
include tests/typeset/local.mk
include tests/scenes/local.mk
include tests/model/local.mk
include tests/lesson/local.mk
include tests/lint/local.mk
include tests/progress/local.mk
include tests/tutor/local.mk
include tests/handout/local.mk
include tests/plain/local.mk
include tests/cli/local.mk
include tests/fuzz/local.mk
include tests/bench/local.mk
