# `make fuzz` needs clang and libFuzzer, and takes FUZZ_SECONDS for each of FUZZ_TARGETS.

EXTRA_DIST += tests/fuzz/run.sh tests/fuzz/fuzz.h tests/fuzz/seed.md tests/fuzz/equations.txt \
	tests/fuzz/model.md tests/fuzz/lesson.c tests/fuzz/equation.c tests/fuzz/progress.c

.PHONY: fuzz
fuzz: $(generated_sources)
	@$(srcdir)/tests/fuzz/run.sh '$(srcdir)' "$${FUZZ_SECONDS:-600}" \
		"$${FUZZ_TARGETS:-lesson equation progress}" \
		$(generated_sources) $(libmechtutor_a_SOURCES)
