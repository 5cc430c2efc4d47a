# What was released, held for good: see docs/compatibility.md.
check_PROGRAMS += \
	tests/release/commands_test \
	tests/release/files_test \
	tests/release/laws_test
slow_tests += tests/release/kit_test
tests_libsupport_a_SOURCES += tests/release/released.c tests/release/released.h
EXTRA_DIST += tests/release/record.sh tests/release/0.1.0
slow_tests += tests/release/keys_test
