libmechtutor_a_SOURCES += \
	src/experiment/outcome.c src/experiment/outcome.h \
	src/experiment/recording.c src/experiment/recording.h \
	src/experiment/sweep.c src/experiment/sweep.h \
	src/experiment/trace.c src/experiment/trace.h
