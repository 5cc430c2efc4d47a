# Read after build/Makefile, so that clang-tidy sees the build's own flags.
tidy: $(FILES:%=tidy/%)
tidy/%:
	@clang-tidy --quiet $(srcdir)/$* -- $(DEFS) $(AM_CPPFLAGS) $(AM_CFLAGS) \
		-fno-caret-diagnostics
