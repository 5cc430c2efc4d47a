libmechtutor_a_SOURCES += \
	src/progress/answers.c src/progress/answers.h \
	src/progress/class.c src/progress/class.h \
	src/progress/facts.c src/progress/facts.h \
	src/progress/file.c src/progress/file.h \
	src/progress/first_answer.c src/progress/first_answer.h \
	src/progress/format.c src/progress/format.h \
	src/progress/place.c src/progress/place.h \
	src/progress/poll.c src/progress/poll.h \
	src/progress/progress.c src/progress/progress.h \
	src/progress/tally.c

EXTRA_DIST += docs/progress.md
