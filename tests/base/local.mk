check_PROGRAMS += tests/base/text_test tests/base/layers_test
