check_PROGRAMS += tests/matter/matter_test tests/matter/program_test
slow_tests += tests/matter/exports_test tests/matter/pages_test
EXTRA_DIST += tests/matter/browser.js tests/matter/claims.js tests/matter/exports.js \
	tests/matter/node.h tests/matter/pages.js tests/matter/scenes.js tests/matter/si.js
