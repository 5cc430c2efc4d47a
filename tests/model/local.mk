tests_libsupport_a_SOURCES += tests/model/written.c tests/model/written.h
check_PROGRAMS += tests/model/physics_test
check_PROGRAMS += tests/model/block_test
check_PROGRAMS += tests/model/picture_test
check_PROGRAMS += tests/model/figures_test
check_PROGRAMS += tests/model/commands_test
check_PROGRAMS += tests/model/lessons_test
EXTRA_DIST += tests/model/car/lesson.md tests/model/car/rig.csv
