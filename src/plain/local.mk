libmechtutor_a_SOURCES += \
	src/plain/actions.c \
	src/plain/commands.c \
	src/plain/plain.c src/plain/plain.h \
	src/plain/probe.c \
	src/plain/say.c \
	src/plain/series.c \
	src/plain/settings.c
