libmechtutor_a_SOURCES += src/lesson/source.c src/lesson/source.h
