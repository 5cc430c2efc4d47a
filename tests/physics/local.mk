check_PROGRAMS += tests/physics/world_test
