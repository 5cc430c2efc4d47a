check_PROGRAMS += tests/matter/matter_test
EXTRA_DIST += tests/matter/claims.js tests/matter/scenes.js tests/matter/si.js
