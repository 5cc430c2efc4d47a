check_PROGRAMS += tests/progress/progress_test tests/progress/progress_format_test
EXTRA_DIST += tests/progress/progress-v1.txt
