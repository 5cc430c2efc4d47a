check_PROGRAMS += tests/scenes/missile_picture_test
check_PROGRAMS += tests/scenes/arm_picture_test
check_PROGRAMS += tests/scenes/motor_picture_test
check_PROGRAMS += tests/scenes/damper_picture_test
check_PROGRAMS += tests/scenes/reference_test tests/scenes/laws_test tests/scenes/behaviour_test \
	tests/scenes/ranges_test tests/scenes/stages_test tests/scenes/warnings_test \
	tests/scenes/soundness_test
tests_libsupport_a_SOURCES += tests/support/runs.c tests/support/runs.h
EXTRA_DIST += data/reference/cases.csv data/reference/matter-droplet.csv \
	data/reference/matter-missile.csv
check_PROGRAMS += tests/scenes/archerfish_picture_test tests/scenes/snake_picture_test
check_PROGRAMS += tests/scenes/motors_test tests/scenes/loop_test
slow_tests += tests/scenes/arrows_test
