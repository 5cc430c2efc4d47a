libmechtutor_a_SOURCES += \
	src/model/checks.c src/model/checks.h \
	src/model/compile.c src/model/compile.h \
	src/model/curves.c \
	src/model/events.c src/model/events.h \
	src/model/framing.c src/model/framing.h \
	src/model/integrate.c src/model/integrate.h \
	src/model/model.c src/model/model.h \
	src/model/names.c src/model/names.h \
	src/model/narration.c \
	src/model/period.c src/model/period.h \
	src/model/picture.c \
	src/model/run.c src/model/run.h \
	src/model/summary.c src/model/summary.h \
	src/model/units.c src/model/units.h \
	src/model/warnings.c

EXTRA_DIST += docs/own-scenes.md
