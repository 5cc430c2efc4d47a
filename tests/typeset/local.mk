check_PROGRAMS += tests/typeset/parse_test tests/typeset/property_test tests/typeset/typeset_test
check_PROGRAMS += tests/typeset/notation_test tests/typeset/prose_test
EXTRA_DIST += tests/typeset/fixture.h
