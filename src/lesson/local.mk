libmechtutor_a_SOURCES += src/lesson/source.c src/lesson/source.h

libmechtutor_a_SOURCES += \
	src/lesson/progress.c src/lesson/progress.h src/lesson/progress_tally.c \
	src/lesson/progress_facts.c src/lesson/progress_facts.h \
	src/lesson/progress_file.c src/lesson/progress_file.h \
	src/lesson/progress_format.c src/lesson/progress_format.h
