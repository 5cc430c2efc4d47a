scenes += arm
libmechtutor_a_SOURCES += \
	src/scenes/arm/law_settings.h \
	src/scenes/arm/curves.c \
	src/scenes/arm/model.c src/scenes/arm/model.h \
	src/scenes/arm/narration.c \
	src/scenes/arm/picture.c \
	src/scenes/arm/props.c src/scenes/arm/props.h \
	src/scenes/arm/tables.h
embedded_files += src/scenes/arm/sprites.txt
