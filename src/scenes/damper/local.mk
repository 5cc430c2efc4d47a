scenes += damper
libmechtutor_a_SOURCES += \
	src/scenes/damper/law_settings.h \
	src/scenes/damper/curves.c \
	src/scenes/damper/model.c src/scenes/damper/model.h \
	src/scenes/damper/narration.c \
	src/scenes/damper/picture.c \
	src/scenes/damper/tables.h
