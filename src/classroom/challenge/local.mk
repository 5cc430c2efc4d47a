kit_sources += \
	src/classroom/challenge/case_run.c src/classroom/challenge/case_run.h \
	src/classroom/challenge/challenge.c src/classroom/challenge/challenge.h \
	src/classroom/challenge/check.c \
	src/classroom/challenge/figures.h \
	src/classroom/challenge/symptoms.c src/classroom/challenge/symptoms.h
