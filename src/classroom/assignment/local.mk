libmechtutor_a_SOURCES += \
	src/classroom/assignment/assignment.c src/classroom/assignment/assignment.h \
	src/classroom/assignment/identify.c src/classroom/assignment/identify.h \
	src/classroom/assignment/identify_parse.c src/classroom/assignment/identify_parse.h \
	src/classroom/assignment/secret.c src/classroom/assignment/secret.h

kit_sources += \
	src/classroom/assignment/answers.c src/classroom/assignment/answers.h \
	src/classroom/assignment/siphash.c src/classroom/assignment/siphash.h \
	src/classroom/assignment/units.c src/classroom/assignment/units.h
