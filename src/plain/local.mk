libmechtutor_a_SOURCES += \
	src/plain/actions.c \
	src/plain/commands.c \
	src/plain/lookup.c \
	src/plain/plain.c src/plain/plain.h \
	src/plain/probe.c \
	src/plain/review.c \
	src/plain/say.c \
	src/plain/series.c \
	src/plain/settings.c
