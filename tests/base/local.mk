check_PROGRAMS += tests/base/text_test tests/base/layers_test
check_PROGRAMS += tests/base/csv_test
check_PROGRAMS += tests/base/unit_test
check_PROGRAMS += tests/base/paths_test
