check_PROGRAMS += tests/handout/html_test tests/handout/wording_test
slow_tests += tests/handout/browser_test
