libmechtutor_a_SOURCES += \
	src/classroom/assignment/assignment.c src/classroom/assignment/assignment.h \
	src/classroom/assignment/briefing.c src/classroom/assignment/briefing.h \
	src/classroom/assignment/identify.c src/classroom/assignment/identify.h \
	src/classroom/assignment/identify_lint.c src/classroom/assignment/identify_lint.h \
	src/classroom/assignment/identify_mark.c src/classroom/assignment/identify_mark.h \
	src/classroom/assignment/identify_parse.c src/classroom/assignment/identify_parse.h \
	src/classroom/assignment/samples.c src/classroom/assignment/samples.h \
	src/classroom/assignment/secret.c src/classroom/assignment/secret.h

kit_sources += \
	src/classroom/assignment/answers.c src/classroom/assignment/answers.h \
	src/classroom/assignment/siphash.c src/classroom/assignment/siphash.h
