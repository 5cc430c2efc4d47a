check_PROGRAMS += \
	tests/terminal/comma_test \
	tests/terminal/environment_test \
	tests/terminal/keys_test \
	tests/terminal/monkey_test \
	tests/terminal/mouse_test \
	tests/terminal/pace_test \
	tests/terminal/painter_test \
	tests/terminal/size_test \
	tests/terminal/typing_test

slow_tests += \
	tests/terminal/cost_test \
	tests/terminal/link_results_test \
	tests/terminal/split_test \
	tests/terminal/ssh_test
slow_tests += tests/terminal/pausing_test
slow_tests += tests/terminal/ending_test
slow_tests += tests/terminal/handover_test

solo_tests += tests/terminal/link_test
