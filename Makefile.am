# One non-recursive Makefile. Each folder's local.mk adds to the lists begun here.

# Without fused multiply-adds, our own arithmetic rounds alike on every processor. libm's does not,
# so figures can differ from about the tenth digit, and sooner in a chaotic run.
AM_CFLAGS = -std=c11 -ffp-contract=off $(SCALAR_CFLAGS) -Wall -Wextra
AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests -D_GNU_SOURCE $(SYSTEM_FEATURES) \
	-DDATA_DIR='"$(pkgdatadir)"' $(CURSES_CFLAGS) $(CHECK_CFLAGS)

bin_PROGRAMS = mechtutor
mechtutor_SOURCES =
mechtutor_LDFLAGS = $(PACK_LDFLAGS)
mechtutor_LDADD = libmechtutor.a $(CURSES_LIBS)

ARFLAGS = cr
noinst_LIBRARIES = libmechtutor.a
libmechtutor_a_SOURCES =
generated_sources = embedded_files.c
nodist_libmechtutor_a_SOURCES = $(generated_sources)

# Files compiled into the program (base/embedded.h), and files installed beside it (base/paths.h).
# The art is kept together, so that drawing it does not bring the rest into memory.
art_files =
embedded_files = $(art_files)
nobase_dist_pkgdata_DATA =

EXTRA_DIST = LICENSE bootstrap data/build/embed.sh data/build/list.sh $(embedded_files)
CLEANFILES = $(generated_sources) .srcdir

embedded_files.c: $(embedded_files) data/build/embed.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/data/build/embed.sh $(srcdir) $(embedded_files) >$@.tmp && mv $@.tmp $@

# Tells a program that is not installed where its lessons are.
noinst_DATA = .srcdir
.srcdir: Makefile
	$(AM_V_GEN)echo '$(srcdir)' >$@

include src/base/local.mk
include src/physics/local.mk
include src/laws/local.mk
include src/expr/local.mk
include src/render/local.mk
include src/typeset/local.mk
include src/sim/local.mk
include src/scenes/local.mk
include src/model/local.mk
include src/lesson/local.mk
include src/lint/local.mk
include src/progress/local.mk
include src/tutor/local.mk
include src/handout/local.mk
include src/classroom/local.mk
include src/terminal/local.mk
include src/plain/local.mk
include src/tui/local.mk
include src/cli/local.mk
include lessons/local.mk
include data/matter/local.mk
include data/package/local.mk

if HAVE_CHECK
include tests/local.mk
else
check-local: missing-check
dist-hook: missing-check
missing-check:
	@echo "The tests need libcheck (the package 'check'), which configure did not find." >&2
	@echo "Run ./bootstrap check, or install it and run configure again." >&2
	@exit 1
endif
