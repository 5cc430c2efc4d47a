# A test is one file, tests/FOLDER/NAME_test.c, and one line in that folder's local.mk.
check_PROGRAMS =
EXTRA_PROGRAMS =
check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = tests/support/main.c tests/support/suite.h \
	tests/support/emulator.c tests/support/emulator.h \
	tests/support/pty.c tests/support/pty.h \
	tests/support/need.c tests/support/need.h \
	tests/support/swing.c tests/support/swing.h \
	tests/support/relay.c tests/support/relay.h \
	tests/support/random.c tests/support/random.h \
	tests/support/shipped.c tests/support/shipped.h \
	tests/support/shell.c tests/support/shell.h
LDADD = tests/libsupport.a libmechtutor.a $(CURSES_LIBS) $(CHECK_LIBS)

TESTS = $(check_PROGRAMS)
AM_TESTS_ENVIRONMENT = export MECHTUTOR='$(abs_builddir)/mechtutor' MECHTUTOR_DATA='$(abs_srcdir)';

include tests/base/local.mk
include tests/physics/local.mk
include tests/render/local.mk
include tests/tex/local.mk
include tests/scenes/local.mk
include tests/lesson/local.mk
include tests/classroom/local.mk
include tests/tui/local.mk
include tests/terminal/local.mk
include tests/cli/local.mk
include tests/fuzz/local.mk
include tests/bench/local.mk
