# Benchmarks, outside `make check`. docs/performance.md has the figures and the method.
EXTRA_PROGRAMS += tests/bench/screen
tests_bench_screen_SOURCES = tests/bench/screen.c tests/bench/learner.c tests/bench/learner.h \
	tests/support/emulator.c tests/support/emulator.h
tests_bench_screen_LDADD = libmechtutor.a
EXTRA_PROGRAMS += tests/bench/model
tests_bench_model_LDADD = libmechtutor.a
CLEANFILES += tests/bench/screen tests/bench/model
EXTRA_DIST += tests/bench/cart-pole.md
EXTRA_DIST += tests/bench/chipmunk.c tests/bench/engine.sh tests/bench/matter.js tests/bench/sweep.md

bench_setup = export MECHTUTOR='$(abs_builddir)/mechtutor' CC='$(CC)'; \
	scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT

bench-model: tests/bench/model
	@tests/bench/model $(srcdir)/tests/bench/cart-pole.md

bench: all tests/bench/screen bench-model
	@$(bench_setup) && $(srcdir)/tests/bench/engine.sh "$$scratch" && \
		tests/bench/screen "$$scratch" $(srcdir)/tests/bench/sweep.md

EXTRA_DIST += tests/bench/grade.sh
bench-grade: all
	@$(bench_setup) && $(srcdir)/tests/bench/grade.sh "$$scratch"

bench-soak: all tests/bench/screen
	@$(bench_setup) && tests/bench/screen "$$scratch" $(srcdir)/tests/bench/sweep.md 30
