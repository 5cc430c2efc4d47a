check_PROGRAMS += tests/plain/plain_test
