check_PROGRAMS += tests/base/text_test
