check_PROGRAMS += tests/tex/parse_test tests/tex/property_test tests/tex/typeset_test
EXTRA_DIST += tests/tex/fixture.h
